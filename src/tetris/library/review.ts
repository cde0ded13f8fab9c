import { InputError } from "../../core/errors.ts";
import type { Replay } from "../../core/record/replay.ts";
import { rulesOf } from "../../core/versions.ts";
import { canJudge } from "../bot/situation.ts";
import { tetris } from "../game.ts";
import { judgePlacements } from "../review/judge.ts";
import { reportOf, type TetrisReview } from "../review/words.ts";
import type { TetrisTypes } from "../state.ts";

/** Rates each placement of a game against the bot's. */
export function reviewTetris(replay: Replay<TetrisTypes>): TetrisReview {
  if (!canJudge(rulesOf(tetris, replay).start(replay.setup))) throw new InputError({ code: "cannotJudge" });
  return reportOf([...judgePlacements(replay)]);
}
