// Games and records as rows of text, for the screens and the command line alike.

import type { Entry } from "../../app/store/entry.ts";
import type { Statistics } from "../../app/store/statistics.ts";
import {
  localTime,
  RECORD_LABELS,
  recordValues,
  wordOrigin,
  wordOutcome,
  wordResult,
} from "../../app/words/entries.ts";
import { table } from "./text.ts";

export const MODE_WIDTH = 26;

export function gameRow(
  when: string | number,
  summary: Omit<Entry, "id" | "at" | "practice">,
  practice: readonly string[],
  modeWidth = MODE_WIDTH,
): string {
  const { game, mode } = summary;
  const figure = wordResult(summary);
  const row = `${localTime(when)}  ${`${game} ${mode}`.padEnd(modeWidth)} ${wordOutcome(summary).padEnd(10)} ${figure.padStart(9)}`;
  return [row, wordOrigin(summary), practice.length > 0 && "practice"].filter(Boolean).join("  ");
}

/** A heading, then a row for each mode in the order of `statistics.rows()`. */
export function recordsTable(statistics: Statistics): string[] {
  const rows = statistics.rows().map(({ game, mode, figures }) => [`${game} ${mode}`, ...recordValues(figures)]);
  return table([["", ...RECORD_LABELS], ...rows]);
}
