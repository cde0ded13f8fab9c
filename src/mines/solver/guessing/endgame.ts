import type { Counter } from "../counting/counter.ts";
import { forEachLayout } from "../counting/layouts.ts";
import type { Knowledge } from "../logic/knowledge.ts";
import { GameTree, HIT, type Layouts } from "./game-tree.ts";

export interface Endgame {
  /** `undefined` if no click tells anything, so that every guess is as good as its own safety. */
  readonly cell: number | undefined;
  readonly winChance: number;
}

/** Under each of these many layouts, a narrow search tries one more cell at each guess. */
const BREADTHS = [Infinity, 12_000, 5000];

/** A position with so few layouts, under 65,536, that its game can be searched to the end. */
export class Ending {
  readonly #cells: readonly number[];
  readonly #layouts: Layouts;

  /** Of the position that `counter` has just counted. */
  constructor(knowledge: Knowledge, counter: Counter) {
    const cells = knowledge.unknownCells();
    const count = Math.round(Math.exp(counter.logCount));
    const places = new Int32Array(knowledge.status.length);
    for (const [place, cell] of cells.entries()) places[cell] = place;
    const touched = cells.map((cell) => knowledge.unknownNeighbours(cell).map((other) => places[other] * count));
    const shows = new Uint8Array(cells.length * count);
    const mines = new Int32Array(Math.ceil(cells.length / 32) * count);
    let layout = 0;
    forEachLayout(knowledge, counter, (laid) => {
      for (const mine of laid) for (const base of touched[places[mine]]) shows[base + layout]++;
      for (const mine of laid) {
        shows[places[mine] * count + layout] = HIT;
        mines[(places[mine] >> 5) * count + layout] |= 1 << places[mine];
      }
      layout++;
    });
    this.#cells = cells;
    this.#layouts = { count, cells: cells.length, shows, mines, labels: knowledge.workspace.labels.atLeast(count) };
  }

  /** Perfect play; `undefined` if that takes more work than this. */
  solve(work: number): Endgame | undefined {
    const tree = new GameTree(this.#layouts, work);
    const wins = tree.wins();
    return wins === undefined ? undefined : { cell: this.#cells[tree.best], winChance: wins / this.#layouts.count };
  }

  /** The best of these first clicks by a narrow search, which tries them in order for as long as the work lasts. */
  bestOf(cells: readonly number[], work: number): (Endgame & { readonly cell: number }) | undefined {
    const { count } = this.#layouts;
    const tree = new GameTree(this.#layouts, work, BREADTHS.filter((most) => count < most).length);
    let [best, most] = [cells[0], 0];
    for (const cell of cells) {
      const wins = tree.winsAfter(this.#cells.indexOf(cell), most) ?? 0;
      if (wins > most) [best, most] = [cell, wins];
    }
    return most > 0 ? { cell: best, winChance: most / count } : undefined;
  }
}

/** `undefined` if merely listing the layouts would take more work than this. */
export function endingOf(knowledge: Knowledge, counter: Counter, work: number): Ending | undefined {
  return 4 * knowledge.unknown * Math.exp(counter.logCount) > work ? undefined : new Ending(knowledge, counter);
}
