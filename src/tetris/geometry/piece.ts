/** `[x, y]`, with x to the right and y up. */
export type Point = readonly [x: number, y: number];

/** North, east, south, west: the number of clockwise turns from the shape as defined. */
export type Facing = 0 | 1 | 2 | 3;

/** Quarter turns clockwise, so 3 is one turn anticlockwise. */
export type Turn = 1 | 2 | 3;

/** Where a turn leads: the new facing, and the moves of the centre to try in order. */
export interface Rotation {
  readonly to: Facing;
  readonly kicks: readonly Point[];
}

export interface Shape {
  /** The letter that stands for it in the queue and on the field. */
  readonly name: string;
  /** Offsets from the centre, for each facing. */
  readonly cells: readonly (readonly Point[])[];
  /** By facing and then by turn. A turn with no entry is refused. */
  readonly rotations: readonly Partial<Record<Turn, Rotation>>[];
  /** The places to enter the field, in order of preference. */
  readonly spawns: readonly Omit<Piece, "shape">[];
  /** Whether turning it into a corner counts as a spin. */
  readonly spins?: boolean;
  /** What any other turn counts as, if it leaves the piece unable to move. */
  readonly wedged?: "none" | "mini" | "full";
}

export interface Piece {
  readonly shape: Shape;
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
}

export const FACINGS = [0, 1, 2, 3] as const;

export function turned(facing: Facing, turn: Turn): Facing {
  return ((facing + turn) % 4) as Facing;
}

/** The offsets in each of the four facings. */
export function allFacings(north: readonly Point[]): Point[][] {
  const facings = [[...north]];
  // `-x` would turn a 0 into -0.
  while (facings.length < 4) facings.push(facings[facings.length - 1].map(([x, y]) => [y, 0 - x]));
  return facings;
}

/** A rotation table with no kicks, that steps through `cycle` clockwise and back through it anticlockwise. */
export function plainRotations(cycle: readonly Facing[]): Shape["rotations"] {
  return FACINGS.map((facing) => {
    const place = cycle.indexOf(facing);
    const step = (by: number): Rotation => ({ to: cycle[(place + by) % cycle.length], kicks: [[0, 0]] });
    return place < 0 ? {} : { 1: step(1), 3: step(cycle.length - 1) };
  });
}

export function cellsOf({ shape, facing, x, y }: Piece): Point[] {
  return shape.cells[facing].map(([dx, dy]) => [x + dx, y + dy]);
}

/** More columns than a field has, with room for a piece that reaches over both walls. */
const STRIDE = 64;

/** A different number for each point on or near a field. */
export function pointKey(x: number, y: number): number {
  return y * STRIDE + x;
}

/** The same for any two pieces that cover the same cells. */
export function cellsKey({ shape, facing, x, y }: Piece): string {
  const keys = shape.cells[facing].map((offset) => pointKey(x + offset[0], y + offset[1]));
  return keys.sort((a, b) => a - b).join();
}

export function moved({ shape, facing, x, y }: Piece, dx: number, dy: number): Piece {
  return { shape, facing, x: x + dx, y: y + dy };
}

export function lowestRow(piece: Piece): number {
  const cells = piece.shape.cells[piece.facing];
  let lowest = cells[0][1];
  for (let at = 1; at < cells.length; at++) lowest = Math.min(lowest, cells[at][1]);
  return piece.y + lowest;
}
