import { InputError, messageOf } from "../../core/errors.ts";
import { Controller, type News } from "../controller.ts";
import type { Services } from "../services.ts";
import { type Command, contextOf } from "../settings/bindings.ts";
import { type Item, type Items, itemsOf, type Plan } from "./plans.ts";
import { Progress } from "./progress.ts";
import type { Exercise, Result, Subject } from "./subject.ts";

export const TODAY_MS = 600_000;
export const THEME_PUZZLES = 10;
export const RUSH = { ms: 180_000, misses: 3 };
/** Of the time that one exercise stays open, no more than this counts as training. The rest was a break. */
const LONGEST_MS = 90_000;
/** A right answer in a rush is shown for this long, so that a double click does not answer the next. */
const FLASH_MS = 400;

export interface WorkoutScene<Scene> {
  readonly plan: Plan;
  /** Only a rush is ever "ready". While "loading", the last exercise is still there to be seen. */
  readonly phase: "ready" | "loading" | "asking" | "answered" | "over";
  readonly item?: Item;
  readonly exercise?: Scene;
  readonly result?: Result;
  /** Exercises that have been shown, this one included. */
  readonly count: number;
  readonly right: number;
  readonly missed: number;
  /** In a plan that is timed. */
  readonly leftMs?: number;
  /** The best rush before this one. */
  readonly bestRush?: number;
}

/** A run of exercises. It keeps the score and the time, and notes each result as it comes. */
export class Workout<Input, Scene> extends Controller<Input | Command, WorkoutScene<Scene>> {
  readonly subject: Subject<Input, Scene>;
  readonly #services: Services;
  readonly #progress: Progress;
  readonly #plan: Plan;
  readonly #items: Items;
  readonly #closing = new AbortController();
  readonly #bestRush: number | undefined;
  readonly #score = { count: 0, right: 0, missed: 0 };
  #phase: WorkoutScene<Scene>["phase"] = "ready";
  #now: { readonly item: Item; readonly exercise: Exercise<Input, Scene> } | undefined;
  /** When the phase began, and the time that counted before that. */
  #since = 0;
  #spentMs = 0;
  /** When a rush's clock next shows a change. */
  #nextSecondAt = 0;

