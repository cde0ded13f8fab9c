import type { Window } from "../../mines/formats/picture.ts";
import { type Cell, contains, type Grid } from "../../mines/grid.ts";
import type { Area, Extent } from "../../terminal/frame.ts";

/** How near the cursor may come to an edge before the board scrolls. */
const MARGIN = 2;

/** Which cells are on screen, and where. Between cells, and around them, runs a seam one column wide. */
export interface Viewport extends Window {
  /** Cells are 4 by 2 characters with seams between the rows too, instead of 2 by 1. */
  readonly isLarge: boolean;
  readonly area: Area;
}

export function extentOf({ width, height }: Grid, isLarge: boolean): Extent {
  return isLarge ? { width: 4 * width + 1, height: 2 * height + 1 } : { width: 2 * width + 1, height };
}

/** The first row or column to show, moved as little as will keep `focus` in sight. */
export function scrolled(first: number, shown: number, total: number, focus: number | undefined): number {
  const margin = Math.min(MARGIN, (shown - 1) >> 1);
  const wanted = focus === undefined ? first : Math.max(focus + margin - shown + 1, Math.min(first, focus - margin));
  return Math.max(0, Math.min(wanted, total - shown));
}

/** The column and row of the character in the middle of a cell. */
export function centreOf({ area, isLarge, top, left }: Viewport, row: number, column: number): [x: number, y: number] {
  if (isLarge) return [area.x + 2 + 4 * (column - left), area.y + 1 + 2 * (row - top)];
  return [area.x + 1 + 2 * (column - left), area.y + row - top];
}

/** The cell under the pointer. A small cell takes in the gap after it; between large cells, the lines are no cell's. */
export function cellUnder(
  { area, isLarge, top, left, width, height }: Viewport,
  x: number,
  y: number,
): Cell | undefined {
  if (isLarge && ((x - area.x) % 4 === 0 || (y - area.y) % 2 === 0)) return undefined;
  const column = Math.floor((x - area.x - 1) / (isLarge ? 4 : 2));
  const row = isLarge ? Math.floor((y - area.y - 1) / 2) : y - area.y;
  return column >= 0 && column < width && row >= 0 && row < height ? [top + row, left + column] : undefined;
}

export function isShown(viewport: Viewport, [row, column]: Cell): boolean {
  return contains(viewport, [row - viewport.top, column - viewport.left]);
}
