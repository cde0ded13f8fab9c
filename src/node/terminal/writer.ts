import { constants, openSync, write, writeSync } from "node:fs";
import { codeOf } from "../files.ts";

const RETRY_MS = 5;

type Write = (bytes: Buffer, done: (error: unknown, count: number) => void) => void;

function openWrite(): Write {
  // A Windows console takes bytes in its own code page, and only Node's stream converts them. There it does not block.
  if (process.platform === "win32")
    return (bytes, done) => process.stdout.write(bytes, (error) => done(error, bytes.length));
  try {
    // Linux can open the terminal a second time without blocking, which saves each frame a trip to another thread.
    const descriptor = openSync("/proc/self/fd/1", constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
    return (bytes, done) => {
      let failure: unknown;
      let count = 0;
      try {
        count = writeSync(descriptor, bytes);
      } catch (error) {
        failure = error;
      }
      done(failure, count);
    };
  } catch {
    return (bytes, done) => write(1, bytes, done);
  }
}

/**
 * Writes to the terminal in order, and never waits for it. Node's own stream blocks the whole program while a
 * terminal is not reading, which on a slow link would freeze input and every timer.
 */
export class TerminalWriter {
  readonly #write = openWrite();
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
      const wasBusy = this.isBusy;
      this.#queue.push({ bytes: Buffer.from(text), done });
      if (!wasBusy) this.#pump();
    });
  }

  #pump(): void {
    const [job] = this.#queue;
    this.#write(job.bytes, (error, count) => {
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
