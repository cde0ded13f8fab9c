// Everything exported here is promised for good. See docs/library.md.
export { InputError } from "../core/errors.ts";
export type { Game, Outcome } from "../core/game.ts";
export { type Moment, Playthrough } from "../core/playthrough.ts";
export { formatReplay, type Replay } from "../core/replay.ts";
export type { Clear } from "./clear.ts";
export { tetris } from "./game.ts";
export { perft } from "./moves/perft.ts";
export { type Placement, placements } from "./moves/placements.ts";
export { cellsOf, type Piece, type Point } from "./piece.ts";
export { parseTetrisReplay } from "./replay.ts";
export { tetrisSetup } from "./setup.ts";
export type { Button, TetrisAction, TetrisEvent, TetrisParts, TetrisSetup, TetrisState, TetrisView } from "./state.ts";
