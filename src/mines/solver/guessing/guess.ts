import type { Chances } from "../counting/chances.ts";
import type { Counter } from "../counting/counter.ts";
import { type Knowledge, MINE } from "../logic/knowledge.ts";
import { candidatesOf } from "./candidates.ts";
import { endingOf } from "./endgame.ts";
import { Describer } from "./features.ts";
import { findFiftyFifties } from "./fifty-fifty.ts";
import { type Rated, rate } from "./outlook.ts";
import { regionsOf, solvePocket } from "./regions.ts";

interface Limits {
  readonly layouts: number;
  readonly work: number;
}

/** How hard to think. Every limit counts steps, not time, so a position gets the same answer on any machine. */
export interface Effort {
  /** The most layouts, and the most work, for an exact search to the end of the game; and for a narrow one. */
  readonly exact: Limits;
  readonly narrow: Limits;
  /** How many of the safest frontier cells and of the interior cells get a glance, and how many of those a deep look. */
  readonly frontierCells: number;
  readonly interiorCells: number;
  readonly deepCells: number;
}

export const FULL_EFFORT: Effort = {
  exact: { layouts: 3000, work: 4_000_000 },
  narrow: { layouts: 20_000, work: 6_000_000 },
  frontierCells: 12,
  interiorCells: 8,
  deepCells: 5,
};

/** Looking ahead repeats the count hundreds of times, so it is left out when one count has more weights than this. */
const MOST_WEIGHTS_AHEAD = 20_000;
const LARGE_BOARD = 2500;
/** So many of the best cells by the look ahead are searched to the end. */
const FINALISTS = 8;

export type Guess = { readonly cell: number } & (
  | { readonly basis: "safest" }
  | { readonly basis: "fiftyFifty" }
  | { readonly basis: "pocket" }
  | { readonly basis: "endgame"; readonly winChance: number }
  /** By a narrow search, so perfect play may win a little more. */
  | { readonly basis: "playedOut"; readonly winChance: number }
  /** `rated` has the best first. */
  | { readonly basis: "outlook"; readonly rated: readonly Rated[] }
);

/** Of equally safe cells, the one with the fewest unknown neighbours is the likeliest to open an area. */
export function safestCell(knowledge: Knowledge, risks: Float64Array): number {
  const { unknownAround } = knowledge;
  return knowledge.unknownCells().reduce((best, cell) => {
    const gain = risks[best] - risks[cell];
    return gain > 1e-12 || (gain > -1e-12 && unknownAround[cell] < unknownAround[best]) ? cell : best;
  });
}

function lookAhead(knowledge: Knowledge, counter: Counter, risks: Float64Array, effort: Effort): Guess | undefined {
  const { logCount } = counter;
  const { forced, stakes } = findFiftyFifties(knowledge, counter, risks, logCount);
  if (forced !== undefined) return { cell: forced, basis: "fiftyFifty" };
  const regions = regionsOf(knowledge);
  const pocket = solvePocket(knowledge, counter, regions);
  if (pocket)
    return { cell: pocket.cell ?? pocket.region.reduce((a, b) => (risks[b] < risks[a] ? b : a)), basis: "pocket" };
  const candidates = candidatesOf(knowledge, risks, regions, stakes, effort.frontierCells, effort.interiorCells);
  const rated = rate(new Describer(knowledge, regions), candidates, effort.deepCells);
  return rated.length > 0 ? { cell: rated[0].cell, basis: "outlook", rated } : undefined;
}

/** Of the best cells by the look ahead, the one that wins the most layouts when the game is played to its end. */
function playOut(knowledge: Knowledge, counter: Counter, rated: readonly Rated[], work: number): Guess | undefined {
  const finalists = rated.slice(0, FINALISTS).map(({ cell }) => cell);
  counter.count(knowledge);
  const found = endingOf(knowledge, counter, work)?.bestOf(finalists, work);
  return found && { ...found, basis: "playedOut" };
}

/** The best cell to open when none is proven safe. It depends on the position alone. */
export function chooseGuess(knowledge: Knowledge, { risks, exact }: Chances, effort = FULL_EFFORT): Guess {
  for (const cell of knowledge.unknownCells()) if (risks[cell] === 1) knowledge.settle(cell, MINE);
  knowledge.prune();
  const safest = safestCell(knowledge, risks);
  const { counter } = knowledge.workspace;
  if (!exact || counter.count(knowledge) !== "possible") return { cell: safest, basis: "safest" };
  // A large board gets less, since all else about it takes longer too.
  const share = knowledge.status.length > LARGE_BOARD ? 1 / 4 : 1;
  const { logCount } = counter;
  if (logCount < Math.log(effort.exact.layouts)) {
    const work = share * effort.exact.work;
    const endgame = endingOf(knowledge, counter, work)?.solve(work);
    if (endgame) return { cell: endgame.cell ?? safest, basis: "endgame", winChance: endgame.winChance };
  }
  const isAffordable = counter.offsets[counter.last + 1] <= MOST_WEIGHTS_AHEAD;
  const guess = isAffordable ? lookAhead(knowledge, counter, risks, effort) : undefined;
  if (guess?.basis === "outlook" && logCount < Math.log(effort.narrow.layouts))
    return playOut(knowledge, counter, guess.rated, share * effort.narrow.work) ?? guess;
  return guess ?? { cell: safest, basis: "safest" };
}
