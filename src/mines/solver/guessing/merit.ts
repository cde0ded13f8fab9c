// Why the solver chose a guess, as a player would want to hear it.
import { type Cell, cellAt } from "../../grid.ts";
import { percent } from "../../words/percent.ts";
import type { Study } from "../analyse.ts";
import { Describer } from "./features.ts";
import { type Guess, type Rated, safestCell } from "./guess.ts";
import { type Outlook, outlookOf } from "./outlook.ts";

/** `progress` is the chance that a cell, if it is safe, gives a proven next move. */
export type Merit =
  /** Nothing is open, and the guess is a corner. */
  | { readonly basis: "corner" }
  /** Nothing but its safety speaks for it. */
  | { readonly basis: "safest" }
  | { readonly basis: "fiftyFifty" }
  | { readonly basis: "pocket" }
  | { readonly basis: "decidingToss" }
  | { readonly basis: "endgame" | "playedOut"; readonly winChance: number }
  | { readonly basis: "progress"; readonly progress: number }
  | { readonly basis: "nextGuess" }
  // The rest say what it has over a safer cell.
  | { readonly basis: "saferIsDead" }
  | { readonly basis: "stake" }
  | { readonly basis: "moreProgress"; readonly progress: number; readonly saferProgress: number }
  /** `lead` is how much more often it is thought to win, as a share of the other's wins. */
  | { readonly basis: "estimate"; readonly lead: number };

export interface Grounds {
  readonly merit: Merit;
  /** The safest cell, if a player would see a lower risk on it than on the guess. */
  readonly safer?: { readonly cell: Cell; readonly risk: number };
}

/** A smaller chance of a proven next move than this is no reason to choose a cell, nor is a smaller lead in it. */
const LEAST_PROGRESS = 0.2;
const LEAST_LEAD = 0.01;

/** For a cell that the solver did not look ahead from. Only its progress is true, since its other features are left out. */
function plainOutlook({ knowledge, risks }: Study, cell: number): Outlook | undefined {
  knowledge.workspace.counter.count(knowledge);
  const plain = { cell, risk: risks[cell], stake: 0, isInterior: false, freshNeighbours: 0, confinement: 0 };
  return outlookOf(knowledge, new Describer(knowledge), plain);
}

function meritOver(found: Study, rated: readonly Rated[], safer: number): Merit {
  const [outlook] = rated;
  const known = rated.find(({ cell }) => cell === safer);
  const rival = known ?? plainOutlook(found, safer);
  if (!rival) return { basis: "saferIsDead" };
  if (outlook.stake > outlook.risk - found.risks[safer]) return { basis: "stake" };
  if (outlook.progress <= rival.progress + LEAST_LEAD)
    return { basis: "estimate", lead: known ? outlook.value / known.value - 1 : 0 };
  return { basis: "moreProgress", progress: Math.min(outlook.progress, 1), saferProgress: rival.progress };
}

function meritOf(found: Study, guess: Guess, safer: number | undefined): Merit {
  if (guess.basis === "endgame") {
    const { cell, winChance } = guess;
    return found.risks[cell] === 0.5 && winChance === 0.5 ? { basis: "decidingToss" } : { basis: "endgame", winChance };
  }
  if (guess.basis === "playedOut") return { basis: "playedOut", winChance: guess.winChance };
  if (guess.basis !== "outlook") return { basis: guess.basis };
  const [outlook] = guess.rated;
  if (safer !== undefined) return meritOver(found, guess.rated, safer);
  if (outlook.progress > LEAST_PROGRESS) return { basis: "progress", progress: Math.min(outlook.progress, 1) };
  return { basis: "nextGuess" };
}

export function groundsFor(found: Study, guess: Guess): Grounds {
  const { knowledge, risks } = found;
  if (knowledge.unknown === risks.length) return { merit: { basis: "corner" } };
  const safest = safestCell(knowledge, risks);
  if (percent(risks[guess.cell]) === percent(risks[safest])) return { merit: meritOf(found, guess, undefined) };
  return { merit: meritOf(found, guess, safest), safer: { cell: cellAt(knowledge, safest), risk: risks[safest] } };
}
