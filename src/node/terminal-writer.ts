import { write } from "node:fs";
import { codeOf } from "./files.ts";

const RETRY_MS = 5;

/**
 * Writes to the terminal from a background thread, in order. Node's own stream blocks the whole program while a
 * terminal is not reading, which on a slow link would freeze input and every timer.
 */
export class TerminalWriter {
  readonly #onIdle: () => void;
  readonly #onFailure: () => void;
  readonly #queue: { bytes: Buffer; done: () => void }[] = [];

  constructor(onIdle: () => void, onFailure: () => void) {
    this.#onIdle = onIdle;
    this.#onFailure = onFailure;
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  /** Resolves when the text has gone out, or cannot. */
  send(text: string): Promise<void> {
    return new Promise((done) => {
      if (this.#queue.push({ bytes: Buffer.from(text), done }) === 1) this.#pump();
    });
  }

  #pump(): void {
    const [job] = this.#queue;
    write(1, job.bytes, (error, count) => {
      if (codeOf(error) === "EAGAIN") {
        setTimeout(() => this.#pump(), RETRY_MS);
        return;
      }
      if (!error && count < job.bytes.length) job.bytes = job.bytes.subarray(count);
      else this.#queue.shift()?.done();
      if (this.isBusy) this.#pump();
      else if (!error) this.#onIdle();
      if (error) this.#onFailure();
    });
  }
}
