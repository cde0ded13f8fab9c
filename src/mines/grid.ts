/** `[row, column]`, counted from 0 at the top left. Inside the engine a cell is its index, `row * width + column`. */
export type Cell = readonly [row: number, column: number];

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export function contains({ width, height }: Grid, [row, column]: Cell): boolean {
  return Number.isInteger(row) && Number.isInteger(column) && row >= 0 && row < height && column >= 0 && column < width;
}

export function indexOf({ width }: Grid, [row, column]: Cell): number {
  return row * width + column;
}

export function cellAt({ width }: Grid, index: number): Cell {
  return [Math.floor(index / width), index % width];
}

/** The up to eight cells around one, in reading order. */
export function neighbours({ width, height }: Grid, index: number): number[] {
  const row = Math.floor(index / width);
  const column = index % width;
  const found: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, width - 1); c++) {
      if (r !== row || c !== column) found.push(r * width + c);
    }
  }
  return found;
}

/** One value for each cell, row by row. */
export function mapRows<T>({ width, height }: Grid, value: (index: number) => T): T[][] {
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, c) => value(row * width + c)));
}

/** A cell as people read it, counted from 1. */
export function nameOf([row, column]: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** "3,4": the same in brief, as the screen shows the cursor and as line mode takes a move. */
export function shortNameOf([row, column]: Cell): string {
  return `${row + 1},${column + 1}`;
}
