import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import type { Field } from "../field.ts";
import { fieldFromRows } from "../field.ts";
import { cellsOf, type Facing, type Piece, type Point, type Shape } from "../piece.ts";
import { modern } from "../rulesets/modern.ts";
import type { Spin } from "../spin.ts";
import type { Button } from "../state.ts";
import { columnsOf, countBits, lockPiece } from "./columns.ts";
import { FULL, MINI, MoveGenerator, PLAIN } from "./generator.ts";
import { DROPS, Routes, STEERING } from "./routes.ts";
import { type ShapeTable, shapeTable } from "./shape-table.ts";

const SPINS = [
  [PLAIN, "none"],
  [MINI, "mini"],
  [FULL, "full"],
] as const;

export function shapeNamed(name: string): Shape {
  const shape = modern.shapes.find((candidate) => candidate.name === name.toUpperCase());
  if (!shape) throw new InputError(`${quote(name)} is not a piece: use I, O, T, L, J, S or Z`);
  return shape;
}

export function pieceAt({ shape, anchors }: ShapeTable, facing: number, x: number, y: number): Piece {
  return { shape, facing: facing as Facing, x: x - anchors[facing][0], y: y - anchors[facing][1] };
}

/** Each set of cells where a shape can rest, once for each spin that it can have there. */
export function restingPlaces(field: Field, shape: Shape, flips: boolean): { piece: Piece; spin: Spin }[] {
  const columns = columnsOf(field);
  const table = shapeTable(shape, columns.length, flips ? [1, 2, 3] : [1, 3]);
  const generator = new MoveGenerator(columns.length);
  generator.search(columns, 0, table);
  const places = [];
  for (let facing = 0; facing < table.facings; facing++) {
    for (let x = 0; table.twin[facing] === facing && x < table.span[facing]; x++) {
      for (let rows = generator.restingRows(facing, x); rows !== 0; rows &= rows - 1) {
        const y = 31 - Math.clz32(rows & -rows);
        const ways = shape.spins ? generator.spinsAt(columns, 0, table, facing, x, y) : PLAIN;
        for (const [way, spin] of SPINS) if (ways & way) places.push({ piece: pieceAt(table, facing, x, y), spin });
      }
    }
  }
  return places;
}

export interface Placement {
  readonly cells: Point[];
  readonly spin: Spin;
  /** Taps that put a new piece there, ending with the hard drop. */
  readonly keys: Button[];
}

/** Where a piece can come to rest under the modern rules. `rows` are the field's lowest, top first. */
export function placements(rows: readonly string[], piece: string, { flips = false } = {}): Placement[] {
  const [field, shape] = [fieldFromRows(rows, modern), shapeNamed(piece)];
  const routes = new Routes(field, shape, [...STEERING, ...(flips ? (["flip"] as const) : []), ...DROPS]);
  return restingPlaces(field, shape, flips).map(({ piece, spin }) => ({
    cells: cellsOf(piece),
    spin,
    keys: [...(routes.to(piece, spin) ?? []), "hardDrop"],
  }));
}

/** Counts the ways to place a queue of pieces in order on the empty field, with no hold and no 180° turn. */
export function perft(queue: string): number {
  const { width } = modern;
  const tables = [...queue].map((name) => shapeTable(shapeNamed(name), width, [1, 3]));
  const generators = tables.map(() => new MoveGenerator(width));
  const columns = new Int32Array(width * tables.length);
  const count = (depth: number): number => {
    const table = tables[depth];
    const generator = generators[depth];
    const at = depth * width;
    let nodes = 0;
    generator.search(columns, at, table);
    for (let facing = 0; facing < table.facings; facing++) {
      for (let x = 0; table.twin[facing] === facing && x < table.span[facing]; x++) {
        let rows = generator.restingRows(facing, x);
        if (depth === tables.length - 1) nodes += countBits(rows);
        for (; depth < tables.length - 1 && rows !== 0; rows &= rows - 1) {
          for (let column = at; column < at + width; column++) columns[column + width] = columns[column];
          lockPiece(columns, at + width, width, table, facing, x, 31 - Math.clz32(rows & -rows));
          nodes += count(depth + 1);
        }
      }
    }
    return nodes;
  };
  return tables.length > 0 ? count(0) : 1;
}
