// The parts of the solver that are measured. Most are not in the library, so `solver.js` bundles them.
export { numbersOf } from "../../src/mines/board.ts";
export { layoutFor } from "../../src/mines/deal.ts";
export { efficiencyOf } from "../../src/mines/efficiency/efficiency.ts";
export { shortestClicks } from "../../src/mines/efficiency/shortest.ts";
export { terrainOf } from "../../src/mines/efficiency/terrain.ts";
export { ziniOf } from "../../src/mines/efficiency/zini.ts";
export { hintFor } from "../../src/mines/hint.ts";
export { firstMove } from "../../src/mines/layout.ts";
export { judgeMoves } from "../../src/mines/review/moves.ts";
export { parseSize } from "../../src/mines/size.ts";
export { analyse, guessFor, study } from "../../src/mines/solver/analyse.ts";
export { countWins, gameOfRun } from "../../src/mines/solver/autoplay.ts";
export { Knowledge, MINE } from "../../src/mines/solver/logic/knowledge.ts";
export { applySingles } from "../../src/mines/solver/logic/rules.ts";
export { Sweeper } from "../../src/mines/solver/logic/sweeper.ts";
export { spareWorkspace } from "../../src/mines/solver/workspace.ts";
