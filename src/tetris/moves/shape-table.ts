import { FACINGS, type Facing, type Point, type Shape, type Turn } from "../piece.ts";

/** Empty columns on both sides of each facing's masks, so that no kick reads out of bounds. */
export const PAD = 8;

/**
 * A shape laid out for the move generator. A position is named by its anchor, the bottom left of the piece's bounding
 * box, so that facings with the same cells have the same masks.
 */
export interface ShapeTable {
  readonly shape: Shape;
  /** How many facings to search: one, for a shape that no turn changes. */
  readonly facings: number;
  /** For each facing, the first one with the same cells. */
  readonly twin: Int32Array;
  /** How many anchor columns each facing has. */
  readonly span: Int32Array;
  /** From the centre to the anchor. */
  readonly anchors: readonly Point[];
  readonly blocks: number;
  /** `x, y` from the anchor, for each block of each facing. */
  readonly cells: Int32Array;
  /** The turns into facing `f`, as kicks from `firstKick[f]` to `firstKick[f + 1]`. */
  readonly firstKick: Int32Array;
  /** Five numbers a kick: the facing turned from, the anchor's move in x and y, the kick's index, and the turn. */
  readonly kicks: Int32Array;
  /** The stack may be this high and still leave every facing free to reach every column above it. */
  readonly clearHeight: number;
}

export const KICK_FIELDS = 5;

export function shapeTable(shape: Shape, width: number, turns: readonly Turn[]): ShapeTable {
  const anchors = shape.cells.map(
    (cells): Point => [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))],
  );
  const cells = shape.cells.map((points, facing) =>
    points.map(([x, y]) => [x - anchors[facing][0], y - anchors[facing][1]]),
  );
  const outlines = cells.map((points) => points.map(String).sort().join(" "));
  const into = (to: Facing) =>
    FACINGS.flatMap((from) =>
      turns.flatMap((turn) => {
        const rotation = shape.rotations[from][turn];
        const [dx, dy] = [anchors[to][0] - anchors[from][0], anchors[to][1] - anchors[from][1]];
        return rotation?.to === to
          ? rotation.kicks.flatMap(([x, y], index) => [from, x + dx, y + dy, index, turn])
          : [];
      }),
    );
  const isRound = outlines.every((outline) => outline === outlines[0]);
  const kicks = FACINGS.map((facing) => (isRound ? [] : into(facing)));
  return {
    shape,
    facings: isRound ? 1 : 4,
    twin: Int32Array.from(outlines, (outline) => outlines.indexOf(outline)),
    span: Int32Array.from(cells, (points) => width - Math.max(...points.map(([x]) => x))),
    anchors,
    blocks: cells[0].length,
    cells: Int32Array.from(cells.flat(2)),
    firstKick: Int32Array.from({ length: 5 }, (_, facing) => kicks.slice(0, facing).flat().length),
    kicks: Int32Array.from(kicks.flat()),
    clearHeight: shape.spawns[0].y + Math.min(...anchors.map(([, y]) => y)) - 1,
  };
}
