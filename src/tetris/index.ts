// Everything exported here is promised for good. See docs/library-tetris.md.
export { InputError } from "../core/errors.ts";
export type { Game, Outcome } from "../core/game.ts";
export { type Moment, Playthrough } from "../core/record/playthrough.ts";
export { formatReplay, type Replay } from "../core/record/replay.ts";
export { attackOf } from "./engine/attack.ts";
export type { Clear } from "./engine/clear.ts";
export type { FumenPage } from "./fumen/write.ts";
export { tetris } from "./game.ts";
export { cellsOf, type Piece, type Point } from "./geometry/piece.ts";
export { botMove } from "./library/bot.ts";
export { formatFumen, parseFumen } from "./library/fumen.ts";
export { applyMove, type Move, movesOn } from "./library/moves.ts";
export { reviewTetris } from "./library/review.ts";
export { parseVersusReplay, type VersusParts, versus } from "./library/versus.ts";
export { perft } from "./moves/perft.ts";
export { type Placement, placements } from "./moves/placements.ts";
export { parseTetrisReplay } from "./replay.ts";
export type { TetrisReview } from "./review/words.ts";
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
export type { VersusAction, VersusEvent, VersusSetup, VersusView } from "./versus/game.ts";
export { versusSetup } from "./versus/setup.ts";
