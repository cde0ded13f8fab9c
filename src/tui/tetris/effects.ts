import type { News } from "../../app/controller.ts";
import type { Settings } from "../../app/settings/settings.ts";
import { grouped } from "../../core/text.ts";
import { namesOfLock } from "../../tetris/engine/lock-piece.ts";
import { elapsed, type PieceLocked, type TetrisState, type TetrisTypes } from "../../tetris/state.ts";
import type { Well } from "./well.ts";

const NAME_MS = 1800;
const SWEEP_STEPS = 5;
const SWEEP_STEP_MS = 36;

/** What lingers on screen after a clear. It is timed by the game's clock, so it pauses and replays with the game. */
export class Effects {
  readonly #settings: Settings;
  /** The last lock that had a name. */
  #feat: PieceLocked | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  hear(news: News<TetrisTypes>): void {
    if (news.type === "jumped") this.#feat = undefined;
    if (news.type !== "played") return;
    for (const event of news.events) if (event.type === "locked" && namesOfLock(event).length > 0) this.#feat = event;
  }

  /** Milliseconds until they next change. */
  wait(state: TetrisState): number {
    const age = this.#age(state);
    if (this.sweep(state)) return SWEEP_STEP_MS - (age % SWEEP_STEP_MS);
    return age < NAME_MS ? NAME_MS - age : Infinity;
  }

  /** The same for as long as they look the same. */
  phase(state: TetrisState): number {
    const age = this.#age(state);
    return age < NAME_MS ? Math.min(SWEEP_STEPS, Math.floor(age / SWEEP_STEP_MS)) : Infinity;
  }

  sweep(state: TetrisState): Well["sweep"] {
    const progress = Math.floor(this.#age(state) / SWEEP_STEP_MS) / SWEEP_STEPS;
    return this.#feat && progress < 1 && !this.#settings.get("reduced_motion")
      ? { rows: this.#feat.rows, progress }
      : undefined;
  }

  names(state: TetrisState): string[] {
    if (!this.#feat || this.#age(state) >= NAME_MS) return [];
    const { points } = this.#feat;
    return [...namesOfLock(this.#feat), ...(points > 0 ? [`+${grouped(points)}`] : [])];
  }

  #age(state: TetrisState): number {
    const age = this.#feat && state.outcome === "unfinished" ? elapsed(state) - this.#feat.timeMs : Infinity;
    // In versus the clock starts again with each round.
    return age < 0 ? Infinity : age;
  }
}
