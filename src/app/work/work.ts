import { InputError } from "../../core/errors.ts";
import type { Request, Thread } from "./messages.ts";
import type { LongTasks, QuickTasks } from "./tasks.ts";

export interface Job<Result> {
  /** It never settles once the job is cancelled, so whatever waits for it simply does not happen. */
  readonly result: Promise<Result>;
  /** A job that has not begun never does, and a long one stops within a slice. A quick one is left to run out. */
  cancel(): void;
}

type PartOf<Name extends keyof LongTasks> = ReturnType<LongTasks[Name]> extends Iterable<infer Part> ? Part : never;

interface Order {
  readonly request: Request;
  readonly take?: (parts: readonly unknown[]) => void;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  isCancelled: boolean;
}

/** Jobs in the order given, on a thread that starts with the first. */
class Lane {
  readonly #startThread: () => Promise<Thread>;
  #thread: Promise<Thread> | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(startThread: () => Promise<Thread>) {
    this.#startThread = startThread;
  }

  add<Result>(request: Request, take?: Order["take"]): Job<Result> {
    const order: Order = { request, take, resolve() {}, reject() {}, isCancelled: false };
    const result = new Promise<Result>((resolve, reject) => Object.assign(order, { resolve, reject }));
    this.#queue = this.#queue.then(() => this.#carryOut(order)).catch(order.reject);
    return {
      result,
      cancel() {
        order.isCancelled = true;
      },
    };
  }

  async #carryOut(order: Order): Promise<void> {
    this.#thread ??= this.#startThread();
    const ask = await this.#thread;
    for (let { request } = order; !order.isCancelled; request = { type: "more" }) {
      const answer = await ask(request);
      if (order.isCancelled) return;
      if (answer.type === "result") return order.resolve(answer.result);
      if (answer.type === "refused") throw new InputError(answer.fault, { places: answer.places });
      if (answer.type === "failed") throw new Error(answer.message);
      order.take?.(answer.parts);
      if (answer.isLast && !order.isCancelled) return order.resolve(undefined);
    }
  }
}

/** Background work, in two lanes, so that a hint never waits behind a review. */
export class Work {
  readonly #quick: Lane;
  readonly #long: Lane;

  constructor(startThread: () => Promise<Thread>) {
    this.#quick = new Lane(startThread);
    this.#long = new Lane(startThread);
  }

  run<Name extends keyof QuickTasks>(
    name: Name,
    ...input: Parameters<QuickTasks[Name]>
  ): Job<ReturnType<QuickTasks[Name]>> {
    return this.#quick.add({ type: "quick", name, input });
  }

  /** `take` gets the parts a few at a time, which is how the job shows its progress. */
  stream<Name extends keyof LongTasks>(
    name: Name,
    input: Parameters<LongTasks[Name]>,
    take: (parts: readonly PartOf<Name>[]) => void,
  ): Job<void> {
    return this.#long.add({ type: "long", name, input }, take as Order["take"]);
  }
}
