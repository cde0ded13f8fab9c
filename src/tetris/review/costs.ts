import { median } from "../../core/statistics.ts";
import { EMPTY } from "../geometry/field.ts";
import type { TetrisState } from "../state.ts";
import type { Verdict } from "./judge.ts";

const MOST_MARKED = 8;
/** A smaller cost than this is within the bot's own doubt. */
export const LEAST_COST = 1.5;
/** Less time than this, lost on one piece, is not worth stopping at. */
const LEAST_MS = 100;

function worst(verdicts: readonly Verdict[], sizeOf: (verdict: Verdict) => number, least: number): Verdict[] {
  const ranked = verdicts.filter((verdict) => sizeOf(verdict) >= least).sort((a, b) => sizeOf(b) - sizeOf(a));
  return ranked.slice(0, MOST_MARKED).sort((a, b) => a.number - b.number);
}

/** The placements that cost most, in order of play. */
export function costliest(verdicts: readonly Verdict[]): Verdict[] {
  return worst(verdicts, ({ cost }) => cost, LEAST_COST);
}

export function msLost({ lost }: Verdict): number {
  return lost ? lost.pause + lost.finesse + lost.softDrop : 0;
}

/** In a sprint, the pieces that lost most time, in order of play. */
export function slowest(verdicts: readonly Verdict[]): Verdict[] {
  return worst(verdicts, msLost, LEAST_MS);
}

export type Cause = "pause" | "finesse" | "softDrop" | "wasted";

/** A sprint's lost time by cause. A wasted piece is one whose blocks the goal did not need. */
export function lossesIn(
  verdicts: readonly Verdict[],
  { field, tally, goal, outcome }: TetrisState,
): Record<Cause, { readonly count: number; readonly ms: number }> {
  const sum = (cause: Exclude<Cause, "wasted">) => {
    const times = verdicts.flatMap(({ lost }) => lost?.[cause] || []);
    return { count: times.length, ms: times.reduce((total, ms) => total + ms, 0) };
  };
  const spare = field.join("").replaceAll(EMPTY, "").length + field[0].length * (tally.lines - (goal.lines ?? 0));
  const count = outcome === "won" ? Math.min(verdicts.length - 1, Math.floor(spare / 4)) : 0;
  const wasted = { count, ms: count && Math.round(count * median(verdicts.map(({ ms }) => ms))) };
  return { pause: sum("pause"), finesse: sum("finesse"), softDrop: sum("softDrop"), wasted };
}
