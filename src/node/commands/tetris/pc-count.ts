import { availableParallelism } from "node:os";
import type { Work } from "../../../app/work/work.ts";
import type { Question } from "../../../tetris/perfect/question.ts";
import { progressBar } from "../../progress.ts";
import { createWork } from "../../work/create.ts";

/** Queues that are next to each other begin alike, and share most of their search. */
const BATCH = 240;
const FAILURES_NAMED = 8;

function* batchesOf(queues: Iterable<string>): Generator<string[]> {
  let batch: string[] = [];
  for (const queue of queues) {
    if (batch.push(queue) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Counts the queues that have a perfect clear, on every core. Its threads are kept from one question to the next. */
export class Counter {
  readonly #crew: Work[];

  constructor(workers = availableParallelism()) {
    this.#crew = Array.from({ length: workers }, createWork);
  }

  /** `failures` are the first few queues that have none. */
  async count(question: Question, queues: Iterable<string>, total: number, showsProgress = false) {
    const batches = batchesOf(queues);
    const show = showsProgress ? progressBar(total) : undefined;
    const named: string[][] = [];
    let [begun, done, solved] = [0, 0, 0];
    const keepBusy = async (work: Work) => {
      for (const batch of batches) {
        const place = begun++;
        const failures = await work.run("failuresAmong", question, batch).result;
        if (failures.length > 0) named[place] = failures.slice(0, FAILURES_NAMED);
        done += batch.length;
        solved += batch.length - failures.length;
        show?.(done, `${((100 * solved) / done).toFixed(1)}%`);
      }
    };
    await Promise.all(this.#crew.map(keepBusy));
    return { solved, failures: named.flat().slice(0, FAILURES_NAMED) };
  }
}
