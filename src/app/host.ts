import type { Tasks } from "./work/tasks.ts";

/** A folder of stored files. Names are relative, with `/` between folders. A failure throws, with a plain reason. */
export interface Folder {
  /** The full path, for messages. */
  path(name: string): string;
  /** `undefined` if there is no such file. */
  read(name: string): Uint8Array | undefined;
  /** A file of any size as batches of lines, letting other work run between them. A missing file has none. */
  lines(name: string): AsyncIterable<string[]>;
  list(folder: string): { name: string; modified: number }[];
  /** Replaces a file whole or not at all, in the background. A later write, move or removal of it wins. */
  write(name: string, text: string): Promise<void>;
  /** The same, before it returns. */
  writeNow(name: string, text: string): void;
  /** Adds a line. Lines from several programs at once never mix. */
  append(name: string, line: string): void;
  move(from: string, to: string): void;
  remove(name: string): void;
}

export type Cancel = () => void;

/** Runs one of the tasks away from the input thread. */
export type Work = <Name extends keyof Tasks>(
  name: Name,
  ...input: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

export interface Clock {
  /** Milliseconds on a clock that never jumps. It stands still while one piece of input is handled, and in a stall. */
  now(): number;
  /** How often the program has been found to have stood still, as when it is stopped or the machine sleeps. */
  stalls(): number;
  after(ms: number, work: () => void): Cancel;
}

/** All that the app needs from the machine. */
export interface Host extends Clock {
  date(): Date;
  readonly work: Work;
  readonly config: Folder;
  readonly data: Folder;
}

/** Tells the user of a problem that does not stop the program. */
export type Report = (message: string) => void;

/** A folder that is always empty, whatever is put in it. */
export const NOWHERE: Folder = {
  path: (name) => name,
  read: () => undefined,
  async *lines() {},
  list: () => [],
  async write() {},
  writeNow() {},
  append() {},
  move() {},
  remove() {},
};
