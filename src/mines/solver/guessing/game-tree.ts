import { moreThanOne, powerOfTwoAbove } from "../../bits.ts";

/** What a cell shows in a layout where it is a mine. */
export const HIT = 9;
const KINDS = 10;
/** In a set of what a cell shows, the bits of the numbers. */
const NUMBERS = (1 << HIT) - 1;

/** In a narrow search, a set of more layouts than this tries only its safest cells. */
const FEW_LAYOUTS = 12;

/** Every layout that fits a position, by its unknown cells. */
export interface Layouts {
  readonly count: number;
  readonly cells: number;
  /** What cell `c` shows in layout `l` is at `c * count + l`. */
  readonly shows: Uint8Array;
  /** The same for whether it is a mine, 32 cells to a word: word `w` of layout `l` is at `w * count + l`. */
  readonly mines: Int32Array;
  readonly labels: readonly number[];
}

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
export class GameTree {
  /** After `wins`: the cell to click, or -1 if none tells anything. */
  best = -1;
  readonly #shows: Uint8Array;
  readonly #mines: Int32Array;
  readonly #layouts: number;
  readonly #cells: number;
  readonly #labels: readonly number[];
  readonly #breadth: number;
  /** Sets of layouts, and lists of cells, stacked as the search deepens. */
  readonly #stack: Int32Array;
  /** The cells that are a mine in some layout of the set in hand. */
  readonly #risky: Int32Array;
  /** A hash table of sets, each a name and then its wins if positive, or a bound on them if negative. */
  readonly #known: Float64Array;
  #work: number;

  /** A search with a `breadth` is far quicker. Its wins can be had, but perfect play may have a few more. */
  constructor({ count, cells, shows, mines, labels }: Layouts, work: number, breadth = Infinity) {
    this.#shows = shows;
    this.#mines = mines;
    this.#layouts = count;
    this.#cells = cells;
    this.#labels = labels;
    this.#work = work;
    this.#breadth = breadth;
    this.#stack = new Int32Array((cells + 2) * (count + 2 * cells + KINDS));
    this.#risky = new Int32Array(mines.length / count);
    this.#known = new Float64Array(2 * powerOfTwoAbove(Math.min(32 * count, 2 ** 16)));
    for (let layout = 0; layout < count; layout++) this.#stack[layout] = layout;
    for (let cell = 0; cell < cells; cell++) this.#stack[count + cell] = entryOf(cell, 0);
  }

  /** How many layouts it wins, or `undefined` if the work ran out. */
  wins(): number | undefined {
    const wins = this.#choose(0, this.#layouts, this.#layouts, this.#cells, this.#layouts + this.#cells, 0);
    return this.#work > 0 ? wins : undefined;
  }

  /** The same with this first click. A result of `floor` or less is only a bound. */
  winsAfter(cell: number, floor: number): number | undefined {
    const wins = this.#split(0, this.#layouts, cell, this.#layouts, this.#cells, floor);
    return this.#work > 0 ? wins : undefined;
  }

  /** The wins of the `count` layouts at `set`. A safe cell costs nothing, so one that tells anything is opened. */
  #wins(set: number, count: number, list: number, length: number, top: number, floor: number): number {
    if (count === 1 || count <= floor || this.#work <= 0) return count;
    const stack = this.#stack;
    const risky = this.#risky;
    for (let word = 0; word < risky.length; word++) {
      let any = 0;
      for (let at = set, base = word * this.#layouts; at < set + count; at++) any |= this.#mines[base + stack[at]];
      risky[word] = any;
    }
    this.#work -= 2 * (count + length);
    let end = top;
    let telling = -1;
    for (let place = list; place < list + length; place++) {
      const cell = cellOf(stack[place]);
      if (telling >= 0 || ((risky[cell >> 5] >> cell) & 1) === 1) stack[end++] = stack[place];
      else if (this.#tells(set, count, cell)) telling = cell;
    }
    if (count === 2) return telling >= 0 ? 2 : 1;
    if (telling >= 0) return this.#split(set, count, telling, top, end - top, floor);
    return this.#guess(set, count, top, end - top, floor);
  }

  #tells(set: number, count: number, cell: number): boolean {
    const stack = this.#stack;
    const base = cell * this.#layouts;
    const shown = this.#shows[base + stack[set]];
    let at = set + 1;
    while (at < set + count && this.#shows[base + stack[at]] === shown) at++;
    this.#work -= at - set;
    return at < set + count;
  }

  #guess(set: number, count: number, list: number, length: number, floor: number): number {
    const table = this.#known;
    let name = 0;
    for (let at = set; at < set + count; at++) name += this.#labels[this.#stack[at]];
    const slot = (2 * name) & (table.length - 1);
    const known = table[slot] === name ? table[slot + 1] : undefined;
    if (known !== undefined && (known > 0 || -known <= floor)) return Math.abs(known);
    const wins = this.#choose(set, count, list, length, list + length, floor);
    table[slot] = name;
    table[slot + 1] = wins > floor ? wins : -wins;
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
        // Only `HIT` carries into the fifth bit. This is the innermost loop, so it has no branch or call.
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
    const tried = count > FEW_LAYOUTS ? Math.min(end, top + this.#breadth) : end;
    for (let place = top; place < tried; place++) {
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
