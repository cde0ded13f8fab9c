// Everything exported here is promised for good. See docs/library.md.
export { InputError } from "../core/errors.ts";
export type { Game, Outcome } from "../core/game.ts";
export { type Moment, Playthrough } from "../core/playthrough.ts";
export { formatReplay, type Replay } from "../core/replay.ts";
export type { Clear } from "./engine/clear.ts";
export { tetris } from "./game.ts";
export { cellsOf, type Piece, type Point } from "./geometry/piece.ts";
export { perft } from "./moves/perft.ts";
export { type Placement, placements } from "./moves/placements.ts";
export { parseTetrisReplay } from "./replay.ts";
export { tetrisSetup } from "./setup.ts";
export type {
  Button,
  TetrisAction,
  TetrisEvent,
  TetrisSetup,
  TetrisState,
  TetrisTypes as TetrisParts,
  TetrisView,
} from "./state.ts";
