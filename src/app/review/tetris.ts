import { InputError } from "../../core/errors.ts";
import type { Moment } from "../../core/record/playthrough.ts";
import { isDamage } from "../../tetris/advice/harm.ts";
import { canJudge, pieceOf } from "../../tetris/bot/situation.ts";
import { outlineOf } from "../../tetris/geometry/outline.ts";
import { costliest, msLost, slowest } from "../../tetris/review/costs.ts";
import type { Verdict } from "../../tetris/review/judge.ts";
import { type AnyReplay, ownState } from "../../tetris/review/turns.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { VersusTypes } from "../../tetris/versus/game.ts";
import { type Coaching, keysFor, planOutlines, type TetrisAdvice } from "../advice/coach.ts";
import { toEditor } from "../editor/way-in.ts";
import type { Recording } from "../games/kind.ts";
import type { TetrisScene } from "../play/tetris.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";
import { Reviewer } from "./reviewer.ts";
import { Rank, type Timeline } from "./timeline.ts";

/** One player's game, or a game of versus, which is seen from its first side. */
export type Reviewed = TetrisTypes | VersusTypes;

/** A game's pieces, each as it entered, with where it went and the best plan that there was. */
export class TetrisReviewer extends Reviewer<Reviewed, Verdict, TetrisScene> {
  /** On the piece at the present place. */
  #shown: Coaching | undefined;

  constructor(services: Services, recording: Recording<Reviewed>) {
    const { playthrough } = recording;
    if (!canJudge(ownState(playthrough.state))) throw new InputError({ code: "cannotJudge" });
    const replay = playthrough.toReplay() as AnyReplay;
    super(services, recording, (take) => services.host.work.stream("judgePlacements", [replay], take));
  }

  get scene(): TetrisScene {
    const { share } = this.timeline;
    const state = ownState(this.moment.state);
    const overall: TetrisAdvice =
      share < 1 ? { type: "judging", share } : { type: "summary", verdicts: this.judged, end: state };
    const title = "sides" in this.moment.state ? `versus, round ${this.moment.state.round + 1}` : undefined;
    return { state, title, advice: overall, ...this.#shown };
  }

  offers(command: Command): boolean {
    if (command === "review.next_pause" || command === "review.previous_pause")
      return this.judged[0]?.lost !== undefined;
    return command !== "review.shortest";
  }

  protected shareOf({ number }: Verdict): number {
    const { game, state } = this.recording.playthrough;
    return (number + 1) / game.progress(state);
  }

  /** The costliest so far are marked, so a mark may go as worse ones are found. */
  protected rank(): Pick<Timeline, "ranks" | "pauses"> {
    const ranks = this.judged.map((): number => Rank.plain);
    const pauses = slowest(this.judged).map(({ number }) => number);
    for (const number of pauses) ranks[number] = Rank.pause;
    for (const { number, harm } of costliest(this.judged)) ranks[number] = isDamage(harm) ? Rank.mistake : Rank.doubt;
    return { ranks, pauses };
  }

  protected momentOf({ action, time }: Verdict): Moment<Reviewed["state"]> {
    const { playthrough } = this.recording;
    return { index: action, time, state: playthrough.game.step(playthrough.after(action).state, time).state };
  }

  protected arrive(): void {
    const { place } = this.timeline;
    this.#shown = place === "summary" ? undefined : this.#shownFor(this.judged[place]);
  }

  protected override isAboutMove(command: Command): boolean {
    return command === "review.edit" || super.isAboutMove(command);
  }

  protected override actOnMove(): void {
    this.tell(toEditor(this.moment.state));
  }

  #shownFor(verdict: Verdict): Coaching {
    const state = ownState(this.moment.state);
    const { played, harm, lost } = verdict;
    // Where the fault is in the keys, a plan would only distract.
    const plan = harm || msLost(verdict) === 0 ? verdict.plan : [];
    const keys = harm ? keysFor(state, plan[0]) : lost?.keys;
    const outlines = [outlineOf(pieceOf(played), "played"), ...planOutlines(state, plan)];
    return { advice: { type: "verdict", verdict: { ...verdict, plan }, keys }, outlines };
  }
}
