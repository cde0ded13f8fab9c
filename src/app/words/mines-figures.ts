import { clockTime } from "../../core/text.ts";
import { summarise } from "../../mines/metrics.ts";
import { modeOf } from "../../mines/mode.ts";
import type { MinesSetup, MinesState } from "../../mines/state.ts";
import { seedLabel } from "./games.ts";

export function figuresOf(state: MinesState): [label: string, value: string][] {
  const { timeMs, figures } = summarise(state);
  const { bbbv, solvedBbbv, bbbvPerSecond, efficiency } = figures;
  return [
    ["Time", clockTime(timeMs, 3)],
    ["3BV", solvedBbbv === bbbv ? String(bbbv) : `${solvedBbbv}/${bbbv}`],
    ["3BV/s", bbbvPerSecond.toFixed(2)],
    ["Efficiency", `${Math.round(100 * efficiency)}%`],
  ];
}

export function titleOf(setup: MinesSetup): string {
  return modeOf(setup) + (setup.start && !setup.fixed ? `, ${seedLabel(setup.seed)}` : "");
}

export function wordEnding({ outcome, setup }: MinesState): string {
  if (outcome === "won") return "You win!";
  return setup.fair ? "You lose: that guess was not forced." : "You lose: that was a mine.";
}

/** The first second counts as a whole one, or the first click would show as endless speed. */
export function wordSpeed(bbbv: number, timeMs: number): string {
  return (bbbv / Math.max(1, timeMs / 1000)).toFixed(2);
}

/** What stands under a board in a match, where to clear it is not always to win. */
export function wordBoard(state: MinesState, isShared: boolean): string | undefined {
  if (state.outcome === "unfinished") return isShared ? "The lit cells are where the others last clicked." : undefined;
  const figures = figuresOf(state).slice(0, 4);
  return `${state.outcome === "won" ? "Cleared" : "That was a mine"}. ${figures.map((pair) => pair.join(" ")).join(", ")}.`;
}
