import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Work } from "../../app/host.ts";
import type { Tasks } from "../../app/work/tasks.ts";
import { InputError } from "../../core/errors.ts";

export interface Request {
  readonly name: keyof Tasks;
  readonly input: unknown[];
}

export type Answer = { readonly result: unknown } | { readonly failure: string; readonly isInputError: boolean };

/**
 * Starts a thread that does tasks in the order given, and keeps the program alive only while it has some. tinypool
 * does not serve here, because it needs its own files on disk and the command ships as a bundle.
 */
export function startWorker(): Work {
  const worker = new Worker(join(__dirname, "worker.cjs"), { resourceLimits: { maxYoungGenerationSizeMb: 16 } });
  const waiting: ((answer: Answer) => void)[] = [];
  worker.on("message", (answer: Answer) => {
    waiting.shift()?.(answer);
    if (waiting.length === 0) worker.unref();
  });
  worker.unref();
  return async (name, ...input) => {
    worker.ref();
    worker.postMessage({ name, input } satisfies Request);
    const answer = await new Promise<Answer>((resolve) => waiting.push(resolve));
    if ("result" in answer) return answer.result as never;
    throw new (answer.isInputError ? InputError : Error)(answer.failure);
  };
}
