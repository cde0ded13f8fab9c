import { EMPTY, type Field, fieldFromRows, withBlocks } from "../geometry/field.ts";
import { cellsOf, type Point } from "../geometry/piece.ts";
import type { Spin } from "../geometry/spin.ts";
import { restingPlaces } from "../moves/placements.ts";
import { modern, shapeNamed } from "../rulesets/modern.ts";
import { keyOf, type Part } from "./opener.ts";

/** Room for a field's worth of blocks above the lines that the longest opener clears. */
const HEIGHT = 80;

const isFull = (row: string) => !row.includes(EMPTY);

interface Place {
  /** Counted as a part's are. */
  readonly cells: readonly Point[];
  readonly spin: Spin;
}

/** Blocks whose full lines are kept in their place, so that parts can be added in any order. */
export class Stack {
  /** The bottom one first. */
  readonly rows: Field;
  /** As the player sees it, with the full lines gone. */
  readonly field: Field;
  /** For each row of the field, which of `rows` it is. */
  readonly #heights: number[] = [];
  readonly #places = new Map<string, readonly Place[]>();

  private constructor(rows: Field) {
    this.rows = rows;
    for (let y = 0; y < rows.length && this.#heights.length < modern.height; y++)
      if (!isFull(rows[y])) this.#heights.push(y);
    this.field = this.#heights.map((y) => rows[y]);
  }

  /** From the lowest rows, top first. */
  static of(rows: readonly string[]): Stack {
    return new Stack(fieldFromRows(rows, { width: modern.width, height: HEIGHT }));
  }

  get lines(): number {
    return this.rows.filter(isFull).length;
  }

  with(...parts: readonly Pick<Part, "piece" | "cells">[]): Stack {
    return new Stack(parts.reduce((rows, { cells, piece }) => withBlocks(rows, cells, piece), this.rows));
  }

  /** Cells of the field, counted as a part's are. */
  lifted(cells: readonly Point[]): Point[] {
    return cells.map(([x, y]) => [x, this.#heights[y]]);
  }

  /** Where keys can bring a piece to rest. */
  places(piece: string): readonly Place[] {
    const places =
      this.#places.get(piece) ??
      restingPlaces(this.field, shapeNamed(piece), true).map((place) => ({
        cells: this.lifted(cellsOf(place.piece)),
        spin: place.spin,
      }));
    this.#places.set(piece, places);
    return places;
  }

  /** The lines that a part would clear, if it can be spun in now. Otherwise 0. */
  spinOf(part: Pick<Part, "piece" | "cells">): number {
    return this.#spinsAt(part).includes("full") ? this.with(part).lines - this.lines : 0;
  }

  /** Whether a part can go in now, as it is meant to. */
  takes(part: Part): boolean {
    const rests = part.cells.some(([x, y]) => y === 0 || this.rows[y - 1][x] !== EMPTY);
    return rests && (part.spin ? this.spinOf(part) === part.spin : this.#spinsAt(part).length > 0);
  }

  /** Whether there are blocks over a part, so that it has to be tucked or turned in. */
  covers({ cells }: Part): boolean {
    return cells.some(([x, y]) => this.field.some((row, at) => this.#heights[at] > y && row[x] !== EMPTY));
  }

  #spinsAt({ piece, cells }: Pick<Part, "piece" | "cells">): Spin[] {
    const [[x, y], key] = [cells[0], keyOf(cells)];
    return this.places(piece)
      .filter((place) => place.cells.some((cell) => cell[0] === x && cell[1] === y) && keyOf(place.cells) === key)
      .map(({ spin }) => spin);
  }
}
