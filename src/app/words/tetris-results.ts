// How a game of Tetris is going, or went.
import { clockTime } from "../../core/text.ts";
import { namesOf } from "../../tetris/engine/clear.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import { paceOf } from "../../tetris/results/breakdown.ts";
import { elapsed, type TetrisState } from "../../tetris/state.ts";

/** A part of the game with fewer pieces than this would show only chance. */
const PIECES_A_PART = 6;
const PLAIN = { backToBack: false, combo: 0, perfect: false };

/** The four plain clears always, and the others if there were any. */
export function clearRows({ breakdown, rules }: TetrisState): [label: string, count: number][] {
  const { clears, backToBacks, perfectClears, longestCombo } = breakdown;
  const named = (spin: "none" | "full", lines: number): [string, number] => [
    namesOf({ ...PLAIN, spin, lines })[0],
    clears[spin][lines],
  ];
  const rare: [string, number][] = [
    ...[1, 2, 3].map((lines) => named("full", lines)),
    [rules.shapes[0].wedged ? "Mini spin" : "Mini T-spin", clears.mini.slice(1).reduce((sum, count) => sum + count)],
    ["Perfect clear", perfectClears],
    ["Back-to-back", backToBacks],
    ["Best combo", longestCombo],
  ];
  return [...[1, 2, 3, 4].map((lines) => named("none", lines)), ...rare.filter(([, count]) => count > 0)];
}

/** Pieces a second through the game, in at `most` so many equal parts. */
export function paceIn(state: TetrisState, most: number): number[] {
  const parts = Math.max(1, Math.min(most, Math.floor(state.tally.pieces / PIECES_A_PART)));
  return paceOf(state.breakdown, elapsed(state), parts);
}

export function wordEnding(state: TetrisState): string {
  if (state.outcome !== "won") return "Game over";
  return state.goal.timeMs && elapsed(state) >= state.goal.timeMs ? "Time is up!" : "Complete!";
}

export interface Split {
  readonly label: string;
  readonly time: string;
  /** Against the personal best; empty if there is none. */
  readonly change: string;
  readonly isAhead: boolean;
}

/** The quarters of a race that are done. */
export function splitsOf({ setup, splits }: TetrisState, best: Readonly<Record<string, number>> = {}): Split[] {
  return (modeNamed(setup.mode).unit(setup) === "time" ? splits : []).map((time, index) => {
    const gain = time - best[`split${index + 1}`];
    const change = Number.isNaN(gain) ? "" : `${gain < 0 ? "-" : "+"}${(Math.abs(gain) / 1000).toFixed(2)}`;
    return { label: `${index + 1}/4`, time: clockTime(time, 1), change, isAhead: gain < 0 };
  });
}

/** How many of each piece have come, in a mode where a drought matters. */
export function pieceCounts({ setup, rules, counts }: TetrisState): [piece: string, count: number][] {
  const matters = modeNamed(setup.mode).figures.includes("drought");
  return matters ? rules.shapes.map(({ name }) => [name, counts[name] ?? 0]) : [];
}
