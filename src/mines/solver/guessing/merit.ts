// Why the solver chose a guess, as a player would want to hear it.
import { type Cell, cellAt } from "../../grid.ts";
import { percent } from "../../words/percent.ts";
import type { Study } from "../analyse.ts";
import { type Guess, safestCell } from "./guess.ts";
import { progressOf } from "./numbers.ts";
import type { Rated } from "./outlook.ts";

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

function meritOver({ knowledge, risks }: Study, rated: readonly Rated[], safer: number): Merit {
  const [{ cell, risk, stake, value }] = rated;
  const saferProgress = progressOf(knowledge, safer, risks[safer]);
  if (saferProgress === undefined) return { basis: "saferIsDead" };
  if (stake > risk - risks[safer]) return { basis: "stake" };
  const progress = progressOf(knowledge, cell, risk) ?? 0;
  if (progress > saferProgress + LEAST_LEAD) return { basis: "moreProgress", progress, saferProgress };
  const rival = rated.find((other) => other.cell === safer);
  return { basis: "estimate", lead: rival ? value / rival.value - 1 : 0 };
}

function meritOf(found: Study, guess: Guess, safer: number | undefined): Merit {
  if (guess.basis === "endgame") {
    const { cell, winChance } = guess;
    return found.risks[cell] === 0.5 && winChance === 0.5 ? { basis: "decidingToss" } : { basis: "endgame", winChance };
  }
  if (guess.basis === "playedOut") return { basis: "playedOut", winChance: guess.winChance };
  if (guess.basis !== "outlook") return { basis: guess.basis };
  if (safer !== undefined) return meritOver(found, guess.rated, safer);
  const progress = progressOf(found.knowledge, guess.cell, found.risks[guess.cell]) ?? 0;
  return progress > LEAST_PROGRESS ? { basis: "progress", progress } : { basis: "nextGuess" };
}

export function groundsFor(found: Study, guess: Guess): Grounds {
  const { knowledge, risks } = found;
  if (knowledge.unknown === risks.length) return { merit: { basis: "corner" } };
  const safest = safestCell(knowledge, risks);
  if (percent(risks[guess.cell]) === percent(risks[safest])) return { merit: meritOf(found, guess, undefined) };
  return { merit: meritOf(found, guess, safest), safer: { cell: cellAt(knowledge, safest), risk: risks[safest] } };
}
