import { type Cell, cellAt } from "../../mines/grid.ts";
import { firstMove } from "../../mines/layout.ts";
import type { MinesState } from "../../mines/state.ts";

export interface StartHint {
  readonly type: "start";
  readonly cell: Cell;
  /** The cell is the board's marked start. Otherwise any is safe, and this is a good one. */
  readonly isMarked: boolean;
}

/** Before anything is open, the numbers say nothing but the rules do. `undefined` if they promise nothing either. */
export function startHint({ setup, opened }: MinesState): StartHint | undefined {
  if (opened > 0) return undefined;
  if (setup.start) return { type: "start", cell: setup.start, isMarked: true };
  const rule = setup.noGuess ? "open" : setup.firstClick;
  if (!setup.fair && (setup.fixed || rule === "any")) return undefined;
  return { type: "start", cell: cellAt(setup, firstMove(setup, rule)), isMarked: false };
}
