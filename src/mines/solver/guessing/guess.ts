import type { Chances } from "../counting/chances.ts";
import type { Counter } from "../counting/counter.ts";
import { type Knowledge, MINE } from "../logic/knowledge.ts";
import { candidatesOf } from "./candidates.ts";
import { solveEndgame } from "./endgame.ts";
import { findFiftyFifties } from "./fifty-fifty.ts";
import { FEATURES, type Outlook, outlookOf } from "./outlook.ts";
import { regionsOf, solvePocket } from "./regions.ts";
import { WEIGHTS } from "./weights.ts";

/** How hard to think. Every limit counts steps, not time, so a position gets the same answer on any machine. */
export interface Effort {
  /** The most layouts, and the most work, for an exact search to the end of the game. */
  readonly endgameLayouts: number;
  readonly endgameWork: number;
  /** How many of the safest frontier cells and of the interior cells get a look ahead. */
  readonly frontierCells: number;
  readonly interiorCells: number;
}

export const FULL_EFFORT: Effort = {
  endgameLayouts: 20_000,
  endgameWork: 20_000_000,
  frontierCells: 12,
  interiorCells: 6,
};

/** Looking ahead repeats the count a hundred times, so it is left out when one count has more weights than this. */
const MOST_WEIGHTS_AHEAD = 20_000;
const LARGE_BOARD = 2500;
/** With this many unknown cells or more, a game is wholly early. */
const EARLY_CELLS = 300;

export interface Rated {
  readonly cell: number;
  readonly outlook: Outlook;
  readonly score: number;
}

export type Guess = { readonly cell: number } & (
  | { readonly basis: "safest" }
  | { readonly basis: "fiftyFifty" }
  | { readonly basis: "pocket" }
  | { readonly basis: "endgame"; readonly winChance: number }
  /** `rated` has the best first. */
  | { readonly basis: "outlook"; readonly rated: readonly Rated[] }
);

export function earliness({ unknown }: Knowledge): number {
  return Math.min(1, unknown / EARLY_CELLS);
}

function scoreOf(outlook: Outlook, early: number): number {
  let score = 0;
  for (const feature of FEATURES)
    score += outlook[feature] * (WEIGHTS[feature][0] * (1 - early) + WEIGHTS[feature][1] * early);
  return score;
}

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
  const rated: Rated[] = [];
  for (const candidate of candidatesOf(knowledge, risks, regions, stakes, effort.frontierCells, effort.interiorCells)) {
    const outlook = outlookOf(knowledge, counter, candidate, logCount);
    if (outlook) rated.push({ cell: candidate.cell, outlook, score: scoreOf(outlook, earliness(knowledge)) });
  }
  rated.sort((a, b) => b.score - a.score);
  return rated.length > 0 ? { cell: rated[0].cell, basis: "outlook", rated } : undefined;
}

/** The best cell to open when none is proven safe. It depends on the position alone. */
export function chooseGuess(knowledge: Knowledge, { risks, exact }: Chances, effort = FULL_EFFORT): Guess {
  for (const cell of knowledge.unknownCells()) if (risks[cell] === 1) knowledge.settle(cell, MINE);
  knowledge.prune();
  const safest = safestCell(knowledge, risks);
  const { counter } = knowledge.workspace;
  if (!exact || counter.count(knowledge) !== "possible") return { cell: safest, basis: "safest" };
  if (counter.logCount < Math.log(effort.endgameLayouts)) {
    // A large board gets less, since all else about it takes longer too.
    const endgame = solveEndgame(
      knowledge,
      counter,
      effort.endgameWork / (knowledge.status.length > LARGE_BOARD ? 4 : 1),
    );
    if (endgame) return { cell: endgame.cell ?? safest, basis: "endgame", winChance: endgame.winChance };
  }
  const isAffordable = counter.offsets[counter.last + 1] <= MOST_WEIGHTS_AHEAD;
  return (isAffordable ? lookAhead(knowledge, counter, risks, effort) : undefined) ?? { cell: safest, basis: "safest" };
}
