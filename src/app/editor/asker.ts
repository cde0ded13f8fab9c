import type { Aim } from "../../tetris/advice/aim.ts";
import type { Advice } from "../../tetris/advice/coach.ts";
import { type Choice, pieceOf, situationOf } from "../../tetris/bot/situation.ts";
import { type Field, GARBAGE, placed } from "../../tetris/geometry/field.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { Job, Work } from "../work/work.ts";
import type { Draft } from "./draft.ts";

export type Answer =
  | { readonly type: "thinking" | "noMove" | "noClear" | "tooLarge" }
  | { readonly type: "advice"; readonly advice: Advice; readonly aim: Aim["type"] }
  /** `at` is the one on show. `hasMore`: there are others than these. */
  | { readonly type: "clears"; readonly clears: readonly Choice[][]; readonly at: number; readonly hasMore: boolean }
  /** What is left of a plan that is being played. */
  | { readonly type: "rest"; readonly plan: readonly Choice[] };

const MOST_CLEARS = 50;

/** The editor's questions to the bot and the solver, and the answer that stands. */
export class Asker {
  answer: Answer | undefined;
  readonly #work: Work;
  readonly #aim: Aim;
  readonly #changed: () => void;
  #job: Job<unknown> | undefined;
  /** The field that the answer is about. */
  #field: Field = [];

  /** `aim` is that of the game that the position came from. */
  constructor(work: Work, aim: Aim, changed: () => void) {
    this.#work = work;
    this.#aim = aim;
    this.#changed = changed;
  }

  get plan(): readonly Choice[] {
    const { answer } = this;
    if (answer?.type === "clears") return answer.clears[answer.at];
    return answer?.type === "advice" ? answer.advice.plan : answer?.type === "rest" ? answer.plan : [];
  }

  forget(): void {
    this.#job?.cancel();
    this.answer = undefined;
  }

  /** A plan stays for as long as it is followed. */
  moveOn({ field }: TetrisState): void {
    const [first, ...plan] = this.plan;
    this.forget();
    if (plan.length > 0 && placed(this.#field, pieceOf(first)).field.join() === field.join())
      this.answer = { type: "rest", plan };
    this.#field = field;
  }

  askBot(state: TetrisState, { queue }: Draft): void {
    const aim = this.#aimOn(state.field);
    const seen = situationOf(state);
    const situation = aim.type === "nes" ? { ...seen, queue: queue.slice(0, 2), hold: "never" as const } : seen;
    this.#await(state, this.#work.run("advise", situation, aim), (advice) =>
      advice ? { type: "advice", advice, aim: aim.type } : { type: "noMove" },
    );
  }

  /** Asked again, it shows the next of the clears that it has found. */
  askSolver(state: TetrisState, { queue, held = "" }: Draft): void {
    const { answer } = this;
    if (answer?.type === "clears") {
      this.answer = { ...answer, at: (answer.at + 1) % answer.clears.length };
      return;
    }
    const job = this.#work.run("clearsFor", state.field, queue[0] + held + queue.slice(1), MOST_CLEARS + 1);
    this.#await(state, job, (found) =>
      typeof found === "string"
        ? { type: found === "none" ? "noClear" : "tooLarge" }
        : { type: "clears", clears: found.slice(0, MOST_CLEARS), at: 0, hasMore: found.length > MOST_CLEARS },
    );
  }

  /** A race has no finish here but that of the garbage on the field. */
  #aimOn(field: Field): Aim {
    const aim = this.#aim;
    const garbage = field.filter((row) => row.includes(GARBAGE)).length;
    if (aim.type === "dig" && garbage > 0) return { type: "dig", left: garbage };
    if (aim.type === "score") return { type: "score", level: 1 };
    return aim.type === "dig" || aim.type === "sprint" ? { type: "sprint", left: field.length } : aim;
  }

  async #await<Result>({ field }: TetrisState, job: Job<Result>, answerFor: (result: Result) => Answer): Promise<void> {
    this.forget();
    this.#job = job;
    this.#field = field;
    this.answer = { type: "thinking" };
    this.answer = answerFor(await job.result);
    this.#changed();
  }
}
