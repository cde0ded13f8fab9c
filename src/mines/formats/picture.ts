import type { Grid } from "../grid.ts";
import type { Position } from "../position.ts";

/** Indexed by what a cell shows: 0 to 8, then each `Mark`. */
const SYMBOLS = " 12345678#F?**X";

export interface Window extends Grid {
  readonly top: number;
  readonly left: number;
}

/** A grid of short texts under its column numbers and beside its row numbers, counted from 1. */
export function numberedGrid(window: Window, textAt: (row: number, column: number) => string, least = 1): string {
  const { top, left, width, height } = window;
  const margin = String(top + height).length;
  const pitch = Math.max(String(left + width).length, least) + 1;
  const across = (text: (column: number) => string) =>
    Array.from({ length: width }, (_, offset) => text(left + offset).padStart(pitch)).join("");
  const lines = [`${" ".repeat(margin + 2)}${across((column) => String(column + 1))}`];
  for (let row = top; row < top + height; row++) {
    lines.push(`${String(row + 1).padStart(margin)} |${across((column) => textAt(row, column))} |`);
  }
  return lines.join("\n");
}

/** The picture of line mode: `#` hidden, a space for empty, digits, `F` a flag, `*` a mine, `X` a wrong flag. */
export function formatPicture(position: Position, window: Window = { ...position, top: 0, left: 0 }): string {
  return numberedGrid(window, (row, column) => SYMBOLS[position.cells[row * position.width + column]]);
}
