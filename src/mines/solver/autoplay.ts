import type { Layout } from "../board.ts";
import { layoutFor } from "../deal.ts";
import { firstMove } from "../layout.ts";
import type { MinesSetup } from "../state.ts";
import { guessFor, study } from "./analyse.ts";
import { Sweeper } from "./logic/sweeper.ts";

/** Plays a layout as `analyse` would advise, and says whether that won. */
function winsLayout(setup: MinesSetup, layout: Layout, first: number): boolean {
  const sweeper = new Sweeper(setup, layout);
  for (let cell: number | undefined = first; cell !== undefined && !layout[cell]; ) {
    sweeper.open(cell);
    if (sweeper.sweep()) return true;
    const { position } = sweeper;
    cell = guessFor(position, study(position))?.cell;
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
  let wins = 0;
  for (let game = from; game < to; game++)
    wins += Number(winsLayout(setup, layoutFor(gameOfRun(setup, game), first), first));
  return wins;
}
