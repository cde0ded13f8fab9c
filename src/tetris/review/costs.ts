import type { Verdict } from "./judge.ts";

const MOST_MARKED = 8;
/** A smaller cost than this is within the bot's own doubt. */
export const LEAST_COST = 1.5;

/** The placements that cost most, in order of play. */
export function costliest(verdicts: readonly Verdict[]): Verdict[] {
  const worst = verdicts.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
  return worst.slice(0, MOST_MARKED).sort((a, b) => a.number - b.number);
}
