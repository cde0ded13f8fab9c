import { FACINGS, type Facing, type Point, type Shape, type Turn } from "../geometry/piece.ts";

/** The rows from one facing's masks to the next, in the kernel's memory. */
export const FACING_ROWS = 48;

/** One way to turn into a facing: the anchor's move, and the moves that were tried and must have failed before it. */
export interface Kick {
  readonly from: Facing;
  readonly turn: Turn;
  readonly move: Point;
  readonly earlier: readonly Point[];
}

/**
 * A tetromino laid out for the move generator. A position is named by its anchor, the bottom left of the piece's
 * bounding box, so that facings with the same cells have the same masks.
 */
export interface ShapeTable {
  readonly shape: Shape;
  /** The facings that differ in their cells. */
  readonly distinct: readonly Facing[];
  /** By facing: the move from the centre to the anchor, and the turns that lead into it. */
  readonly anchors: readonly Point[];
  readonly kicks: readonly (readonly Kick[])[];
  /** Four masks for each facing: its rows, from the anchor up. */
  readonly masks: Uint16Array;
  /** By facing: how many rows it takes up. */
  readonly heights: readonly number[];
  /** The same facts for the kernel. */
  readonly words: readonly number[];
}

/** A term moves a set of positions: a byte offset to load from, and a factor that shifts it sideways. */
function term(facing: number, [dx, dy]: Point): number[] {
  return [2 * (facing * FACING_ROWS - dy), 2 ** (3 + dx)];
}

/** No turn has more kicks than this. */
const MOST_KICKS = 6;

/**
 * One turn. First a term for where each kick comes from, with the first repeated to make up the number; then for each
 * kick after the first, a term for each earlier one.
 */
function turnWords(to: Facing, kicks: readonly Kick[]): number[] {
  if (kicks.length === 0) return [];
  const padded = Array.from({ length: MOST_KICKS }, (_, index) => kicks[index] ?? kicks[0]);
  return [
    ...padded.flatMap(({ from, move }) => term(from, move)),
    ...kicks.flatMap(({ move, earlier }) => earlier.flatMap(([x, y]) => term(to, [move[0] - x, move[1] - y]))),
  ];
}

export function shapeTable(shape: Shape, width: number, turns: readonly Turn[]): ShapeTable {
  const anchors = shape.cells.map(
    (cells): Point => [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))],
  );
  const cells = shape.cells.map((points, facing) =>
    points.map(([x, y]) => [x - anchors[facing][0], y - anchors[facing][1]]),
  );
  const outlines = cells.map((points) => points.map(String).sort().join(" "));
  const distinct = FACINGS.filter((facing) => outlines.indexOf(outlines[facing]) === facing);
  const into = (to: Facing, from: Facing, turn: Turn): Kick[] => {
    const rotation = shape.rotations[from][turn];
    if (rotation?.to !== to || distinct.length === 1) return [];
    const moves = rotation.kicks.map(
      ([x, y]): Point => [x + anchors[to][0] - anchors[from][0], y + anchors[to][1] - anchors[from][1]],
    );
    return moves.map((move, index) => ({ from, turn, move, earlier: moves.slice(0, index) }));
  };
  const kicks = FACINGS.map((to) => FACINGS.flatMap((from) => turns.flatMap((turn) => into(to, from, turn))));
  const rowMask = (facing: number, row: number) =>
    cells[facing].reduce((mask, [x, y]) => mask | (y === row ? 1 << x : 0), 0);

  // Eight words: the facings to search, the highest stack that leaves the whole sky in reach, two spawn places, and
  // the turns that there are, as bit `4 * to + from`.
  const turnBits = kicks.reduce(
    (bits, list, to) => list.reduce((sum, { from }) => sum | (1 << (4 * to + from)), bits),
    0,
  );
  const clearHeight = shape.spawns[0].y + Math.min(...anchors.map(([, y]) => y)) - 1;
  const spawns = [shape.spawns[0], shape.spawns[1] ?? shape.spawns[0]].flatMap(({ facing, x, y }) => [
    2 * (facing * FACING_ROWS + y + anchors[facing][1]),
    1 << (x + anchors[facing][0]),
  ]);
  const head = [distinct.length === 1 ? 1 : 4, clearHeight, ...spawns, turnBits, 0];
  // Sixteen for each facing: its anchor columns, its twin, its four blocks, and where its kicks from each facing start.
  const lists = FACINGS.flatMap((to) =>
    FACINGS.map((from) =>
      turnWords(
        to,
        kicks[to].filter((kick) => kick.from === from),
      ),
    ),
  );
  const startOf = (list: number) => 4 * (head.length + 4 * 16 + lists.slice(0, list).flat().length);
  const entries = FACINGS.flatMap((facing) => [
    2 ** (width - Math.max(...cells[facing].map(([x]) => x))) - 1,
    outlines.indexOf(outlines[facing]),
    ...cells[facing].flatMap(([x, y]) => term(0, [-x, -y])),
    ...[0, 1, 2, 3, 4, 4].map((from) => startOf(4 * facing + from)),
  ]);
  const masks = Uint16Array.from({ length: 16 }, (_, index) => rowMask(index >> 2, index & 3));
  const heights = cells.map((points) => 1 + Math.max(...points.map(([, y]) => y)));
  return { shape, distinct, anchors, kicks, masks, heights, words: [...head, ...entries, ...lists.flat()] };
}
