import { moreThanOne } from "../../bits.ts";
import type { Counter } from "../counting/counter.ts";
import { forEachLayout } from "../counting/layouts.ts";
import type { Knowledge } from "../logic/knowledge.ts";

/** What a cell shows in a layout where it is a mine. */
const HIT = 9;
const KINDS = 10;
/** In a set of what a cell shows, the bits of the numbers. */
const NUMBERS = (1 << HIT) - 1;

/** An entry in a list is a cell in its high half, and in its low half the layouts in which it is a mine. */
function entryOf(cell: number, hits: number): number {
  return (cell << 16) | hits;
}

function cellOf(entry: number): number {
  return entry >> 16;
}

function hitsOf(entry: number): number {
  return entry & 0xffff;
}

/**
 * Finds the click that wins the most layouts, given perfect play afterwards. A set of layouts is split by what a click
 * would show, and each part is searched in turn, with bounds that skip the clicks that cannot do better.
 */
class Search {
  best = -1;
  /** What cell `c` shows in layout `l` is at `c * layouts + l`. */
  readonly #shows: Uint8Array;
  readonly #layouts: number;
  readonly #labels: readonly number[];
  /** Sets of layouts, and lists of cells, stacked as the search deepens. */
  readonly #stack: Int32Array;
  /** The wins of a set if positive, and a bound on them if negative. */
  readonly #known = new Map<number, number>();
  #work: number;

  constructor(shows: Uint8Array, layouts: number, labels: readonly number[], work: number) {
    const cells = shows.length / layouts;
    this.#shows = shows;
    this.#layouts = layouts;
    this.#labels = labels;
    this.#work = work;
    this.#stack = new Int32Array((cells + 2) * (layouts + cells + KINDS));
    for (let layout = 0; layout < layouts; layout++) this.#stack[layout] = layout;
    for (let cell = 0; cell < cells; cell++) this.#stack[layouts + cell] = entryOf(cell, 0);
  }

  /** How many layouts perfect play wins, or `undefined` if the work ran out. */
  run(): number | undefined {
    const cells = this.#shows.length / this.#layouts;
    const wins = this.#choose(0, this.#layouts, this.#layouts, cells, this.#layouts + cells, 0);
    return this.#work > 0 ? wins : undefined;
  }

  /** The wins of the `count` layouts at `set`. A result of `floor` or less is only a bound. */
  #wins(set: number, count: number, list: number, length: number, top: number, floor: number): number {
    if (count === 1 || count <= floor || this.#work <= 0) return count;
    let name = 0;
    for (let at = set; at < set + count; at++) name += this.#labels[this.#stack[at]];
    const known = this.#known.get(name);
    if (known !== undefined && (known > 0 || -known <= floor)) return Math.abs(known);
    const wins = this.#choose(set, count, list, length, top, floor);
    this.#known.set(name, wins > floor ? wins : -wins);
    return wins;
  }

  /** Lists at `top` the cells that still tell something, safest first, and tries each. */
  #choose(set: number, count: number, list: number, length: number, top: number, floor: number): number {
    const stack = this.#stack;
    const shows = this.#shows;
    let end = top;
    for (let place = list; place < list + length; place++) {
      const cell = cellOf(stack[place]);
      const base = cell * this.#layouts;
      let seen = 0;
      let hits = 0;
      for (let at = set; at < set + count; at++) {
        const shown = shows[base + stack[at]];
        seen |= 1 << shown;
        // Only `HIT` carries into the fifth bit. This is half of all the solver's time, so it has no branch or call.
        const oneIfHit = (shown + 7) >> 4;
        hits += oneIfHit;
      }
      // A cell that can show only one number tells nothing, here or deeper, and is never worth a risk.
      if (!moreThanOne(seen & NUMBERS)) continue;
      let at = end;
      while (at > top && hitsOf(stack[at - 1]) > hits) {
        stack[at] = stack[at - 1];
        at--;
      }
      stack[at] = entryOf(cell, hits);
      end++;
    }
    this.#work -= (count + 8) * length;
    let most = 1;
    for (let place = top; place < end; place++) {
      const safe = count - hitsOf(stack[place]);
      if (safe <= Math.max(most, floor)) return Math.max(most, safe);
      const wins = this.#split(set, count, cellOf(stack[place]), top, end - top, Math.max(most, floor));
      if (wins > most && set === 0) this.best = cellOf(stack[place]);
      most = Math.max(most, wins);
      // A safe cell costs nothing, so no other click can be better.
      if (safe === count) break;
    }
    return most;
  }

  /** The wins after a click on `cell`. A counting sort parts the set by what the cell shows. */
  #split(set: number, count: number, cell: number, list: number, length: number, floor: number): number {
    const stack = this.#stack;
    const shows = this.#shows;
    const base = cell * this.#layouts;
    const ends = list + length;
    const sorted = ends + KINDS;
    for (let shown = 0; shown < KINDS; shown++) stack[ends + shown] = 0;
    for (let at = set; at < set + count; at++) stack[ends + shows[base + stack[at]]]++;
    let bound = count - stack[ends + HIT];
    for (let shown = 0, start = sorted; shown < KINDS; shown++) {
      const size = stack[ends + shown];
      stack[ends + shown] = start;
      start += size;
    }
    for (let at = set; at < set + count; at++) {
      const layout = stack[at];
      const end = ends + shows[base + layout];
      stack[stack[end]] = layout;
      stack[end]++;
    }
    this.#work -= 3 * count + 30;
    for (let shown = 0, start = sorted; shown < HIT && bound > floor; shown++) {
      const size = stack[ends + shown] - start;
      if (size > 0) bound += this.#wins(start, size, list, length, sorted + count, floor - (bound - size)) - size;
      start += size;
    }
    return bound;
  }
}

export interface Endgame {
  /** `undefined` if no click tells anything, so that every guess is as good as its own safety. */
  readonly cell: number | undefined;
  readonly winChance: number;
}

/** Solves the position that `counter` has just counted, which has fewer than 65,536 layouts. */
export function solveEndgame(knowledge: Knowledge, counter: Counter, work: number): Endgame | undefined {
  const cells = knowledge.unknownCells();
  const layouts = Math.round(Math.exp(counter.logCount));
  if (4 * cells.length * layouts > work) return undefined;
  const bases = new Int32Array(knowledge.status.length);
  for (const [place, cell] of cells.entries()) bases[cell] = place * layouts;
  const touched = new Map(cells.map((cell) => [cell, knowledge.unknownNeighbours(cell).map((other) => bases[other])]));
  const shows = new Uint8Array(cells.length * layouts);
  let layout = 0;
  forEachLayout(knowledge, counter, (mines) => {
    for (const mine of mines) for (const base of touched.get(mine) as number[]) shows[base + layout]++;
    for (const mine of mines) shows[bases[mine] + layout] = HIT;
    layout++;
  });
  const search = new Search(shows, layouts, knowledge.workspace.labels.atLeast(layouts), work);
  const wins = search.run();
  return wins === undefined ? undefined : { cell: cells[search.best], winChance: wins / layouts };
}
