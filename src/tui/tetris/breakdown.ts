// What a finished game shows of how it went.
import { clockTime } from "../../core/text.ts";
import { namesOf } from "../../tetris/engine/clear.ts";
import { paceOf } from "../../tetris/results/breakdown.ts";
import { elapsed, type TetrisState } from "../../tetris/state.ts";
import type { Extent } from "../terminal/frame.ts";
import { barChart } from "../ui/chart.ts";
import { type Line, pairLine } from "../ui/text.ts";
import { faded, Ink } from "../ui/theme.ts";

/** A part of the chart with fewer pieces than this would show only chance. */
const PIECES_A_PART = 6;
/** The chart is at least this many columns wide for each row of its height. */
const COLUMNS_A_ROW = 5;
/** The chart's heading and its axis of time. */
const CHART_LABELS = 2;
/** A count any further from its name is hard to follow. */
const WIDEST_ROW = 26;
const PLAIN = { backToBack: false, combo: 0, perfect: false };

/** The four plain clears always, and the others if there were any. */
function clearRows({ breakdown }: TetrisState): [label: string, count: number][] {
  const { clears, backToBacks, perfectClears, longestCombo } = breakdown;
  const named = (spin: "none" | "full", lines: number): [string, number] => [
    namesOf({ ...PLAIN, spin, lines })[0],
    clears[spin][lines],
  ];
  const rare: [string, number][] = [
    ...[1, 2, 3].map((lines) => named("full", lines)),
    ["Mini T-spin", clears.mini.slice(1).reduce((sum, count) => sum + count)],
    ["Perfect clear", perfectClears],
    ["Back-to-back", backToBacks],
    ["Best combo", longestCombo],
  ];
  return [...[1, 2, 3, 4].map((lines) => named("none", lines)), ...rare.filter(([, count]) => count > 0)];
}

function paceChart(state: TetrisState, { width, height }: Extent, unicode: boolean): Line[] {
  const timeMs = elapsed(state);
  const parts = Math.max(1, Math.min(width, Math.floor(state.tally.pieces / PIECES_A_PART)));
  const pace = paceOf(state.breakdown, timeMs, parts);
  const columns = Array.from({ length: width }, (_, column) => pace[Math.floor((column * parts) / width)]);
  return [
    pairLine("Pace, peak", `${Math.max(...pace).toFixed(1)}/s`, width),
    ...barChart(columns, height - CHART_LABELS, unicode, 0).map((bars): Line => [[bars, faded(Ink.accent, "edge")]]),
    pairLine("0:00", clockTime(timeMs), width, Ink.dim),
  ];
}

/** The clears by kind, and under them the pieces a second over time, in as many rows as are left. */
export function breakdownLines(state: TetrisState, { width, height }: Extent, unicode: boolean): Line[] {
  const clears = clearRows(state).map(([label, count]) => pairLine(label, String(count), Math.min(width, WIDEST_ROW)));
  const left = height - clears.length - CHART_LABELS;
  const gap = left > 3 ? 1 : 0;
  const rows = Math.max(1, Math.min(Math.floor(width / COLUMNS_A_ROW), left - gap));
  if (state.tally.pieces === 0) return clears;
  return [...clears, ...(gap ? [[]] : []), ...paceChart(state, { width, height: rows + CHART_LABELS }, unicode)];
}
