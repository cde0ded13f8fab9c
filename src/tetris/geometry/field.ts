import { InputError } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { cellsOf, moved, type Piece, type Point, type Shape, type Turn } from "./piece.ts";

/**
 * The locked blocks: one string for each line, the bottom line first. A block is the letter of the piece that it came
 * from, and `.` is a gap. (REQ_LineOfBlocks)
 */
export type Field = readonly string[];

export const EMPTY = ".";
export const GARBAGE = "X";

const EMPTY_CODE = EMPTY.charCodeAt(0);

/** How else people write a gap. */
const GAPS = /[\s_0·-]/g;

export function emptyField(width: number, height: number): Field {
  // The spread makes it the same kind of array, to V8, as every other field.
  return [...Array<string>(height).fill(EMPTY.repeat(width))];
}

/** Everything outside the field counts as filled. (REQ_MoveLimit) */
export function isFilled(field: Field, x: number, y: number): boolean {
  return y < 0 || y >= field.length || x < 0 || x >= field[y].length || field[y].charCodeAt(x) !== EMPTY_CODE;
}

/** Every move, turn and spawn has to pass this. `dx` and `dy` move the piece first. (REQ_BlocksNotOverlap) */
export function fits(field: Field, piece: Piece, dx = 0, dy = 0): boolean {
  const cells = piece.shape.cells[piece.facing];
  const x = piece.x + dx;
  const y = piece.y + dy;
  // This is the engine's hottest loop, and until V8 has optimised it an iterator would cost more than the test.
  for (let at = 0; at < cells.length; at++) if (isFilled(field, x + cells[at][0], y + cells[at][1])) return false;
  return true;
}

export function shifted(field: Field, piece: Piece, dx: number, dy: number): Piece | undefined {
  return fits(field, piece, dx, dy) ? moved(piece, dx, dy) : undefined;
}

/** Where the piece stops when pushed one way. If it cannot move, that is the very same object. */
export function slid(field: Field, piece: Piece, dx: number, dy: number): Piece {
  let steps = 0;
  while (fits(field, piece, (steps + 1) * dx, (steps + 1) * dy)) steps++;
  return steps === 0 ? piece : moved(piece, steps * dx, steps * dy);
}

/** Where to draw a piece if only so many rows are shown: as much lower as shows it whole, if it is free to fall there. */
export function inSight(field: Field, piece: Piece, rows: number): Piece {
  const hidden = 1 + Math.max(...cellsOf(piece).map(([, y]) => y)) - rows;
  return hidden > 0 ? moved(piece, 0, -freeRows(field, piece, hidden)) : piece;
}

/** How far the piece could fall, up to `most` rows. It looks down each block's column, which is quicker than `slid`. */
export function freeRows(field: Field, piece: Piece, most: number): number {
  if (!fits(field, piece, 0, -1)) return 0;
  const cells = piece.shape.cells[piece.facing];
  let least = most;
  for (let at = 0; at < cells.length; at++) {
    const x = piece.x + cells[at][0];
    const y = piece.y + cells[at][1];
    let rows = 1;
    while (rows < least && rows < y && field[y - rows - 1].charCodeAt(x) === EMPTY_CODE) rows++;
    least = rows;
  }
  return least;
}

/** The piece after a turn with the index of the kick that it took, or `undefined` if no kick fits. */
export function rotated(field: Field, piece: Piece, turn: Turn): { piece: Piece; kick: number } | undefined {
  const rotation = piece.shape.rotations[piece.facing][turn];
  if (!rotation) return undefined;
  const unkicked = { shape: piece.shape, facing: rotation.to, x: piece.x, y: piece.y };
  const { kicks } = rotation;
  const kick = kicks.findIndex((move) => fits(field, unkicked, move[0], move[1]));
  return kick < 0 ? undefined : { piece: moved(unkicked, kicks[kick][0], kicks[kick][1]), kick };
}

/** The shape at the first spawn place that is free or, if none is, overlapping at the first. */
export function spawned(field: Field, shape: Shape): Piece {
  for (const { facing, x, y } of shape.spawns) {
    const piece = { shape, facing, x, y };
    if (fits(field, piece)) return piece;
  }
  return { shape, ...shape.spawns[0] };
}

/** The same, but a piece that `climbs` enters as much higher as it has to. */
export function entering(field: Field, shape: Shape, climbs: boolean): Piece {
  const piece = spawned(field, shape);
  if (!climbs) return piece;
  for (let rows = 0; piece.y + rows < field.length; rows++)
    if (fits(field, piece, 0, rows)) return moved(piece, 0, rows);
  return piece;
}

function withBlock(row: string, x: number, letter: string): string {
  return row.slice(0, x) + letter + row.slice(x + 1);
}

export function withBlocks(field: Field, cells: readonly Point[], letter: string): string[] {
  const rows = [...field];
  for (const [x, y] of cells) rows[y] = withBlock(rows[y], x, letter);
  return rows;
}

/**
 * Full lines go (REQ_LineFull), and the lines above move down whole, leaving empty ones at the top (REQ_BlocksDrop).
 * It changes `rows`, and returns those that were full, counted before anything moved.
 */
export function removeFullRows(rows: string[]): number[] {
  const full: number[] = [];
  for (let y = 0; y < rows.length; y++)
    if (rows[y].charCodeAt(0) !== EMPTY_CODE && !rows[y].includes(EMPTY)) full.push(y);
  for (let at = full.length - 1; at >= 0; at--) {
    rows.push(EMPTY.repeat(rows[0].length));
    rows.splice(full[at], 1);
  }
  return full;
}

/** Locks a piece, less any blocks above `keptRows`. `cleared` holds the rows that were full. */
export function placed(field: Field, piece: Piece, keptRows = field.length): { field: Field; cleared: number[] } {
  const rows = field.slice();
  for (const offset of piece.shape.cells[piece.facing]) {
    const y = piece.y + offset[1];
    if (y < keptRows) rows[y] = withBlock(rows[y], piece.x + offset[0], piece.shape.name);
  }
  const cleared = removeFullRows(rows);
  return { field: rows, cleared };
}

export function isEmptyRow(row: string): boolean {
  return !/[^.]/.test(row);
}

/** A field from its lowest rows, top first, as people write them. A letter that is no piece's is garbage. */
export function fieldFromRows(rows: readonly string[], { width, height }: { width: number; height: number }): Field {
  if (rows.length > height) throw new InputError(`a field has at most ${height} rows, not ${rows.length}`);
  const lines = rows.map((row, index) => {
    if (row.length !== width) throw new InputError(`row ${index + 1} has ${plural(row.length, "cell")}, not ${width}`);
    return row.replace(GAPS, EMPTY).replace(/[^.IOTLJSZ]/g, GARBAGE);
  });
  return [...lines.reverse(), ...emptyField(width, height - rows.length)];
}

/** The reverse: the rows up to the highest block, top first. */
export function rowsOf(field: Field): string[] {
  return field.slice(0, field.findLastIndex((row) => !isEmptyRow(row)) + 1).reverse();
}
