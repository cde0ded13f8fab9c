// How well an opener is known: one figure, which clean runs raise and misses lower. The guide follows from it.
import { asInputError } from "../../core/errors.ts";
import { recordName } from "../../tetris/openers/mode.ts";
import type { Guide } from "../../tetris/openers/opener.ts";
import type { Services } from "../services.ts";
import { type Entry, isImported } from "../store/entry.ts";

/** The steps at which the guide shows only the piece in play, at which it is gone, and at which the opener is learned. */
export const STEPS = { piece: 2, none: 4, learned: 7 };
/** A run with a miss goes back a whole stage of the guide. */
const SETBACK = 2;

export function guideAt(step: number): Guide {
  if (step >= STEPS.none) return "none";
  return step >= STEPS.piece ? "piece" : "shape";
}

/** Practice counts for nothing, and nor does a run that was left with no miss, or before its first piece. */
export function stepAfter(
  step: number,
  { outcome, figures, practice }: Pick<Entry, "outcome" | "figures" | "practice">,
): number {
  if (practice.length > 0 || !(figures.pieces > 0)) return step;
  if (figures.faults > 0) return Math.max(0, step - SETBACK);
  return outcome === "won" ? Math.min(STEPS.learned, step + 1) : step;
}

export interface Known {
  readonly name: string;
  /** When the player added it. Runs from before that were of another opener with the same name. */
  readonly at?: string;
}

/** The step of each, by the history without the game `except`. A history that cannot be read counts as empty. */
export async function stepsOf({ archive }: Services, openers: readonly Known[], except?: string): Promise<number[]> {
  const places = new Map(openers.map(({ name }, at) => [`opener ${recordName(name)}`, at]));
  const steps = openers.map(() => 0);
  const visit = (entry: Entry) => {
    const at = places.get(entry.mode);
    if (at === undefined || entry.id === except || isImported(entry) || entry.at < (openers[at].at ?? "")) return;
    steps[at] = stepAfter(steps[at], entry);
  };
  await archive.use((store) => store.history(visit)).catch(asInputError);
  return steps;
}
