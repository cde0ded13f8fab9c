import { type Aim, aimOf } from "../../tetris/advice/aim.ts";
import type { Advice } from "../../tetris/advice/coach.ts";
import { type Choice, pieceOf, situationOf } from "../../tetris/bot/situation.ts";
import { type Field, GARBAGE, placed } from "../../tetris/geometry/field.ts";
import { heightsFor, piecesFor } from "../../tetris/perfect/question.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { Job, Work } from "../work/work.ts";
import { type Draft, SOLVER_PIECES } from "./draft.ts";

export type Answer =
  | { readonly type: "thinking" | "noMove" | "tooLarge" }
  /** `next` is the lowest clear that would take more than the `pieces` that there are. */
  | { readonly type: "noClear"; readonly pieces: number; readonly next?: { lines: number; pieces: number } }
  | { readonly type: "advice"; readonly advice: Advice; readonly aim: Aim["type"] }
  /** `at` is the one on show. `hasMore`: there are others than these. */
  | { readonly type: "clears"; readonly clears: readonly Choice[][]; readonly at: number; readonly hasMore: boolean }
  /** What is left of a plan that is being played. */
  | { readonly type: "rest"; readonly plan: readonly Choice[] };

const MOST_CLEARS = 50;

function noClear(field: Field, pieces: number): Answer {
  const lines = heightsFor(field, SOLVER_PIECES).find((lines) => piecesFor({ field, lines }) > pieces);
  return { type: "noClear", pieces, next: lines ? { lines, pieces: piecesFor({ field, lines }) } : undefined };
}

/** The editor's questions to the bot and the solver, and the answer that stands. */
export class Asker {
  answer: Answer | undefined;
  readonly #work: Work;
  readonly #aim: Aim["type"];
  readonly #game: TetrisState | undefined;
  readonly #changed: () => void;
  #job: Job<unknown> | undefined;
  /** The field that the answer is about. */
  #field: Field = [];

  /** `game` is the one that the position came from. */
  constructor(work: Work, game: TetrisState | undefined, aim: Aim["type"] | undefined, changed: () => void) {
    this.#work = work;
    this.#game = game;
    this.#aim = aim ?? (game ? aimOf(game).type : "attack");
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

  askBot(state: TetrisState): void {
    const aim = this.#aimOn(state.field);
    const seen = situationOf(state);
    const situation = aim.type === "nes" ? { ...seen, queue: seen.queue.slice(0, 2), hold: "never" as const } : seen;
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
    const pieces = queue[0] + held + queue.slice(1);
    this.#await(
      state,
      this.#work.run("clearsFor", state.field, pieces.slice(0, SOLVER_PIECES), MOST_CLEARS + 1),
      (found) => {
        if (found === "none") return noClear(state.field, pieces.length);
        if (found === "unknown") return { type: "tooLarge" };
        return { type: "clears", clears: found.slice(0, MOST_CLEARS), at: 0, hasMore: found.length > MOST_CLEARS };
      },
    );
  }

  /** A race has no finish here but that of the garbage on the field. */
  #aimOn(field: Field): Aim {
    const type = this.#aim;
    const garbage = field.filter((row) => row.includes(GARBAGE)).length;
    if (type === "nes" && this.#game) return aimOf(this.#game);
    if (type === "dig" && garbage > 0) return { type, left: garbage };
    if (type === "score") return { type, level: 1 };
    return type === "attack" ? { type } : { type: "sprint", left: field.length };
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
