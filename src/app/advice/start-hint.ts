import { cellAt, nameOf } from "../../mines/grid.ts";
import { firstMove } from "../../mines/layout.ts";
import type { MinesState } from "../../mines/state.ts";

/** Before anything is open, the numbers say nothing but the rules do. `undefined` if they promise nothing either. */
export function startHint({ setup, opened }: MinesState): string | undefined {
  if (opened > 0) return undefined;
  if (setup.start) return `The marked cell, at ${nameOf(setup.start)}, is safe.`;
  const rule = setup.noGuess ? "open" : setup.firstClick;
  if (!setup.fair && (setup.fixed || rule === "any")) return undefined;
  return `The first click is safe anywhere. A good one is ${nameOf(cellAt(setup, firstMove(setup, rule)))}.`;
}
