import type { Size } from "../../mines/size.ts";
import type { Deal } from "../match/contests.ts";
import type { Timers } from "../ports.ts";
import type { OwnGame } from "../room/own-game.ts";
import type { StoredLog } from "./log.ts";

/** All that a server needs from the machine. Its clock is the calendar's in whole milliseconds, so that several agree. */
export interface Facilities extends Timers {
  /** One that cannot be undone. */
  hash(token: string): string;
  seed(): string;
  /** A board that needs no guess. */
  deal(size: Size, seed: string): Promise<Deal>;
  /** Sits a bot at a game, and gives a function that stops it. Its first move waits for a timer. */
  seatBot(game: OwnGame, level: number): () => void;
  /** Takes a room's log from wherever several processes share them. Without this, rooms live in memory alone. */
  takeLog?(code: string): Promise<StoredLog>;
  /** Told of a fault in the program, which has cost one connection or one room. */
  report(error: unknown): void;
}
