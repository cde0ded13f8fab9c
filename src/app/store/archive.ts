import { asInputError } from "../../core/errors.ts";
import { freshSeed } from "../../core/random.ts";
import type { Host } from "../host.ts";
import type { Report } from "../notices.ts";
import type { Save, Store } from "./store.ts";

/** A file server's clock may be a little ahead of ours. */
const SKEW_MS = 60_000;

/** How an id begins. */
export function stampOf(date: Date): string {
  return date.toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
}

/** The way to the store. It takes one thing at a time, so whatever is asked sees all that was written before. */
export class Archive {
  readonly #host: Host;
  readonly #report: Report;
  #queue: Promise<unknown> = Promise.resolve();
  #hasFailed = false;

  constructor(host: Host, report: Report) {
    this.#host = host;
    this.#report = report;
  }

  /** A game keeps its id for life. */
  newId(game: string): string {
    return `${stampOf(this.#host.date())}-${game}-${freshSeed().slice(-6)}`;
  }

  /** `work` must not wait for anything else that is asked of the archive, which would be waiting for it. */
  use<T>(work: (store: Store) => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => work(this.#host.store));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** The same, but a failure gives false. The first is reported, and play goes on. */
  write(work: (store: Store) => Promise<unknown>, what: "games" | "training" = "games"): Promise<boolean> {
    return this.use(async (store) => {
      try {
        await work(store);
        return true;
      } catch (thrown) {
        const error = asInputError(thrown);
        if (!this.#hasFailed) this.#report({ type: "cannotSave", what, error });
        this.#hasFailed = true;
        return false;
      }
    });
  }

  /** Waits for all that is under way, before the program ends or is suspended. */
  async settled(): Promise<void> {
    const last = this.#queue;
    await last;
    if (this.#queue !== last) await this.settled();
  }

  /** The latest first. */
  async saves(): Promise<Save[]> {
    const saves = await this.use((store) => store.saves());
    return saves.sort((a, b) => this.recency(b.playedAt) - this.recency(a.playedAt));
  }

  /** A number that sorts dates. One in the future came from a wrong clock, and goes before all the true ones. */
  recency(date: number): number {
    return date > this.#host.date().getTime() + SKEW_MS ? date - Number.MAX_SAFE_INTEGER : date;
  }
}
