import { InputError } from "../../core/errors.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import { canJudge } from "../bot/situation.ts";
import { tetris } from "../game.ts";
import type { TetrisState } from "../state.ts";
import { versus } from "../versus/game.ts";
import { judgePlacements, type Verdict } from "./judge.ts";
import { type AnyReplay, isVersus, ownState } from "./turns.ts";

/** Every verdict at once, and the player's own game as it ended. */
export function wholeReview(replay: AnyReplay): [verdicts: Verdict[], end: TetrisState] {
  const { state } = isVersus(replay) ? Playthrough.from(versus, replay) : Playthrough.from(tetris, replay);
  const end = ownState(state);
  if (!canJudge(end)) throw new InputError({ code: "cannotJudge" });
  return [[...judgePlacements(replay)], end];
}
