// The same moves counted in other ways than by theme, and which kinds cost most.
import { ratio } from "../../core/text.ts";
import type { Tally } from "../../core/training.ts";
import { typicalMs } from "./findings.ts";
import type { Facet } from "./subject.ts";

export interface FacetRow {
  readonly name: string;
  readonly met: number;
  readonly errors: number;
  readonly typicalMs: number | null;
  readonly isWeak: boolean;
}

/** A kind that was met less often than this is not judged. */
const FEWEST = 15;
/** It is weak if its share of errors and its time, as a share of the usual, are above the usual by this much together. */
const LEAST_EXCESS = 0.1;

/** Those that were met. */
export function facetRows({ items, mostWeak }: Facet, tallyOf: (theme: string) => Tally): FacetRow[] {
  const tallies = Object.entries(items).map(([theme, name]) => ({ name, tally: tallyOf(theme) }));
  const all = [0, 1, 2, 3, 4].map((part) => tallies.reduce((sum, { tally }) => sum + tally[part], 0)) as Tally;
  const excessOf = (tally: Tally) =>
    ratio(tally[1], tally[0]) - ratio(all[1], all[0]) + (Number(typicalMs(tally)) / Number(typicalMs(all)) || 1) - 1;
  const weak = tallies
    .filter(({ tally }) => tally[0] >= FEWEST && excessOf(tally) >= LEAST_EXCESS)
    .sort((a, b) => excessOf(b.tally) - excessOf(a.tally))
    .slice(0, mostWeak);
  return tallies
    .filter(({ tally }) => tally[0] > 0)
    .map((row) => {
      const { name, tally } = row;
      return { name, met: tally[0], errors: tally[1], typicalMs: typicalMs(tally), isWeak: weak.includes(row) };
    });
}
