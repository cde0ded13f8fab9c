// Looking ahead from a view. Rows count from the bottom here, as they do in `view.field`.
import { InputError } from "../../core/errors.ts";
import { type Clear, clearOf, runAfter } from "../engine/clear.ts";
import { type Field, GARBAGE, isFilled, removeFullRows, withBlocks } from "../geometry/field.ts";
import { type Placement, placementsOfShape } from "../moves/placements.ts";
import { modern, shapeNamed } from "../rulesets/modern.ts";
import type { TetrisView } from "../state.ts";

export interface Move extends Placement {
  /** The letter of the piece that is placed. */
  readonly piece: string;
}

/** The part of a view that a move changes. */
export type Stack = Pick<TetrisView, "field" | "streak" | "chain">;

/** Only the modern rules have a field of this size. */
export function isStandard(field: Field): boolean {
  return field.length === modern.height && field.every((row) => row.length === modern.width);
}

function fieldOf(view: Pick<Stack, "field">): Field {
  if (!Array.isArray(view.field)) throw new InputError('give a view, or another object with a "field"');
  if (!isStandard(view.field))
    throw new InputError(`"field" must be the standard one, ${modern.height} rows of ${modern.width} cells`);
  return view.field;
}

/** Where a new piece can come to rest on a view's field. */
export function movesOn(view: Pick<Stack, "field">, piece: string, { flips = false } = {}): Move[] {
  const field = fieldOf(view);
  const shape = shapeNamed(piece);
  return placementsOfShape(field, shape, flips).map((placement) => ({ piece: shape.name, ...placement }));
}

/** The stack after a move has locked, and its clear. Whether keys can reach the place is not checked. */
export function applyMove(
  view: Stack,
  { piece, cells, spin }: Pick<Placement, "cells" | "spin"> & { readonly piece?: string },
): Stack & { readonly clear: Clear } {
  const before = fieldOf(view);
  const taken = cells.find(([x, y]) => !Number.isInteger(x) || !Number.isInteger(y) || isFilled(before, x, y));
  if (taken) throw new InputError(`"cells" has [${taken.join(", ")}], which is not an empty cell of the field`);
  if (cells.length !== 4) throw new InputError(`"cells" must be the four of a piece, not ${cells.length}`);
  const field = withBlocks(before, cells, piece === undefined ? GARBAGE : shapeNamed(piece).name);
  const cleared = removeFullRows(field);
  const clear = clearOf(view, cleared.length, spin, field);
  return { field, ...runAfter(view, clear), clear };
}
