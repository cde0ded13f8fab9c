// Whether the gaps of a field can be cut into the pieces at hand at all, in any order and reachable or not. Nearly every
// placement fails this, which is what makes the solver quick.
import { first } from "../moves/bits.ts";
import { FULL_ROW, WIDTH } from "../moves/rows.ts";
import { modern } from "../rulesets/modern.ts";

/** How many there are of each of `modern.shapes`, in four bits each. */
export type Counts = number;

export const oneOf = (shape: number): Counts => 1 << (4 * shape);

/** Gaps are kept by column, six bits each, so that five columns are one integer. A taller field gets a simpler test. */
const ROWS = 6;
const COLUMN = 2 ** ROWS - 1;
const SPREAD = Int32Array.from({ length: 32 }, (_, mask) =>
  [0, 1, 2, 3, 4].reduce((sum, x) => sum | (((mask >> x) & 1) << (ROWS * x)), 0),
);
const CACHE_BITS = 19;

/** Each way to choose `count` rows, from `from` up to `height`. */
function rowChoices(count: number, from: number, height: number): number[][] {
  if (count === 0) return [[]];
  const lowest = Array.from({ length: Math.max(0, height - from) }, (_, at) => from + at);
  return lowest.flatMap((row) => rowChoices(count - 1, row + 1, height).map((rest) => [row, ...rest]));
}

/**
 * The masks of the tiles that start in the first column, by the row of their first cell and then by shape. A piece may lie
 * in rows that are apart, since those between can be cleared before it comes.
 */
function tilesFor(height: number): Int32Array[][] {
  const byShape = modern.shapes.map(({ cells }) =>
    cells.flatMap((points) => {
      const [left, bottom] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
      return rowChoices(new Set(points.map(([, y]) => y)).size, 0, height).map((rows) =>
        points.reduce((sum, [x, y]) => sum | (1 << (ROWS * (x - left) + rows[y - bottom])), 0),
      );
    }),
  );
  return Array.from({ length: height }, (_, row) =>
    byShape.map((masks) => Int32Array.from(new Set(masks.filter((mask) => first(mask) === row)))),
  );
}

/** Where no row has a gap on both sides of a line between two columns, each side has to be filled by itself. */
function hasEvenParts(gaps: Uint16Array, height: number): boolean {
  let crossings = 0;
  for (let y = 0; y < height; y++) crossings |= gaps[y] & (gaps[y] >> 1);
  if (crossings === FULL_ROW >> 1) return true;
  let cells = 0;
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < height; y++) cells += (gaps[y] >> x) & 1;
    if (((crossings >> x) & 1) === 0 && cells % 4 !== 0) return false;
  }
  return true;
}

export class Tiler {
  readonly #tilesByHeight: Int32Array[][][] = [];
  /** Four words each: the two halves, the counts and the answer. A newer answer takes an older one's place. */
  readonly #cache = new Int32Array(4 << CACHE_BITS);
  #tiles: Int32Array[][] = [];

  /** `gaps` has a mask for each row. It is never wrong to say yes. */
  mayFill(gaps: Uint16Array, height: number, counts: Counts): boolean {
    if (!hasEvenParts(gaps, height)) return false;
    if (height > ROWS) return true;
    let left = 0;
    let right = 0;
    for (let y = 0; y < height; y++) {
      left |= SPREAD[gaps[y] & 31] << y;
      right |= SPREAD[gaps[y] >> 5] << y;
    }
    this.#tilesByHeight[height] ??= tilesFor(height);
    this.#tiles = this.#tilesByHeight[height];
    return this.#fills(left, right, counts);
  }

  /** Some tile has to cover the lowest gap of the first column that has one. */
  #fills(leftHalf: number, rightHalf: number, counts: Counts): boolean {
    if ((leftHalf | rightHalf) === 0) return true;
    let left = leftHalf;
    let right = rightHalf;
    while ((left & COLUMN) === 0) {
      left = (left >> ROWS) | ((right & COLUMN) << (4 * ROWS));
      right >>= ROWS;
    }
    const cache = this.#cache;
    const hash = Math.imul(left ^ Math.imul(right ^ Math.imul(counts, 0x2c1b3c6d), 0x85ebca6b), 0x9e3779b1);
    const slot = 4 * (hash >>> (32 - CACHE_BITS));
    if (cache[slot] === left && cache[slot + 1] === right && cache[slot + 2] === counts) return cache[slot + 3] === 1;
    const tiles = this.#tiles[first(left)];
    let fills = false;
    for (let shape = 0; shape < tiles.length && !fills; shape++) {
      if ((counts & (15 * oneOf(shape))) === 0) continue;
      const masks = tiles[shape];
      for (let at = 0; at < masks.length && !fills; at++)
        fills = (left & masks[at]) === masks[at] && this.#fills(left ^ masks[at], right, counts - oneOf(shape));
    }
    cache[slot] = left;
    cache[slot + 1] = right;
    cache[slot + 2] = counts;
    cache[slot + 3] = Number(fills);
    return fills;
  }
}
