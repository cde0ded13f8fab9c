// A standard field as a mask for each row, with bit x set where column x is filled, and a move as one number.
import { EMPTY, type Field } from "../geometry/field.ts";
import type { Facing, Piece } from "../geometry/piece.ts";
import type { Spin } from "../geometry/spin.ts";
import type { ShapeTable } from "./shape-table.ts";

export const WIDTH = 10;
export const HEIGHT = 40;
export const FULL_ROW = 2 ** WIDTH - 1;

export const SPINS: readonly Spin[] = ["none", "mini", "full"];

/** From the low bits up: the anchor's x in four, its y in six, the facing in two, the spin in two. */
export type Move = number;

export const moveOf = (x: number, y: number, facing: number, spin: number): Move =>
  x | (y << 4) | (facing << 10) | (spin << 12);
export const xOf = (move: Move): number => move & 15;
export const yOf = (move: Move): number => (move >> 4) & 63;
export const facingOf = (move: Move): number => (move >> 10) & 3;
export const spinOf = (move: Move): number => (move >> 12) & 3;

export function pieceOf({ shape, anchors }: ShapeTable, move: Move): Piece {
  const facing = facingOf(move) as Facing;
  return { shape, facing, x: xOf(move) - anchors[facing][0], y: yOf(move) - anchors[facing][1] };
}

/** The reverse, with the spin that the piece has. */
export function moveFor({ anchors }: ShapeTable, { facing, x, y }: Omit<Piece, "shape">, spin: Spin): Move {
  return moveOf(x + anchors[facing][0], y + anchors[facing][1], facing, SPINS.indexOf(spin));
}

/** Whether a piece that has yet to be added could drop straight to its place from above `height`. */
export function isStraightDrop(rows: Uint16Array, { masks, heights }: ShapeTable, move: Move, height: number): boolean {
  const facing = facingOf(move);
  let columns = 0;
  for (let y = yOf(move), row = 0; y < height; y++, row++) {
    if (row < heights[facing]) columns |= masks[4 * facing + row] << xOf(move);
    if ((rows[y] & columns) !== 0) return false;
  }
  return true;
}

export function masksOf(field: Field): Uint16Array {
  return Uint16Array.from(field, (row) => {
    let mask = 0;
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) mask |= 1 << x;
    return mask;
  });
}

export function heightOf(rows: Uint16Array): number {
  return rows.findLastIndex((row) => row !== 0) + 1;
}

/** The row above a piece's top. */
export function topOf({ heights }: ShapeTable, move: Move): number {
  return yOf(move) + heights[facingOf(move)];
}

/** Adds a piece's blocks, or takes them away again. Returns whether that has filled a line. */
export function toggle(rows: Uint16Array, { masks }: ShapeTable, move: Move): boolean {
  const x = xOf(move);
  const y = yOf(move);
  const at = 4 * facingOf(move);
  // All four rows whatever its height, since a loop's end could not be guessed. Only a full row carries when 1 is added.
  const a = rows[y] ^ (masks[at] << x);
  const b = rows[y + 1] ^ (masks[at + 1] << x);
  const c = rows[y + 2] ^ (masks[at + 2] << x);
  const d = rows[y + 3] ^ (masks[at + 3] << x);
  rows[y] = a;
  rows[y + 1] = b;
  rows[y + 2] = c;
  rows[y + 3] = d;
  return ((a + 1) | (b + 1) | (c + 1) | (d + 1)) > FULL_ROW;
}

/** Removes the full lines under `height`, and returns how many there were. */
export function clearLines(rows: Uint16Array, height: number): number {
  let kept = 0;
  for (let y = 0; y < height; y++) if (rows[y] !== FULL_ROW) rows[kept++] = rows[y];
  for (let y = kept; y < height; y++) rows[y] = 0;
  return height - kept;
}
