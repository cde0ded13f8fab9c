import type { Dial } from "../net/ports.ts";
import type { Store } from "./store/store.ts";
import type { Work } from "./work/work.ts";

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds on a clock that never jumps. It stands still while one piece of input is handled, and in a stall. */
  now(): number;
  /** How often the program has been found to have stood still, as when it is stopped or the machine sleeps. */
  stalls(): number;
  after(ms: number, work: () => void): Cancel;
}

/** Where settings are kept. A failure is an `InputError` that names the cause. */
export interface SettingsFiles {
  /** What a message calls it. */
  path(name: string): string;
  /** `undefined` if there is none. */
  read(name: string): Promise<string | undefined>;
  /** Adds a line. Lines from several windows at once never mix. */
  append(name: string, line: string): Promise<void>;
}

/** A server of rooms that runs inside this program. */
export interface OwnServer {
  /** For a link. It changes when others are let in. */
  readonly address: string;
  /** Listens to the machine's network too, and not only to the machine itself. */
  letIn(): Promise<void>;
  close(): Promise<void>;
}

export interface Network {
  readonly dial: Dial;
  /** A browser cannot. */
  serve?(): Promise<OwnServer>;
}

/** All that the app needs from the machine. */
export interface Host extends Clock {
  date(): Date;
  readonly work: Work;
  /** One more for each core, for jobs on many games. Their threads start when first used, and are kept. */
  crew(): Promise<readonly Work[]>;
  /** It is loaded when a room is first wanted. Nothing else contacts anybody. */
  network(): Promise<Network>;
  readonly config: SettingsFiles;
  readonly store: Store;
}
