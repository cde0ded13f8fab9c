import { bitFromHigh } from "./bits.ts";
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
export function numbersOf({ width, height }: Grid, layout: Layout): Uint8Array {
  const numbers = new Uint8Array(layout.length);
  for (let index = layout.indexOf(1); index >= 0; index = layout.indexOf(1, index + 1)) {
    const row = Math.floor(index / width);
    const column = index % width;
    for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++) {
      for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, width - 1); c++) numbers[r * width + c]++;
    }
    numbers[index]--;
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
    if (numbers[index] !== 0) continue;
    for (const neighbour of neighbours(grid, index)) {
      if (open(neighbour)) waiting.push(neighbour);
    }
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
  return new Uint8Array(cells).map((_, index) => bitFromHigh(bytes, index));
}
