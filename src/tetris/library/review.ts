import type { Replay } from "../../core/record/replay.ts";
import type { AnyReplay } from "../review/turns.ts";
import { wholeReview } from "../review/whole.ts";
import { reportOf, type TetrisReview } from "../review/words.ts";
import type { TetrisTypes } from "../state.ts";
import type { VersusParts } from "./versus.ts";

/** Judges each placement of a game by the goal of its mode. Of a versus game, the first side's. */
export function reviewTetris(replay: Replay<TetrisTypes> | Replay<VersusParts>): TetrisReview {
  return reportOf(...wholeReview(replay as AnyReplay));
}
