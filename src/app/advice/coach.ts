import type { Aim } from "../../tetris/advice/aim.ts";
import type { Advice } from "../../tetris/advice/coach.ts";
import { keysTo } from "../../tetris/bot/hands.ts";
import { type Choice, isNes, pieceOf, situationOf } from "../../tetris/bot/situation.ts";
import { type Outline, outlinesOf } from "../../tetris/geometry/outline.ts";
import type { Verdict } from "../../tetris/review/judge.ts";
import type { Button, TetrisState } from "../../tetris/state.ts";
import { Controller } from "../controller.ts";
import type { Notice } from "../notices.ts";
import type { Note } from "../words/tetris-advice.ts";
import type { Job, Work } from "../work/work.ts";

/** From where the piece is now, without the hard drop at the end. The NES has none, since there it is all in the timing. */
export type Keys = readonly Button[] | "outOfReach" | undefined;

/** Something said beside a game of Tetris. */
export type TetrisAdvice =
  | { readonly type: "coach"; readonly advice: Advice; readonly keys: Keys }
  | { readonly type: "verdict"; readonly verdict: Verdict; readonly keys: Keys }
  | { readonly type: "judging"; readonly share: number }
  | { readonly type: "summary"; readonly verdicts: readonly Verdict[]; readonly end: TetrisState }
  | { readonly type: "notice"; readonly notice: Notice }
  /** For the editor and the puzzles, which have words of their own. */
  | { readonly type: "worded"; readonly note: Note };

/** The coach's part of a scene. */
export interface Coaching {
  /** It is on, though it may still be thinking. */
  readonly isCoached?: boolean;
  readonly advice?: TetrisAdvice;
  /** In place of the mode's own. */
  readonly outlines?: readonly Outline[];
}

export function keysFor(state: TetrisState, choice: Choice): Keys {
  return isNes(state) ? undefined : (keysTo(state, choice)?.slice(0, -1) ?? "outOfReach");
}

export function planOutlines({ field }: TetrisState, plan: readonly Choice[]): Outline[] {
  return outlinesOf(field, plan.map(pieceOf));
}

/** While it is on, has the bot's plan for each piece of the game that it is told to follow. */
export class Coach extends Controller<"advice.hint", Coaching> {
  readonly #work: Work;
  readonly #aimAt: (state: TetrisState) => Aim;
  #isOn = false;
  #state: TetrisState | undefined;
  #job: Job<Advice | undefined> | undefined;
  #advice: Advice | undefined;
  #shown: Coaching = {};

  constructor(work: Work, aimAt: (state: TetrisState) => Aim) {
    super();
    this.#work = work;
    this.#aimAt = aimAt;
  }

  get scene(): Coaching {
    return { ...this.#shown, isCoached: this.#isOn };
  }

  follow(state: TetrisState): void {
    const before = this.#state;
    this.#state = state;
    if (!this.#isOn) return;
    // The field tells one piece from the next, through undo too, since every lock makes a new one.
    const isNewPiece = state.field !== before?.field || state.holdUsed !== before.holdUsed || !before.piece;
    if (isNewPiece || state.incoming.length > (before?.incoming.length ?? 0) || state.outcome !== "unfinished")
      this.#ask();
    else if (state.piece !== before.piece) this.#plan();
  }

  perform(): void {
    this.#isOn = !this.#isOn;
    this.#ask();
    this.tell();
  }

  /** For another game, which has had no advice and must not get any unasked. */
  reset(): void {
    this.close();
    this.#isOn = false;
  }

  override close(): void {
    this.#job?.cancel();
    this.#job = undefined;
    this.#advice = undefined;
    this.#shown = {};
  }

  async #ask(): Promise<void> {
    this.close();
    const state = this.#state;
    if (!this.#isOn || !state?.piece || state.outcome !== "unfinished") return;
    const job = this.#work.run("advise", situationOf(state), this.#aimAt(state));
    this.#job = job;
    const advice = await job.result;
    if (this.#job !== job) return;
    this.#advice = advice;
    this.#plan();
    this.tell();
  }

  #plan(): void {
    const [advice, state] = [this.#advice, this.#state];
    if (!advice || !state) return;
    const outlines = this.#shown.outlines ?? planOutlines(state, advice.plan);
    this.#shown = { advice: { type: "coach", advice, keys: keysFor(state, advice.plan[0]) }, outlines };
  }
}
