import { type Cell, cellAt, indexOf } from "../../mines/grid.ts";
import { Mark, type Position } from "../../mines/position.ts";
import type { Frame } from "../../terminal/frame.ts";
import { Pixels } from "../../terminal/pixels.ts";
import { BACKGROUND, BOLD, on, REVERSE } from "../../terminal/style.ts";
import { inset } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { bodyOf, hasGaps, type Light, type Tiles } from "./tiles.ts";
import { areaOf, isShown, middleOf, type Viewport } from "./viewport.ts";

export interface Painting {
  readonly position: Position;
  readonly cursor: Cell | undefined;
  readonly lights: ReadonlyMap<number, Light>;
}

const UNDER_CURSOR: Light = { background: Ink.tileLit, ink: Ink.studLit };
const BRIGHT = [Ink.noRisk, Ink.lowRisk, Ink.someRisk].map(on);

function isOdd(row: number, column: number): boolean {
  return (row + column) % 2 === 1;
}

/** A ring in the gaps around the tile, or else brackets. Neither hides what the cell shows. */
function paintCursor(frame: Frame, viewport: Viewport, tiles: Tiles, painting: Painting, cursor: Cell): void {
  const { look, tile } = tiles;
  const area = areaOf(viewport, cursor);
  const isGapped = hasGaps(tile, look);
  if (isGapped && look.colours !== "none") {
    new Pixels(frame, false).outline(inset(bodyOf(area), -1, -1), Ink.cursor);
    return;
  }
  const index = indexOf(painting.position, cursor);
  if (painting.position.cells[index] === Mark.hidden && !painting.lights.has(index) && look.colours !== "none")
    frame.copy(tiles.lit(Mark.hidden, false, UNDER_CURSOR), area.x, area.y);
  const [x, y] = middleOf(area);
  const reach = isGapped ? tile.width >> 1 : tile.width > 4 ? 2 : 1;
  const bracket = (column: number, mark: string) => {
    const under = frame.styles[y * frame.width + column] & (BACKGROUND | REVERSE);
    frame.text(column, y, mark, (BRIGHT.includes(under) ? Ink.darkText : Ink.cursor) | BOLD | under);
  };
  bracket(x - reach, "[");
  bracket(x + reach, "]");
}

export function paintBoard(frame: Frame, viewport: Viewport, tiles: Tiles, painting: Painting): void {
  const { top, left, width, height, tile, area } = viewport;
  const { position, lights, cursor } = painting;
  // This loop is most of the time from a key to its frame.
  for (let row = top, y = area.y; row < top + height; row++, y += tile.height) {
    for (let column = left, x = area.x; column < left + width; column++, x += tile.width) {
      frame.copy(tiles.plain(position.cells[row * position.width + column], isOdd(row, column)), x, y);
    }
  }
  for (const [index, light] of lights) {
    const cell = cellAt(position, index);
    if (!isShown(viewport, cell)) continue;
    const { x, y } = areaOf(viewport, cell);
    frame.copy(tiles.lit(position.cells[index], isOdd(...cell), light), x, y);
  }
  if (cursor && isShown(viewport, cursor)) paintCursor(frame, viewport, tiles, painting, cursor);
}
