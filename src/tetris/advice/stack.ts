// What a player sees in a stack, for saying why one move is better than another.
import { EMPTY, type Field, GARBAGE, placed } from "../geometry/field.ts";
import { restingPlaces } from "../moves/placements.ts";
import { HEIGHT, WIDTH } from "../moves/rows.ts";
import { shapeNamed } from "../rulesets/modern.ts";

export interface Stack {
  readonly height: number;
  readonly holes: number;
  /** Rows that lack one block, which a piece could drop straight into. */
  readonly readyRows: number;
  /** The blocks over the gap of the highest row of garbage, and over that of the next one that has another gap. */
  readonly overGarbage: readonly [number, number];
  /** The most lines that a T-spin would clear at once. */
  readonly slot: number;
  /** The depths of the columns that are so far below both neighbours that only an I fits, the deepest first. */
  readonly pits: readonly number[];
  /** The steps along the surface, added up, without the lowest column. */
  readonly roughness: number;
}

const COLUMNS = Array.from({ length: WIDTH }, (_, x) => x);
const PIT_DEPTH = 3;

function slotIn(field: Field): number {
  const spins = restingPlaces(field, shapeNamed("T"), false).filter(({ spin }) => spin === "full");
  return Math.max(0, ...spins.map(({ piece }) => placed(field, piece).cleared.length));
}

const heightsOf = (field: Field) => COLUMNS.map((x) => field.findLastIndex((row) => row[x] !== EMPTY) + 1);
const gapsIn = (row: string) => COLUMNS.filter((x) => row[x] === EMPTY);
const isGarbage = (row: string) => row.includes(GARBAGE) && gapsIn(row).length === 1;

/** Gaps with a block somewhere above them, but for those that garbage came with. */
export function holesIn(field: Field): number {
  const heights = heightsOf(field);
  const rows = field.slice(0, Math.max(...heights));
  return rows.flatMap((row, y) => (isGarbage(row) ? [] : gapsIn(row).filter((x) => heights[x] > y))).length;
}

export function stackOf(field: Field): Stack {
  const heights = heightsOf(field);
  const rows = field.slice(0, Math.max(...heights));
  const garbage = [...rows.keys()].filter((y) => isGarbage(rows[y])).reverse();
  const gapOf = (y: number) => rows[y].indexOf(EMPTY);
  const over = (y: number | undefined) =>
    y === undefined ? 0 : rows.slice(y).filter((row) => row[gapOf(y)] !== EMPTY).length;
  const surface = heights.toSpliced(heights.indexOf(Math.min(...heights)), 1);
  return {
    height: rows.length,
    holes: holesIn(field),
    readyRows: rows.filter((row, y) => gapsIn(row).length === 1 && heights[gapOf(y)] <= y).length,
    overGarbage: [over(garbage[0]), over(garbage.find((y) => gapOf(y) !== gapOf(garbage[0])))],
    slot: field.length === HEIGHT ? slotIn(field) : 0,
    pits: heights
      .map((own, x) => Math.min(heights[x - 1] ?? HEIGHT, heights[x + 1] ?? HEIGHT) - own)
      .filter((depth) => depth >= PIT_DEPTH)
      .sort((a, b) => b - a),
    roughness: surface.slice(1).reduce((sum, own, at) => sum + Math.abs(own - surface[at]), 0),
  };
}
