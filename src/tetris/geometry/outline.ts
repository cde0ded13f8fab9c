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

export function outlineOf(piece: Piece, role: Outline["role"]): Outline {
  return { piece: piece.shape.name, cells: cellsOf(piece), role };
}
