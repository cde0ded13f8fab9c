// One connection to a room, and how far through the log it has been sent.
import { type Down, PROTOCOL, type Refusal } from "../frames.ts";
import { BEAT_MS, FRAME_LIMITS, SILENCE_MS } from "../limits.ts";
import type { Socket } from "../ports.ts";
import type { Log } from "./log.ts";

export interface ServerSocket extends Socket {
  /** The bytes that have been sent and have not yet left. */
  readonly backlog: number;
}

/** A client that reads slowly is sent nothing past this. It keeps only its place in the log, which costs nothing. */
const MOST_BACKLOG = 65_536;

export function refuse(socket: Socket, reason: Refusal): void {
  socket.send(JSON.stringify({ type: "bye", reason, protocol: PROTOCOL } satisfies Down));
  socket.close();
}

export class Guest {
  readonly who: number;
  readonly socket: ServerSocket;
  #next: number;
  #sentAt = -Infinity;
  #quietBeats = 0;
  #unfedBeats = 0;

  constructor(who: number, socket: ServerSocket, from: number) {
    this.who = who;
    this.socket = socket;
    this.#next = from;
  }

  noteHeard(): void {
    this.#quietBeats = 0;
  }

  /** Counts a beat, and says whether the client has neither spoken nor listened for too many. */
  hasStalled(): boolean {
    return BEAT_MS * Math.max(++this.#quietBeats, ++this.#unfedBeats) > SILENCE_MS;
  }

  /** Sends a page of what it lacks: at once if that is news, and otherwise now and then. Says whether there is more. */
  feed(log: Log, now: number): boolean {
    if (this.#next < log.first) this.#next = log.first;
    const isDue = log.hasNews(this.who, this.#next) || Math.abs(now - this.#sentAt) >= BEAT_MS / 2;
    if (isDue && this.socket.backlog <= MOST_BACKLOG && log.safe > log.first) {
      const page = log.page(this.#next, FRAME_LIMITS.entries);
      this.socket.send(`{"type":"log","now":${now},"from":${this.#next},"entries":[${page.join(",")}]}`);
      this.#next += page.length;
      this.#sentAt = now;
      this.#unfedBeats = 0;
    }
    return log.hasNews(this.who, this.#next);
  }
}
