import { randomStream } from "../core/random.ts";
import { Playthrough } from "../core/record/playthrough.ts";
import { type Board, type Layout, sizeOf } from "./board.ts";
import { positionOf, targetsOf } from "./clicks.ts";
import { mines } from "./game.ts";
import { type Cell, cellAt, indexOf } from "./grid.ts";
import { randomLayout, sparedCells } from "./layout.ts";
import type { Click, MinesSetup, MinesState, MinesTypes } from "./state.ts";

/** The uniform layout that a setup's seed gives for a first click on this cell. A marked start cell is always safe. */
export function layoutFor(setup: MinesSetup, first: number): Layout {
  const rule = setup.start && setup.firstClick === "any" ? "safe" : setup.firstClick;
  return randomLayout(setup, randomStream(setup.seed, "mines"), sparedCells(setup, rule, first));
}

/** Lets the seed choose a start cell, so that it gives everybody the same board. */
export function withStart(setup: MinesSetup): MinesSetup & { start: Cell } {
  return { ...setup, start: cellAt(setup, randomStream(setup.seed, "start").below(setup.width * setup.height)) };
}

/** The cell that the mines are laid around. */
export function anchorOf(setup: MinesSetup, clicked: number): number {
  return setup.start ? indexOf(setup, setup.start) : clicked;
}

/** The cells that a click would open directly. */
export function openedBy(state: MinesState, click: Click): number[] {
  const opens = state.outcome === "unfinished" && (click.type === "open" || click.type === "chord");
  const targets = opens ? targetsOf(positionOf(state), click) : [];
  return typeof targets === "string" ? [] : targets;
}

/** A game on a board that is known in advance. */
export function playBoard(board: Board, options: Partial<MinesSetup> = {}): Playthrough<MinesTypes> {
  const setup: MinesSetup = {
    seed: "",
    firstClick: "any",
    ...options,
    ...sizeOf(board),
    fixed: true,
    start: board.start,
  };
  const playthrough = new Playthrough(mines, setup);
  playthrough.act(0, { type: "lay", layout: board.layout });
  return playthrough;
}

/** A game's board, with the start cell that it had or else the first cell that opened safely. */
export function boardOf({ game, state: { setup, ground }, actions }: Playthrough<MinesTypes>): Board | undefined {
  if (!ground) return undefined;
  let start = setup.start;
  let state = game.start(setup);
  for (const { action } of actions) {
    if (start || state.startedAt !== undefined) break;
    state = game.step(state, 0, action).state;
    if (state.opened > 0 && action.type === "open") start = action.cell;
  }
  return { width: setup.width, height: setup.height, layout: ground.layout, start };
}
