// A field as one word for each column, with bit y set where row y is filled. Several fields can share an array.
import { EMPTY, type Field } from "../field.ts";
import type { ShapeTable } from "./shape-table.ts";

/** The rows that a word holds. No piece that spawns under row 25 can climb out of them. */
export const ROWS = 30;

export function columnsOf(field: Field): Int32Array {
  return Int32Array.from(field[0], (_, x) =>
    field.slice(0, ROWS).reduce((bits, row, y) => bits | (Number(row[x] !== EMPTY) << y), 0),
  );
}

export function countBits(word: number): number {
  let bits = word - ((word >>> 1) & 0x55555555);
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Puts a piece, by its anchor, on the field that starts at `at`, and clears lines. Returns how many. */
export function lockPiece(
  columns: Int32Array,
  at: number,
  width: number,
  table: ShapeTable,
  facing: number,
  x: number,
  y: number,
): number {
  const { cells, blocks } = table;
  for (let block = 2 * blocks * facing, end = block + 2 * blocks; block < end; block += 2) {
    columns[at + x + cells[block]] |= 1 << (y + cells[block + 1]);
  }
  let full = -1;
  for (let column = at; column < at + width && full !== 0; column++) full &= columns[column];
  let lines = 0;
  for (; full !== 0; lines++) {
    const below = (1 << (31 - Math.clz32(full))) - 1;
    for (let column = at; column < at + width; column++)
      columns[column] = (columns[column] & below) | ((columns[column] >>> 1) & ~below);
    full &= below;
  }
  return lines;
}
