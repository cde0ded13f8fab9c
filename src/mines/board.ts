import { type Cell, type Grid, neighbours } from "./grid.ts";
import type { Size } from "./size.ts";

/** Where the mines are: 1 for a mine and 0 for a safe cell, row by row. */
export type Layout = Uint8Array;

export interface Board extends Grid {
  readonly layout: Layout;
  /** A safe cell to open first, if the board has one. */
  readonly start?: Cell;
}

export function countMines(layout: Layout): number {
  return layout.reduce((sum, mine) => sum + mine, 0);
}

export function sizeOf({ width, height, layout }: Board): Size {
  return { width, height, mines: countMines(layout) };
}

/** For each cell, how many mines touch it. */
export function numbersOf(grid: Grid, layout: Layout): Uint8Array {
  const numbers = new Uint8Array(layout.length);
  for (let index = 0; index < layout.length; index++) {
    if (layout[index]) for (const neighbour of neighbours(grid, index)) numbers[neighbour]++;
  }
  return numbers;
}

/**
 * Opens a safe cell and, if it is a zero, the area around it with its numbered border. `open` is offered each cell
 * and answers whether it opened it; the area spreads only through cells that it did.
 */
export function flood(grid: Grid, numbers: ArrayLike<number>, from: number, open: (index: number) => boolean): void {
  const waiting = open(from) ? [from] : [];
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    if (numbers[index] === 0) waiting.push(...neighbours(grid, index).filter(open));
  }
}

/** A bit for each cell, high bit first, padded with zeros to whole bytes. */
export function packLayout(layout: Layout): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(layout.length / 8));
  layout.forEach((mine, index) => {
    bytes[index >> 3] |= mine << (7 - (index & 7));
  });
  return bytes;
}

export function unpackLayout(bytes: Uint8Array, cells: number): Layout {
  return new Uint8Array(cells).map((_, index) => (bytes[index >> 3] >> (7 - (index & 7))) & 1);
}
