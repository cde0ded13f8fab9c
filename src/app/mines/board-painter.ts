import { type Cell, cellAt, contains, indexOf } from "../../mines/grid.ts";
import { isOpen, Mark, type Position } from "../../mines/position.ts";
import type { Frame } from "../../terminal/frame.ts";
import { BOLD, on, REVERSE } from "../../terminal/style.ts";
import { Ink, type Look } from "../ui/theme.ts";
import { centreOf, isShown, type Viewport } from "./viewport.ts";

/** Draws a cell in another way than its content asks: a start mark, a hint, a chance. */
export interface Light {
  /** What a hidden cell shows instead. Three characters fit a large cell, and one a small one. */
  readonly text?: string;
  readonly largeText?: string;
  readonly background?: number;
  readonly ink?: number;
}

export interface Painting {
  readonly position: Position;
  readonly cursor: Cell | undefined;
  readonly lights: ReadonlyMap<number, Light>;
}

const GROUND = on(Ink.ground);
const NUMBERS = [Ink.tile, Ink.n1, Ink.n2, Ink.n3, Ink.n4, Ink.n5, Ink.n6, Ink.n7, Ink.n8];

/** By what a cell shows: 0 to 8, then each `Mark`. */
const glyphsOf = ({ unicode }: Look) => (unicode ? " 12345678■⚑?✱@✗" : " 12345678#F?*@X");
const INKS = [...NUMBERS, Ink.tile, Ink.flag, Ink.tileText, Ink.tileText, Ink.tileText, Ink.n3].map(
  (ink, cell) => ink | (cell === Mark.hidden ? 0 : BOLD),
);

/** By which quarters are tile: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟";

function isTile(cell: number): boolean {
  return !isOpen(cell) && cell !== Mark.hit && cell !== Mark.mine;
}

/** Tiles reach to the middle of the seams around them, and a thin line parts two that touch. */
function paintSeams(frame: Frame, viewport: Viewport, { cells, width, height }: Position): void {
  const tileAt = (row: number, column: number) =>
    Number(row >= 0 && row < height && column >= 0 && column < width && isTile(cells[row * width + column]));
  const seam = (x: number, y: number, quarters: number, line: string) => {
    if (quarters === 15) frame.text(x, y, line, Ink.ground | on(Ink.tile));
    else if (quarters > 0) frame.text(x, y, QUARTERS[quarters].repeat(line.length), Ink.tile | GROUND);
  };
  for (let row = 0; row <= height; row++) {
    for (let column = 0; column <= width; column++) {
      const [x, y] = centreOf(viewport, row, column);
      const [here, above, before] = [tileAt(row, column), tileAt(row - 1, column), tileAt(row, column - 1)];
      seam(x - 2, y - 1, tileAt(row - 1, column - 1) + 2 * above + 4 * before + 8 * here, "┼");
      seam(x - 1, y - 1, 3 * above + 12 * here, "───");
      seam(x - 2, y, 5 * before + 10 * here, "│");
    }
  }
}

/** A cell that is lit, hit or under the cursor, or any cell of a large board. */
function paintCell(
  frame: Frame,
  viewport: Viewport,
  look: Look,
  { position, lights, cursor }: Painting,
  index: number,
): void {
  const { isLarge } = viewport;
  const [row, column] = cellAt(position, index);
  if (!isShown(viewport, [row, column])) return;
  const [x, y] = centreOf(viewport, row, column);
  const cell = position.cells[index];
  const lit = lights.get(index);
  const tint = cell === Mark.hit ? Ink.blast : lit?.background;
  const unlit = isLarge && isTile(cell) ? on(Ink.tile) : GROUND;
  const background = tint ? (look.colours === "none" ? REVERSE : on(tint)) : unlit;
  const note = cell === Mark.hidden ? (isLarge ? (lit?.largeText ?? lit?.text ?? " ") : lit?.text) : undefined;
  const text = note ?? glyphsOf(look)[cell];
  const style = (lit?.ink ?? (tint || note ? Ink.tileText | BOLD : INKS[cell])) | background;
  if (isLarge) frame.text(x - 1, y, text.padStart(2).padEnd(3), style);
  else frame.text(x, y, text, style);
  if (cursor?.[0] !== row || cursor[1] !== column) return;
  const reach = text.length > 1 ? 2 : 1;
  const cursorStyle = Ink.cursor | BOLD | (isLarge && reach === 1 ? background : GROUND);
  frame.text(x - reach, y, "[", cursorStyle);
  frame.text(x + reach, y, "]", cursorStyle);
}

export function paintBoard(frame: Frame, viewport: Viewport, look: Look, painting: Painting): void {
  const { top, left, width, height, isLarge, area } = viewport;
  const { position, lights, cursor } = painting;
  const glyphs = glyphsOf(look);
  frame.fill(area, " ", GROUND);
  if (isLarge) paintSeams(frame, viewport, position);
  for (let row = 0; row < height; row++) {
    const first = (top + row) * position.width + left;
    for (let column = 0; column < width; column++) {
      const cell = position.cells[first + column];
      // Nearly every cell is plain, and this loop is most of the time from a key to its frame.
      if (isLarge || cell === Mark.hit) paintCell(frame, viewport, look, painting, first + column);
      else frame.put(area.x + 1 + 2 * column, area.y + row, glyphs.charCodeAt(cell), INKS[cell] | GROUND);
    }
  }
  for (const index of lights.keys()) paintCell(frame, viewport, look, painting, index);
  if (cursor && contains(position, cursor)) paintCell(frame, viewport, look, painting, indexOf(position, cursor));
}
