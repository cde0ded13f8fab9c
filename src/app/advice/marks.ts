import type { Cell } from "../../mines/grid.ts";
import type { Advice } from "../../mines/solver/hint.ts";

/** A cell that advice speaks of, and what it is there. Of two for one cell, the later counts. */
export interface Marked {
  readonly cell: Cell;
  readonly role: "clue" | "mine" | "safe" | "guess";
}

/** A hint says whether there is a safe move, then where to play, then why. */
export const Step = { whether: 0, where: 1, why: 2 } as const;

export function marksOf({ kind, cell, mentioned, mines }: Advice, step: number): Marked[] {
  const reasons = [
    ...mentioned.map((clue): Marked => ({ cell: clue, role: "clue" })),
    ...mines.map((mine): Marked => ({ cell: mine, role: "mine" })),
  ];
  const move: Marked = { cell, role: kind === "guess" ? "guess" : "safe" };
  return [...(step >= Step.why ? reasons : []), ...(step >= Step.where ? [move] : [])];
}
