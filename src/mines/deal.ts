import { Playthrough } from "../core/playthrough.ts";
import { randomStream } from "../core/random.ts";
import { type Board, type Layout, sizeOf } from "./board.ts";
import { positionOf, targetsOf } from "./clicks.ts";
import { mines } from "./game.ts";
import { cellAt } from "./grid.ts";
import { randomLayout, sparedCells } from "./layout.ts";
import type { Click, MinesAction, MinesParts, MinesSetup, MinesState } from "./state.ts";

/** The layout that a setup's seed gives for a first click on this cell. */
export function layoutFor(setup: MinesSetup, first: number): Layout {
  return randomLayout(setup, randomStream(setup.seed, "mines"), sparedCells(setup, setup.firstClick, first));
}

/** The board that a seed gives everybody. The seed chooses the start cell too, and that cell is always safe. */
export function seededBoard(setup: MinesSetup): Board {
  const { width, height } = setup;
  const first = randomStream(setup.seed, "start").below(width * height);
  const layout = layoutFor({ ...setup, firstClick: setup.firstClick === "any" ? "safe" : setup.firstClick }, first);
  return { width, height, layout, start: cellAt(setup, first) };
}

/** The actions that a click comes to: the first one that opens a cell has the mines laid around it. */
export function actionsFor(state: MinesState, click: Click): MinesAction[] {
  if (state.ground || click.type !== "open") return [click];
  const targets = targetsOf(positionOf(state), click);
  return typeof targets === "string" ? [click] : [{ type: "lay", layout: layoutFor(state.setup, targets[0]) }, click];
}

/** A game on a board that is known in advance. */
export function playBoard(board: Board, options: Partial<MinesSetup> = {}): Playthrough<MinesParts> {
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
export function boardOf({ state: { setup, ground }, actions }: Playthrough<MinesParts>): Board | undefined {
  if (!ground) return undefined;
  let start = setup.start;
  let state = mines.start(setup);
  for (const { action } of actions) {
    if (start || state.startedAt !== undefined) break;
    state = mines.step(state, 0, action).state;
    if (state.opened > 0 && action.type === "open") start = action.cell;
  }
  return { width: setup.width, height: setup.height, layout: ground.layout, start };
}
