import { EMPTY, emptyField, type Field, fits, placed } from "../../tetris/geometry/field.ts";
import { mini } from "../../tetris/rulesets/mini.ts";
import { type Figure, pieceOf } from "./figure.ts";

/** The engine's field behind each screen, kept out of the public class. */
export const fields = new WeakMap<Screen, Field>();

export function fieldOf(screen: Screen): Field {
  return fields.get(screen) ?? emptyField(mini.width, mini.height);
}

/** The blocks that have come to rest. */
export class Screen {
  readonly columns: number = mini.width;
  readonly rows: number = mini.height;

  /** A copy, as `lines[y][x]`: the bottom line first, and `true` for a block. */
  get lines(): boolean[][] {
    return fieldOf(this).map((row) => [...row].map((block) => block !== EMPTY));
  }

  reset(): void {
    fields.delete(this);
  }

  /** Whether the figure lies on a block or beyond an edge. */
  checkOverlap(figure: Figure): boolean {
    return !fits(fieldOf(this), pieceOf(figure));
  }

  /** Leaves the figure's blocks where it is and removes full lines. Returns how many it removed. */
  dropFigure(figure: Figure): number {
    if (this.checkOverlap(figure)) throw new RangeError("the figure overlaps a block or an edge");
    const { field, cleared } = placed(fieldOf(this), pieceOf(figure));
    fields.set(this, field);
    return cleared.length;
  }
}
