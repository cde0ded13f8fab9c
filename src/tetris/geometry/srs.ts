import { allFacings, FACINGS, type Point, type Rotation, type Shape, type Turn, turned } from "./piece.ts";
import type { Spin } from "./spin.ts";

/** "0,0 -1,0" as points. */
export function points(text: string): Point[] {
  return text.split(" ").map((pair) => pair.split(",").map(Number) as [number, number]);
}

/** The seven tetrominoes facing north, as offsets from the centre that the Tetris Bot Protocol uses. */
export const TETROMINOES = {
  I: points("-1,0 0,0 1,0 2,0"),
  O: points("0,0 1,0 0,1 1,1"),
  T: points("-1,0 0,0 1,0 0,1"),
  L: points("-1,0 0,0 1,0 1,1"),
  J: points("-1,0 0,0 1,0 -1,1"),
  S: points("-1,0 0,0 0,1 1,1"),
  Z: points("-1,1 0,1 0,0 1,0"),
};

/** For each turn, the kicks from north, east, south and west. They include the move of the centre. */
type Kicks = Record<Turn, readonly string[]>;

const COMMON: Kicks = {
  1: ["0,0 -1,0 -1,1 0,-2 -1,-2", "0,0 1,0 1,-1 0,2 1,2", "0,0 1,0 1,1 0,-2 1,-2", "0,0 -1,0 -1,-1 0,2 -1,2"],
  3: ["0,0 1,0 1,1 0,-2 1,-2", "0,0 1,0 1,-1 0,2 1,2", "0,0 -1,0 -1,1 0,-2 -1,-2", "0,0 -1,0 -1,-1 0,2 -1,2"],
  2: [
    "0,0 0,1 1,1 -1,1 1,0 -1,0",
    "0,0 1,0 1,2 1,1 0,2 0,1",
    "0,0 0,-1 -1,-1 1,-1 -1,0 1,0",
    "0,0 -1,0 -1,2 -1,1 0,2 0,1",
  ],
};

const OWN_KICKS: Record<string, Kicks> = {
  I: {
    1: ["1,0 -1,0 2,0 -1,-1 2,2", "0,-1 -1,-1 2,-1 -1,1 2,-2", "-1,0 1,0 -2,0 1,1 -2,-2", "0,1 1,1 -2,1 1,-1 -2,2"],
    3: ["0,-1 -1,-1 2,-1 -1,1 2,-2", "-1,0 1,0 -2,0 1,1 -2,-2", "0,1 1,1 -2,1 1,-1 -2,2", "1,0 -1,0 2,0 -1,-1 2,2"],
    2: ["1,-1 1,0", "-1,-1 0,-1", "-1,1 -1,0", "1,1 0,1"],
  },
  O: {
    1: ["0,1", "1,0", "0,-1", "-1,0"],
    3: ["1,0", "0,-1", "-1,0", "0,1"],
    2: ["1,1", "1,-1", "-1,-1", "-1,1"],
  },
};

/** SRS+ differs only in the I, which kicks alike to the left and to the right. */
const PLUS_KICKS: Record<string, Kicks> = {
  ...OWN_KICKS,
  I: {
    1: ["1,0 2,0 -1,0 -1,-1 2,2", "0,-1 -1,-1 2,-1 -1,1 2,-2", "-1,0 1,0 -2,0 1,1 -2,-2", "0,1 1,1 -2,1 1,-1 -2,2"],
    3: ["0,-1 -1,-1 2,-1 2,-2 -1,1", "-1,0 -2,0 1,0 -2,-2 1,1", "0,1 -2,1 1,1 -2,2 1,-1", "1,0 2,0 -1,0 2,2 -1,-1"],
    2: OWN_KICKS.I[2],
  },
};

function rotationsOf(kicks: Kicks): Shape["rotations"] {
  return FACINGS.map((facing) => {
    const by = (turn: Turn): Rotation => ({ to: turned(facing, turn), kicks: points(kicks[turn][facing]) });
    return { 1: by(1), 2: by(2), 3: by(3) };
  });
}

/** How the seven pieces enter, turn and spin. It is plain data, so it can be sent to a thread. */
export interface PieceRules {
  readonly kicks: "srs" | "srs+";
  /** The rows that a new piece tries, counted from the first above the visible field. There are one or two. */
  readonly entry: readonly number[];
  /** What a turn counts as if it leaves the piece unable to move: for a T that has no three corners, and for the others. */
  readonly wedged?: { readonly t: Spin; readonly others: Spin };
}

export const GUIDELINE_PIECES: PieceRules = { kicks: "srs", entry: [-1, 0] };

/** The Super Rotation System, with TETR.IO's 180° kicks, for a field of this visible size. */
export function srsShapes(width: number, visibleRows: number, { kicks, entry, wedged } = GUIDELINE_PIECES): Shape[] {
  const x = Math.floor((width - 1) / 2);
  const common = rotationsOf(COMMON);
  const own = kicks === "srs" ? OWN_KICKS : PLUS_KICKS;
  return Object.entries(TETROMINOES).map(([name, north]) => ({
    name,
    cells: allFacings(north),
    rotations: name in own ? rotationsOf(own[name]) : common,
    spawns: entry.map((row) => ({ facing: 0, x, y: visibleRows + row })),
    spins: name === "T",
    ...(wedged && { wedged: name === "T" ? wedged.t : wedged.others }),
  }));
}

const standardSets = new Map<string, readonly Shape[]>();
const rulesOfShapes = new WeakMap<Shape, PieceRules>();

/** For the standard field. The same rules give the very same shapes, by which searches keep their tables. */
export function standardShapes(rules: PieceRules): readonly Shape[] {
  const key = `${rules.kicks} ${rules.entry} ${rules.wedged?.t} ${rules.wedged?.others}`;
  let shapes = standardSets.get(key);
  if (!shapes) {
    shapes = srsShapes(10, 20, rules);
    standardSets.set(key, shapes);
    for (const shape of shapes) rulesOfShapes.set(shape, rules);
  }
  return shapes;
}

/** The reverse; `undefined` for a shape of any other field or rotation system. */
export function pieceRulesOf(shape: Shape): PieceRules | undefined {
  return rulesOfShapes.get(shape);
}
