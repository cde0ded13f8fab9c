import { type Cell, cellAt, indexOf } from "../../../mines/grid.ts";
import { Mark, type Position } from "../../../mines/position.ts";
import { Frame } from "../../terminal/frame.ts";
import { Pixels } from "../../terminal/pixels.ts";
import { BACKGROUND, BOLD, on, REVERSE } from "../../terminal/style.ts";
import { Kept } from "../../ui/kept.ts";
import { inset } from "../../ui/text.ts";
import { hasShades, Ink, type Look } from "../../ui/theme.ts";
import { bodyOf, hasGaps, type Light, Tiles } from "./tiles.ts";
import { areaOf, isShown, middleOf, type Viewport } from "./viewport.ts";

export interface Painting {
  readonly position: Position;
  readonly cursor: Cell | undefined;
  readonly lights: ReadonlyMap<number, Light>;
}

const BRIGHT = [Ink.noRisk, Ink.lowRisk, Ink.someRisk].map(on);

/** Counted on the screen and not on the board, or every tile would change its shade at each step of a scroll. */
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
  // A hidden tile has nothing to show, so the brackets can stand inside it.
  if (painting.position.cells[index] === Mark.hidden && !painting.lights.has(index) && hasShades(look)) {
    frame.fill(area, " ", on(Ink.cursor));
    frame.text(area.x, middleOf(area)[1], `[${" ".repeat(tile.width - 2)}]`, Ink.ground | BOLD | on(Ink.cursor));
    return;
  }
  const [x, y] = middleOf(area);
  const reach = isGapped ? tile.width >> 1 : tile.width > 4 ? 2 : 1;
  const bracket = (column: number, mark: string) => {
    const under = frame.styles[y * frame.width + column] & (BACKGROUND | REVERSE);
    frame.text(column, y, mark, (BRIGHT.includes(under) ? Ink.darkText : Ink.cursor) | BOLD | under);
  };
  bracket(x - reach, "[");
  bracket(x + reach, "]");
}

function paintCells(position: Position, { top, left, width, height, area, tile }: Viewport, tiles: Tiles): Frame {
  const picture = new Frame(area);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const cell = position.cells[(top + row) * position.width + left + column];
      picture.copy(tiles.plain(cell, isOdd(row, column)), column * tile.width, row * tile.height);
    }
  }
  return picture;
}

/** Most frames move only the cursor or the clock, so the picture of the cells is kept until they or the view change. */
export class BoardPainter {
  readonly #tiles = new Kept<Tiles>();
  readonly #picture = new Kept<Frame>();

  paint(frame: Frame, viewport: Viewport, look: Look, painting: Painting): void {
    const { top, left, width, height, tile, area } = viewport;
    const { position, lights, cursor } = painting;
    const tiles = this.#tiles.of([tile, look], () => new Tiles(tile, look));
    const from = [tiles, position.cells, top, left, width, height];
    frame.copy(
      this.#picture.of(from, () => paintCells(position, viewport, tiles)),
      area.x,
      area.y,
    );
    for (const [index, light] of lights) {
      const cell = cellAt(position, index);
      if (!isShown(viewport, cell)) continue;
      const { x, y } = areaOf(viewport, cell);
      frame.copy(tiles.lit(position.cells[index], isOdd(cell[0] - top, cell[1] - left), light), x, y);
    }
    if (cursor && isShown(viewport, cursor)) paintCursor(frame, viewport, tiles, painting, cursor);
  }
}
