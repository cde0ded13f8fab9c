// Laying mines for the games whose promises need the solver.
import { randomStream } from "../../../core/random.ts";
import type { Board, Layout } from "../../board.ts";
import { positionOf } from "../../clicks.ts";
import { anchorOf, layoutFor, openedBy, withStart } from "../../deal.ts";
import { indexOf } from "../../grid.ts";
import type { Click, MinesAction, MinesSetup, MinesState } from "../../state.ts";
import { fairLayout } from "./fair.ts";
import { noGuessLayout } from "./no-guess.ts";

function firstLayout(setup: MinesSetup, first: number): Layout {
  return setup.noGuess
    ? noGuessLayout(setup, first, randomStream(setup.seed, "mines"), setup.level)
    : layoutFor(setup, first);
}

/** The actions that a click comes to: the laying of mines that the game's promises need, if any, and the click. */
export function actionsFor(state: MinesState, click: Click): MinesAction[] {
  const { setup, ground, moves } = state;
  const targets = openedBy(state, click);
  if (targets.length === 0) return [click];
  let layout = ground?.layout ?? firstLayout(setup, anchorOf(setup, targets[0]));
  // The marked start cell is a safe move that the numbers do not show, so a first click beside it takes its chance.
  if (setup.fair && (state.opened > 0 || !setup.start)) {
    layout = fairLayout(positionOf(state), layout, targets, randomStream(setup.seed, `fair ${moves}`));
  }
  return layout === ground?.layout ? [click] : [{ type: "lay", layout }, click];
}

/** The board that a seed gives everybody, with its start cell. */
export function seededBoard(options: MinesSetup): Board {
  const setup = withStart(options);
  const { width, height, start } = setup;
  return { width, height, start, layout: firstLayout(setup, indexOf(setup, start)) };
}
