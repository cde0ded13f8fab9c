import type { Outcome } from "./game.ts";
import { clockTime, grouped, plural } from "./text.ts";

/** What a personal best is measured in. A lower time is better; for any other, higher is. `survived` is a time too. */
export type Unit = "time" | "score" | "lines" | "survived";

/** A game's result in terms that history and statistics can use without knowing the game. */
export interface Summary {
  readonly game: string;
  /** Games with the same mode compete for the same record: "expert", "marathon". */
  readonly mode: string;
  /** The seed, if the player chose it. Only the first game on a seed can set a record. */
  readonly seed?: string;
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly unit: Unit;
  /** The figure that competes, or `null` if this game has none, as a lost game has no winning time. */
  readonly result: number | null;
  readonly figures: Readonly<Record<string, number>>;
}

export function beats(unit: string, result: number, other: number): boolean {
  return unit === "time" ? result < other : result > other;
}

/** Whether results in this unit are milliseconds. */
export function isTimed(unit: string): boolean {
  return unit === "time" || unit === "survived";
}

export function formatResult(unit: string, result: number): string {
  if (isTimed(unit)) return clockTime(result, 3);
  return unit === "lines" ? plural(result, "line") : grouped(result);
}

/** Rounds a rate for a summary, where more digits would only be noise. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
