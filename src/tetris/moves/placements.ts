import { InputError } from "../../core/errors.ts";
import type { Field } from "../geometry/field.ts";
import { EMPTY, fieldFromRows, isEmptyRow } from "../geometry/field.ts";
import { cellsOf, type Piece, type Point, type Shape } from "../geometry/piece.ts";
import type { Spin } from "../geometry/spin.ts";
import { pieceRulesOf, standardShapes } from "../geometry/srs.ts";
import { modern, shapeNamed } from "../rulesets/modern.ts";
import type { Button } from "../state.ts";
import { generatorPool, MOST_MOVES } from "./generator.ts";
import { DROPS, Routes, STEERING } from "./routes.ts";
import { heightOf, masksOf, pieceOf, SPINS, spinOf } from "./rows.ts";

const TOWERING = 27;

const generatorFor = generatorPool();

export function routesOn(field: Field, start: Shape | Piece, flips: boolean): Routes {
  return new Routes(field, start, [...STEERING, ...(flips ? (["flip"] as const) : []), ...DROPS]);
}

/** Each set of cells where a shape can rest, once for each spin that it can have there. */
export function restingPlaces(field: Field, given: Shape, flips: boolean): { piece: Piece; spin: Spin }[] {
  const rules = pieceRulesOf(given);
  // The generator has the standard field only, and not the rows that a piece could climb to on a towering stack.
  if (!rules || !field.slice(TOWERING).every(isEmptyRow)) return routesOn(field, given, flips).all();
  const shapes = standardShapes(rules);
  const shape = shapes.indexOf(given);
  const generator = generatorFor(shapes, flips);
  const moves = new Int32Array(MOST_MOVES);
  generator.rows.set(masksOf(field));
  const end = generator.list(shape, heightOf(generator.rows), moves, 0);
  return Array.from(moves.subarray(0, end), (move) => ({
    piece: pieceOf(generator.tables[shape], move),
    spin: SPINS[spinOf(move)],
  }));
}

export interface Placement {
  readonly cells: Point[];
  readonly spin: Spin;
  /** Taps that put a new piece there, ending with the hard drop. */
  readonly keys: Button[];
}

export function placementsOfShape(field: Field, shape: Shape, flips: boolean): Placement[] {
  const routes = routesOn(field, shape, flips);
  return restingPlaces(field, shape, flips).map(({ piece, spin }) => ({
    cells: cellsOf(piece),
    spin,
    keys: [...(routes.to(piece, spin) ?? []), "hardDrop"],
  }));
}

/** Where a piece can come to rest under the modern rules. `rows` are the field's lowest, top first, so never a `view.field`. */
export function placements(rows: readonly string[], piece: string, { flips = false } = {}): Placement[] {
  const field = fieldFromRows(rows, modern);
  const shape = shapeNamed(piece);
  // Any unknown mark is a block, so a full row of such marks most likely has its gaps written in another way.
  const full = rows.findIndex((row, at) => /[^IOTLJSZX#1]/.test(row) && !field[rows.length - 1 - at].includes(EMPTY));
  if (full >= 0) throw new InputError(`row ${full + 1} has no gap: write an empty cell as "."`);
  return placementsOfShape(field, shape, flips);
}
