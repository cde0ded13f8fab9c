import { clockTime } from "../../core/text.ts";
import { summarise } from "../../mines/metrics.ts";
import type { MinesState } from "../../mines/state.ts";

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
