import type { Layout } from "../board.ts";
import { layoutFor } from "../deal.ts";
import { firstMove } from "../layout.ts";
import type { MinesSetup } from "../state.ts";
import { guessFor, study } from "./analyse.ts";
import { Sweeper } from "./logic/sweeper.ts";
import { spareWorkspace, type Workspace } from "./workspace.ts";

/** Plays a layout as `analyse` would advise, and says whether that won. */
function winsLayout(setup: MinesSetup, layout: Layout, first: number, workspace: Workspace): boolean {
  const sweeper = new Sweeper(setup, layout, workspace);
  let cell: number | undefined = first;
  while (cell !== undefined && !layout[cell]) {
    sweeper.open(cell);
    if (sweeper.sweep()) return true;
    const { position } = sweeper;
    cell = guessFor(position, study(position, workspace))?.cell;
  }
  return false;
}

/** Each game of a run has a seed of its own, so the result does not depend on how the run is shared out. */
export function gameOfRun(setup: MinesSetup, game: number): MinesSetup {
  return { ...setup, seed: `${setup.seed}/${game}` };
}

/** Plays the games numbered from `from` up to `to`, and counts the wins. */
export function countWins(setup: MinesSetup, from: number, to: number): number {
  const first = firstMove(setup, setup.firstClick);
  const workspace = spareWorkspace(setup);
  let wins = 0;
  for (let game = from; game < to; game++) {
    const layout = layoutFor(gameOfRun(setup, game), first);
    if (winsLayout(setup, layout, first, workspace)) wins++;
  }
  return wins;
}