  private constructor(services: Services, subject: Subject<Input, Scene>, progress: Progress, plan: Plan) {
    super();
    this.subject = subject;
    this.#services = services;
    this.#progress = progress;
    this.#plan = plan;
    this.#bestRush = progress.bestRush;
    this.#items = itemsOf({ services, subject, progress }, plan, this.#closing.signal);
    if (!this.#isRush) this.#advance();
  }

  static async open<Input, Scene>(services: Services, subject: Subject<Input, Scene>, plan: Plan) {
    return new Workout(services, subject, await Progress.load(services, subject), plan);
  }

  get scene(): WorkoutScene<Scene> {
    const { item, exercise } = this.#now ?? {};
    return {
      ...this.#score,
      plan: this.#plan,
      phase: this.#phase,
      item,
      exercise: exercise?.scene,
      result: exercise?.result,
      leftMs: this.#leftMs,
      bestRush: this.#bestRush,
    };
  }

  override get wakeAt(): number {
    return Math.min(this.#rushWakeAt, this.#phase === "over" ? Infinity : (this.#now?.exercise.wakeAt ?? Infinity));
  }

  /** The heat map would give an answer away. A rush has no hint until the answer is in, and no way past a puzzle but to answer it. */
  offers(command: Command): boolean {
    if (this.#now?.exercise.offers?.(command) === false) return false;
    if (command === "advice.heat_map") return this.#phase === "answered";
    const isAid = command === "train.next" || contextOf(command) === "advice";
    return !(isAid && this.#isRush && this.#phase === "asking");
  }

  override tick(): void {
    this.#now?.exercise.tick();
    if (!this.#isRush) return;
    this.#nextSecondAt = this.#services.host.now() + (Number(this.#leftMs) % 1000 || 1000);
    if (this.#phase === "asking" && this.#leftMs === 0) this.#end();
    else if (this.#phase === "answered" && this.#services.host.now() >= this.#rushWakeAt) this.#advance();
  }

  perform(input: Input | Command): void {
    const phase = this.#phase;
    if (phase === "loading" || phase === "over" || (typeof input === "string" && !this.offers(input as Command)))
      return;
    const item = this.#now?.item;
    if (input === "train.next" && phase === "asking" && item && item.type !== "lesson")
      this.#progress.note({ type: "pass", id: item.puzzle.id });
    if (input === "train.next" || (input === this.subject.confirm && phase !== "asking")) this.#advance();
    else this.#now?.exercise.perform(input);
  }

  override close(): void {
    if (this.#phase !== "over") this.#end();
  }

  get #rushWakeAt(): number {
    if (!this.#isRush) return Infinity;
    if (this.#phase === "asking") return this.#nextSecondAt;
    return this.#phase === "answered" && this.#now?.exercise.result?.isRight ? this.#since + FLASH_MS : Infinity;
  }

  get #isRush(): boolean {
    return this.#plan.type === "rush";
  }

  /** A rush's clock runs only while a puzzle waits for its answer. Elsewhere, reading the answer is training too. */
  get #runningMs(): number {
    const ms = this.#services.host.now() - this.#since;
    if (this.#isRush) return this.#phase === "asking" ? ms : 0;
    return this.#phase === "asking" || this.#phase === "answered" ? Math.min(LONGEST_MS, ms) : 0;
  }

  get #leftMs(): number | undefined {
    if (this.#isRush) return Math.max(0, RUSH.ms - this.#spentMs - this.#runningMs);
    return this.#plan.type === "today" ? Math.max(0, TODAY_MS - this.#spentMs) : undefined;
  }

  #enter(phase: WorkoutScene<Scene>["phase"]): void {
    this.#spentMs += this.#runningMs;
    this.#since = this.#services.host.now();
    this.#nextSecondAt = this.#since;
    this.#phase = phase;
    this.tell();
  }

  async #advance(): Promise<void> {
    this.#enter("loading");
    const { count, missed } = this.#score;
    const isAllDone = this.#isRush ? missed >= RUSH.misses : this.#plan.type === "theme" && count >= THEME_PUZZLES;
    const next = isAllDone || this.#leftMs === 0 ? undefined : await this.#nextItem();
    if (this.#phase === "over") return;
    if (next) this.#begin(next);
    else this.#end();
  }

  async #nextItem(): Promise<Item | undefined> {
    try {
      return (await this.#items.next()).value ?? undefined;
    } catch (error) {
      this.notify({ type: "badInput", error: new InputError(messageOf(error)) });
      return undefined;
    }
  }

  #begin(item: Item): void {
    const { subject } = this;
    const exercise =
      item.type === "lesson"
        ? subject.lesson(this.#services, item.name)
        : subject.puzzle(this.#services, item.puzzle, this.#progress.timesAnswered(item.puzzle.id));
    this.#now?.exercise.close();
    this.#now = { item, exercise };
    this.#score.count++;
    exercise.subscribe((news) => this.#now?.exercise === exercise && this.#hear(news, item, exercise.result));
    this.tell({ type: "jumped", isNewGame: true });
    this.#enter("asking");
  }

  #hear(news: News, item: Item, result: Result | undefined): void {
    if (result && this.#phase === "asking") {
      this.#score[result.isRight ? "right" : "missed"]++;
      if (item.type === "lesson") this.#progress.note({ type: "lesson", name: item.name });
      else this.#progress.answer(item.puzzle, result, this.#services.host.now() - this.#since);
      // A record is noted as it is set, so that no way of leaving loses it.
      if (this.#isRush && this.#score.right > (this.#progress.bestRush ?? 0))
        this.#progress.note({ type: "rush", score: this.#score.right });
      this.#enter("answered");
    }
    this.tell(news);
  }

  #end(): void {
    this.#closing.abort();
    this.#now?.exercise.close();
    this.#enter("over");
  }
}
