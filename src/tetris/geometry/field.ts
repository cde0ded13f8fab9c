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

/** How else people write a gap. */
const GAPS = /[\s_0·-]/g;

export function emptyField(width: number, height: number): Field {
  return Array<string>(height).fill(EMPTY.repeat(width));
}

/** Everything outside the field counts as filled. (REQ_MoveLimit) */
export function isFilled(field: Field, x: number, y: number): boolean {
  return y < 0 || y >= field.length || x < 0 || x >= field[y].length || field[y][x] !== EMPTY;
}

/** Every move, turn and spawn has to pass this. (REQ_BlocksNotOverlap) */
export function fits(field: Field, { shape, facing, x, y }: Piece): boolean {
  return shape.cells[facing].every((offset) => !isFilled(field, x + offset[0], y + offset[1]));
}

export function shifted(field: Field, piece: Piece, dx: number, dy: number): Piece | undefined {
  const next = moved(piece, dx, dy);
  return fits(field, next) ? next : undefined;
}

/** Where the piece stops when pushed one way. */
export function slid(field: Field, piece: Piece, dx: number, dy: number): Piece {
  let last = piece;
  for (let next: Piece | undefined = piece; next; next = shifted(field, last, dx, dy)) last = next;
  return last;
}

/** The piece after a turn with the index of the kick that it took, or `undefined` if no kick fits. */
export function rotated(field: Field, piece: Piece, turn: Turn): { piece: Piece; kick: number } | undefined {
  const rotation = piece.shape.rotations[piece.facing][turn];
  if (!rotation) return undefined;
  for (const [kick, [dx, dy]] of rotation.kicks.entries()) {
    const next = { shape: piece.shape, facing: rotation.to, x: piece.x + dx, y: piece.y + dy };
    if (fits(field, next)) return { piece: next, kick };
  }
  return undefined;
}

/** The shape at the first spawn place that is free or, if none is, overlapping at the first. */
export function spawned(field: Field, shape: Shape): Piece {
  const places = shape.spawns.map((place) => ({ shape, ...place }));
  return places.find((piece) => fits(field, piece)) ?? places[0];
}

export function withBlocks(field: Field, cells: readonly Point[], letter: string): Field {
  const rows = [...field];
  for (const [x, y] of cells) rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1);
  return rows;
}

/**
 * Locks a piece. Full lines go (REQ_LineFull), and the lines above move down whole, leaving empty ones at the top
 * (REQ_BlocksDrop). `cleared` holds the rows that were full, counted before anything moved.
 */
export function placed(field: Field, piece: Piece, keptRows = field.length): { field: Field; cleared: number[] } {
  const rows = withBlocks(
    field,
    cellsOf(piece).filter(([, y]) => y < keptRows),
    piece.shape.name,
  );
  const cleared = [...rows.keys()].filter((y) => !rows[y].includes(EMPTY));
  const kept = rows.filter((row) => row.includes(EMPTY));
  return { field: [...kept, ...emptyField(rows[0].length, cleared.length)], cleared };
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
