import { formatResult } from "../../core/summary.ts";
import { capitalise, clockTime, grouped, ratio } from "../../core/text.ts";
import { type Entry, isImported } from "../store/entry.ts";
import type { ModeStatistics } from "../store/statistics.ts";

/** "2026-12-25 14:30", in the local time zone. */
export function localTime(when: string | number): string {
  const date = new Date(when);
  if (Number.isNaN(date.getTime())) return "unknown date".padEnd(16);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16).replace("T", " ");
}

/** The figure that competes or, for a game that has none, how long it ran. */
export function wordResult({ unit, result, timeMs }: Pick<Entry, "unit" | "result" | "timeMs">): string {
  return result === null ? clockTime(timeMs) : formatResult(unit, result);
}

export function wordGame({ game, mode }: Pick<Entry, "game" | "mode">): string {
  return `${game === "mines" ? "Minesweeper" : capitalise(game)} ${mode}`;
}

export function wordOutcome({ outcome, unranked }: Pick<Entry, "outcome" | "unranked">): string {
  return unranked === "watched" ? unranked : outcome;
}

/** "imported: Ada", or nothing for a game that was played here. */
export function wordOrigin(entry: Pick<Entry, "unranked" | "player">): string {
  return isImported(entry) ? `imported${entry.player ? `: ${entry.player}` : ""}` : "";
}

/** Where an imported game came from, in full. */
export function wordSource({ player, program }: Entry): string {
  return `Played${player ? ` by ${player}` : ""} ${program ? `in ${program}` : "elsewhere"}.`;
}

export const RECORD_LABELS = ["played", "won", "lost", "rate", "streak", "best"];

/** A value for each of `RECORD_LABELS`. */
export function recordValues({ played, won, lost, streak, longestStreak, best, unit }: ModeStatistics): string[] {
  return [
    ...[played, won, lost].map(grouped),
    `${Math.round(100 * ratio(won, played))}%`,
    `${streak}/${longestStreak}`,
    best ? formatResult(unit, best.result) : "-",
  ];
}
