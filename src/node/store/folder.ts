import {
  closeSync,
  createReadStream,
  fdatasync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { lineBatches } from "../../core/lines.ts";
import { codeOf, fileError, onFile, readLimited } from "../files.ts";

/** A temporary file this old belongs to a program that was killed. */
const STALE_MS = 24 * 3_600_000;

function isAbsent(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

function removeQuietly(path: string): void {
  try {
    unlinkSync(path);
  } catch {
    // It was never made, or cannot be removed; either way the real file is unharmed.
  }
}

/** A long text comes in pieces, so that it is never in memory whole. */
type Content = string | AsyncIterable<string>;

/** Writing only fills the system's cache, and is quick. Waiting for the disk is not, so that is done in the background. */
async function writeFlushed(path: string, flags: string, textFor: (descriptor: number) => Content): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const descriptor = openSync(path, flags);
  try {
    const text = textFor(descriptor);
    if (typeof text === "string") writeFileSync(descriptor, text);
    else for await (const piece of text) writeFileSync(descriptor, piece);
    await new Promise<void>((resolve, reject) => fdatasync(descriptor, (error) => (error ? reject(error) : resolve())));
  } finally {
    closeSync(descriptor);
  }
}

function endsInNewline(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.from("\n");
  if (size > 0) readSync(descriptor, last, 0, 1, size - 1);
  return last.toString() === "\n";
}

/** A folder of ours on disk. Names are relative, with `/` between folders. A failure is an `InputError`. */
export class Folder {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  path(name: string): string {
    return join(this.#root, name);
  }

  /** The same for every path that leads to this folder. It is made if need be. */
  trueRoot(): string {
    return onFile(this.#root, () => {
      mkdirSync(this.#root, { recursive: true });
      return realpathSync.native(this.#root);
    });
  }

  /** `undefined` if there is no such file. */
  async read(name: string): Promise<string | undefined> {
    const bytes = this.stat(name) && this.#unlessAbsent(name, () => readLimited(this.path(name)));
    return bytes && (await import("../../core/decode.ts")).decodeText(bytes);
  }

  stat(name: string): Stats | undefined {
    return this.#unlessAbsent(name, () => statSync(this.path(name), { throwIfNoEntry: false }));
  }

  /** The bytes of a file from `start` up to `end`, as batches of lines, letting other work run between them. */
  async *lines(name: string, start = 0, end = Infinity): AsyncIterable<string[]> {
    if (start >= end) return;
    try {
      yield* lineBatches(createReadStream(this.path(name), { start, end: end - 1, highWaterMark: 2 ** 17 }));
    } catch (error) {
      if (!isAbsent(error)) throw fileError(this.path(name), error);
    }
  }

  /** A folder that cannot be listed is as good as empty. */
  list(folder: string): { name: string; modified: number }[] {
    try {
      return readdirSync(this.path(folder)).flatMap((name) => {
        const path = join(this.path(folder), name);
        const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
        if (modified && /^\..*\.tmp$/.test(name) && Date.now() - modified > STALE_MS) removeQuietly(path);
        return modified === undefined ? [] : [{ name, modified }];
      });
    } catch {
      return [];
    }
  }

  /** Replaces a file whole or not at all. write-file-atomic would take a short write on a full disk for success. */
  async write(name: string, text: string): Promise<void> {
    await this.writeIf(name, text, () => true);
  }

  /** The same, if that `isStillRight` at the last moment. Says whether it was. */
  async writeIf(name: string, text: Content, isStillRight: () => boolean): Promise<boolean> {
    const temporary = join(dirname(this.path(name)), `.${basename(name)}.${process.pid}.tmp`);
    try {
      await writeFlushed(temporary, "w", () => text);
      const isRight = isStillRight();
      if (isRight) renameSync(temporary, this.path(name));
      else removeQuietly(temporary);
      return isRight;
    } catch (error) {
      removeQuietly(temporary);
      throw error instanceof InputError ? error : fileError(this.#root, error);
    }
  }

  /** Adds a line. One that was cut off before it stays a line of its own. Lines from several programs never mix. */
  async append(name: string, line: string): Promise<void> {
    try {
      await writeFlushed(this.path(name), "a+", (descriptor) => (endsInNewline(descriptor) ? line : `\n${line}`));
    } catch (error) {
      throw fileError(this.#root, error);
    }
  }

  setDate(name: string, date: Date): void {
    this.#unlessAbsent(name, () => utimesSync(this.path(name), date, date));
  }

  remove(name: string): void {
    this.#unlessAbsent(name, () => unlinkSync(this.path(name)));
  }

  #unlessAbsent<T>(name: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (isAbsent(error)) return undefined;
      throw fileError(this.path(name), error);
    }
  }
}
