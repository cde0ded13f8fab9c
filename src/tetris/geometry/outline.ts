import { type Field, placed } from "./field.ts";
import { cellsOf, type Piece, type Point } from "./piece.ts";

/** Cells that are marked on a field. A piece that comes after a clear may have its cells in rows that are apart. */
export interface Outline {
  /** The letter of its piece. */
  readonly piece: string;
  readonly cells: readonly Point[];
  /** A step of a plan, where a piece really went, a part of a shape to build, or where the editor paints. */
  readonly role: "plan" | "played" | "guide" | "cursor";
  /** Its place in a plan, from 1. */
  readonly step?: number;
}

/** A guide may fill the field's floor, so it gives way to a ghost that is not exactly on it. */
export function aroundGhost(outline: Outline, ghost: Piece | undefined): Outline {
  if (outline.role !== "guide" || !ghost) return outline;
  const under = cellsOf(ghost).map(String);
  const cells = outline.cells.filter((cell) => !under.includes(String(cell)));
  return cells.length > 0 ? { ...outline, cells } : outline;
}

export function outlineOf(piece: Piece, role: Outline["role"]): Outline {
  return { piece: piece.shape.name, cells: cellsOf(piece), role };
}

/** Pieces that are placed one after another, all on the field as it is now: rows that they clear stay in the picture. */
export function outlinesOf(start: Field, line: readonly Piece[]): Outline[] {
  let field = start;
  const rows = Array.from({ length: 2 * start.length }, (_, y) => y);
  return line.map((piece, at) => {
    const cells = cellsOf(piece).map(([x, y]): Point => [x, rows[y]]);
    const after = placed(field, piece);
    field = after.field;
    for (const y of after.cleared.toReversed()) rows.splice(y, 1);
    return { piece: piece.shape.name, cells, role: "plan", step: at + 1 };
  });
}
