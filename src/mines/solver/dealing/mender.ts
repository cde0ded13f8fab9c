import { pick, type Random, shuffle } from "../../../core/random.ts";
import type { Layout } from "../../board.ts";
import type { Level } from "../../state.ts";
import { type Knowledge, MINE, UNKNOWN } from "../logic/knowledge.ts";
import type { Sweeper } from "../logic/sweeper.ts";

/** How many random cells are tried in search of one that fits, before every cell is. */
const RANDOM_TRIES = 30;
/** A cell that has been walled off this often is in a cycle: mending keeps putting back the mine that a breach took. */
const MOST_BREACHES = 3;

/** Moves mines on a board so that a sweep that is stuck can go on. */
export class Mender {
  readonly #layout: Layout;
  readonly #random: Random;
  readonly #spared: readonly number[];
  readonly #breaches = new Map<number, number>();

  constructor(layout: Layout, random: Random, spared: readonly number[]) {
    this.#layout = layout;
    this.#random = random;
    this.#spared = spared;
  }

  /** Mends and sweeps on, until the sweep wins or has to start again. */
  mendAll(sweeper: Sweeper, level: Level): void {
    for (let mended = 0; mended < this.#layout.length; mended++) {
      const canGoOn = this.#mend(sweeper);
      if (!canGoOn) return;
      const isWon = sweeper.sweep(level);
      if (isWon) return;
    }
  }

  /** Returns false if it had to change a cell that the sweep had settled, so that the sweep must start again. */
  #mend(sweeper: Sweeper): boolean {
    const { knowledge } = sweeper;
    const { status, clues, minesLeft, unknown, mines } = knowledge;
    if (clues.length === 0) {
      this.#breach(knowledge);
      return false;
    }
    // A stuck number gets either no mines or all mines, whichever keeps the rest of the board at its density.
    const around = knowledge.unknownNeighbours(pick(clues, this.#random));
    const preferred = Number(minesLeft * status.length > mines * unknown);
    const outside = (cell: number) => status[cell] === UNKNOWN && !around.includes(cell);
    const unseen = (cell: number) =>
      outside(cell) && knowledge.neighbours(cell).every((other) => knowledge.numbers[other] < 0);
    const anywhere = (cell: number) => !around.includes(cell) && !this.#spared.includes(cell);
    for (const allowed of [unseen, outside, anywhere]) {
      for (const wanted of [preferred, 1 - preferred]) {
        const wrong = around.filter((cell) => this.#layout[cell] !== wanted);
        const partners = this.#find(wrong.length, (cell) => this.#layout[cell] === wanted && allowed(cell));
        if (!partners) continue;
        for (const cell of [...wrong, ...partners]) this.#layout[cell] = 1 - this.#layout[cell];
        if (allowed !== anywhere) sweeper.noteFlipped([...wrong, ...partners], this.#layout);
        return allowed !== anywhere;
      }
    }
    return false;
  }

  /** Mines have walled off all that is left. Safe cells behind the wall change places with mines in it. */
  #breach(knowledge: Knowledge): void {
    const layout = this.#layout;
    const isWall = (cell: number) =>
      layout[cell] === 1 &&
      knowledge.status[cell] === MINE &&
      knowledge.neighbours(cell).some((other) => knowledge.numbers[other] >= 0);
    const isFree = (cell: number) => !layout[cell] && !this.#spared.includes(cell);
    const hidden = knowledge.unknownCells().filter((cell) => !layout[cell]);
    shuffle(hidden, this.#random);
    const beside = hidden
      .map((cell) => [cell, knowledge.neighbours(cell).find(isWall)] as const)
      .filter(([, wall]) => wall !== undefined);
    const swaps =
      beside.length > 0
        ? beside.slice(0, 1 + Math.floor(beside.length / 4))
        : [[hidden[0], this.#find(1, isWall)?.[0]] as const];
    for (const [cell, wall] of swaps) {
      if (wall === undefined || !layout[wall] || layout[cell]) continue;
      const breaches = (this.#breaches.get(cell) ?? 0) + 1;
      this.#breaches.set(cell, breaches % MOST_BREACHES);
      const elsewhere = breaches === MOST_BREACHES ? this.#find(1, isFree)?.[0] : undefined;
      layout[elsewhere ?? cell] = 1;
      layout[wall] = 0;
    }
  }

  /** That many different cells that pass the test, at random, or `undefined` if there are not so many. */
  #find(count: number, passes: (cell: number) => boolean): number[] | undefined {
    const cells = this.#layout.length;
    const found: number[] = [];
    for (let tries = 0; tries < RANDOM_TRIES && found.length < count; tries++) {
      const cell = this.#random.below(cells);
      if (passes(cell) && !found.includes(cell)) found.push(cell);
    }
    if (found.length === count) return found;
    found.length = 0;
    for (let cell = 0; cell < cells; cell++) if (passes(cell)) found.push(cell);
    if (found.length < count) return undefined;
    shuffle(found, this.#random, count);
    return found.slice(0, count);
  }
}
