// A client's line to its room, which outlives any one connection.
import { asInputError } from "../../core/errors.ts";
import { type Down, type Hello, PROTOCOL, type Refusal, readDown, type Up } from "../frames.ts";
import { BEAT_MS, SILENCE_MS } from "../limits.ts";
import type { Dial, Socket, Timers } from "../ports.ts";

/** Why a client is out of its room for good. */
export type Parting =
  | { readonly type: Refusal; readonly protocol: number }
  /** No server answered at all; or one did, and has not since. */
  | { readonly type: "unreachable" | "lost"; readonly cause?: string }
  | { readonly type: "badServer"; readonly problem: string };

interface Party {
  /** They have been in the room before, so a server that does not answer is worth waiting for. */
  readonly isReturning: boolean;
  hello(): Omit<Hello, "type" | "protocol">;
  /** An `InputError` from this is held against the server. */
  heard(frame: Exclude<Down, { type: "bye" }>): void;
  dropped(): void;
  parted(parting: Parting): void;
}

/** The waits before each new try. The last goes on being used. */
const RETRY_MS = [100, 300, 600, 1000];
const FEWEST_TRIES = 3;
/** Well past the time that a seat is held, since the room is worth coming back to without one. */
const PATIENCE_MS = 90_000;

export class Line {
  readonly #timers: Timers;
  readonly #connect: (hello: string, listener: Parameters<Dial>[2]) => Socket;
  readonly #party: Party;
  #socket: Socket | undefined;
  #cancelTimer: (() => void) | undefined;
  #tries = 0;
  #quietBeats = 0;
  /** When a server last spoke; `undefined` if none ever has. */
  #heardAt: number | undefined;

  constructor(timers: Timers, dial: Dial, url: string, party: Party) {
    this.#timers = timers;
    this.#connect = (hello, listener) => dial(url, hello, listener);
    this.#party = party;
    this.#heardAt = party.isReturning ? timers.now() : undefined;
  }

  open(): void {
    const hello: Hello = { type: "hello", protocol: PROTOCOL, ...this.#party.hello() };
    const socket = this.#connect(JSON.stringify(hello), {
      heard: (text) => socket === this.#socket && this.#hear(text),
      closed: (cause) => socket === this.#socket && this.#drop(cause),
    });
    this.#socket = socket;
    this.#quietBeats = 0;
    this.#watch();
  }

  send(frame: Up): void {
    this.#socket?.send(JSON.stringify(frame));
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#cancelTimer?.();
    socket?.close();
  }

  /** Silence is counted in beats, so that a client that has itself stood still does not blame the link. */
  #watch(): void {
    this.#cancelTimer = this.#timers.after(BEAT_MS, () => {
      if (++this.#quietBeats * BEAT_MS > SILENCE_MS) this.#drop("ETIMEDOUT");
      else this.#watch();
    });
  }

  #hear(text: string): void {
    this.#quietBeats = 0;
    this.#heardAt = this.#timers.now();
    try {
      const frame = readDown(text);
      if (frame.type === "log") this.#tries = 0;
      if (frame.type === "bye") this.#part({ type: frame.reason, protocol: frame.protocol });
      else this.#party.heard(frame);
    } catch (error) {
      this.#part({ type: "badServer", problem: asInputError(error).message });
    }
  }

  #drop(cause: string | undefined): void {
    this.close();
    const hasTried = this.#tries + 1 >= FEWEST_TRIES;
    if (hasTried && this.#heardAt === undefined) {
      this.#part({ type: "unreachable", cause });
    } else if (hasTried && this.#timers.now() - (this.#heardAt ?? Infinity) > PATIENCE_MS) {
      this.#part({ type: "lost", cause });
    } else {
      this.#cancelTimer = this.#timers.after(RETRY_MS[Math.min(this.#tries++, RETRY_MS.length - 1)], () => this.open());
      this.#party.dropped();
    }
  }

  #part(parting: Parting): void {
    this.close();
    this.#party.parted(parting);
  }
}
