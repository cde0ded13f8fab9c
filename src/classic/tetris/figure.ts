import { cellsOf, moved, type Piece, type Point } from "../../tetris/geometry/piece.ts";
import { FIGURES } from "../../tetris/rulesets/mini.ts";

export const FigureType = { Square: "Square", BigSquare: "BigSquare", Bar: "Bar", BarT: "BarT" } as const;
export type FigureType = keyof typeof FigureType;

export function shapeOf(type: FigureType): Piece["shape"] {
  if (!Object.hasOwn(FIGURES, type)) throw new RangeError(`there is no figure named "${type}"`);
  return FIGURES[type];
}

/** The engine's piece behind each figure, kept out of the public class. */
const pieces = new WeakMap<Figure, Piece>();

export function pieceOf(figure: Figure): Piece {
  return pieces.get(figure) as Piece;
}

export function figureOf(piece: Piece): Figure {
  const figure = new Figure(Object.values(FigureType).find((type) => FIGURES[type] === piece.shape) as FigureType);
  pieces.set(figure, piece);
  return figure;
}

/** A figure at a place. It moves freely: `Screen.checkOverlap` says whether the place is allowed. */
export class Figure {
  readonly type: FigureType;

  /** The figure as it appears, at the top centre. */
  constructor(type: FigureType) {
    const shape = shapeOf(type);
    this.type = type;
    pieces.set(this, { shape, ...shape.spawns[0] });
  }

  /** `[x, y]` of each block, from the bottom left of the screen. */
  get blocks(): Point[] {
    return cellsOf(pieceOf(this));
  }

  /** Turns a quarter: "right" is clockwise. */
  rotate(direction: "left" | "right"): this {
    if (direction !== "left" && direction !== "right") throw new RangeError('a figure turns "left" or "right"');
    const piece = pieceOf(this);
    const facing = piece.shape.rotations[piece.facing][direction === "left" ? 3 : 1]?.to ?? piece.facing;
    pieces.set(this, { ...piece, facing });
    return this;
  }

  /** Moves by whole blocks; y points up, so down is `translate(0, -1)`. */
  translate(dx: number, dy: number): this {
    if (!Number.isInteger(dx) || !Number.isInteger(dy)) throw new RangeError("a figure moves by whole blocks");
    pieces.set(this, moved(pieceOf(this), dx, dy));
    return this;
  }
}
