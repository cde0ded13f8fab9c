import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Folder } from "../../app/host.ts";
import { codeOf, fileError, lineBatches, readLimited } from "../files.ts";

/** A temporary file this old belongs to a program that was killed. */
const STALE_MS = 24 * 3_600_000;

function isAbsent(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

/** The file is made before this returns, so that calling the write off can always remove it. */
function writeFlushed(path: string, text: string): Promise<void> {
  if (!fs.existsSync(dirname(path))) fs.mkdirSync(dirname(path), { recursive: true });
  const descriptor = fs.openSync(path, "w");
  return new Promise((resolve, reject) => {
    fs.writeFile(descriptor, text, { flush: true }, (error) =>
      fs.close(descriptor, () => (error ? reject(error) : resolve())),
    );
  });
}

function removeQuietly(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch {
    // It was never made, or cannot be removed; either way the real file is unharmed.
  }
}

/**
 * A folder on disk. A file is replaced by writing a temporary one, flushing it and renaming it. write-file-atomic
 * does not serve here: it takes a short write on a full disk for success, and cannot call off a write under way.
 */
export class DiskFolder implements Folder {
  readonly #root: string;
  /** For each file being written in the background, its temporary files, oldest first. */
  readonly #underWay = new Map<string, string[]>();
  #writes = 0;

  constructor(root: string) {
    this.#root = root;
  }

  path(name: string): string {
    return join(this.#root, name);
  }

  read(name: string): Uint8Array | undefined {
    try {
      return readLimited(this.path(name));
    } catch (error) {
      if (isAbsent(error)) return undefined;
      throw fileError(this.path(name), error);
    }
  }

  async *lines(name: string): AsyncIterable<string[]> {
    try {
      yield* lineBatches(fs.createReadStream(this.path(name), { highWaterMark: 2 ** 17 }));
    } catch (error) {
      if (!isAbsent(error)) throw fileError(this.path(name), error);
    }
  }

  /** A folder that cannot be listed is as good as empty. */
  list(folder: string): { name: string; modified: number }[] {
    try {
      return fs.readdirSync(this.path(folder)).flatMap((name) => {
        const path = join(this.path(folder), name);
        const modified = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
        if (modified && /^\..*\.tmp$/.test(name) && Date.now() - modified > STALE_MS) removeQuietly(path);
        return modified === undefined ? [] : [{ name, modified }];
      });
    } catch {
      return [];
    }
  }

  async write(name: string, text: string): Promise<void> {
    const temporary = this.#temporaryFor(name);
    this.#underWay.set(name, [...(this.#underWay.get(name) ?? []), temporary]);
    try {
      await writeFlushed(temporary, text);
      // The rename is done here and now, so that nothing can come between it and this check.
      if (this.#settle(name, temporary)) fs.renameSync(temporary, this.path(name));
      else removeQuietly(temporary);
    } catch (error) {
      this.#settle(name, temporary);
      removeQuietly(temporary);
      throw fileError(this.#root, error);
    }
  }

  writeNow(name: string, text: string): void {
    const temporary = this.#temporaryFor(name);
    this.#change(name, () => {
      try {
        fs.writeFileSync(temporary, text, { flush: true });
        fs.renameSync(temporary, this.path(name));
      } finally {
        removeQuietly(temporary);
      }
    });
  }

  append(name: string, line: string): void {
    this.#change(name, () => {
      const descriptor = fs.openSync(this.path(name), "a+");
      try {
        // A last line that was cut off stays a line of its own, and does not spoil this one.
        const { size } = fs.fstatSync(descriptor);
        const last = Buffer.from("\n");
        if (size > 0) fs.readSync(descriptor, last, 0, 1, size - 1);
        fs.writeFileSync(descriptor, last.toString() === "\n" ? line : `\n${line}`);
      } finally {
        fs.closeSync(descriptor);
      }
    });
  }

  move(from: string, to: string): void {
    this.#callOff(from);
    this.#change(to, () => {
      // If it is gone, another copy of the program has taken it.
      if (fs.existsSync(this.path(from))) fs.renameSync(this.path(from), this.path(to));
    });
  }

  remove(name: string): void {
    this.#change(name, () => fs.rmSync(this.path(name), { force: true }));
  }

  #temporaryFor(name: string): string {
    return join(dirname(this.path(name)), `.${basename(name)}.${process.pid}-${this.#writes++}.tmp`);
  }

  /** Ends a background write, and calls off the older ones. Says whether it was still wanted. */
  #settle(name: string, temporary: string): boolean {
    const writes = this.#underWay.get(name) ?? [];
    const isWanted = writes.splice(0, writes.indexOf(temporary) + 1).length > 0;
    if (writes.length === 0) this.#underWay.delete(name);
    return isWanted;
  }

  #callOff(name: string): void {
    for (const temporary of this.#underWay.get(name) ?? []) removeQuietly(temporary);
    this.#underWay.delete(name);
  }

  #change(name: string, work: () => void): void {
    this.#callOff(name);
    try {
      fs.mkdirSync(dirname(this.path(name)), { recursive: true });
      work();
    } catch (error) {
      throw fileError(this.#root, error);
    }
  }
}
