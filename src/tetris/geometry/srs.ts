import { allFacings, FACINGS, type Point, type Rotation, type Shape, type Turn, turned } from "./piece.ts";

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

function rotationsOf(kicks: Kicks): Shape["rotations"] {
  return FACINGS.map((facing) => {
    const by = (turn: Turn): Rotation => ({ to: turned(facing, turn), kicks: points(kicks[turn][facing]) });
    return { 1: by(1), 2: by(2), 3: by(3) };
  });
}

/** The Super Rotation System, with TETR.IO's 180° kicks, for a field of this visible size. */
export function srsShapes(width: number, visibleRows: number): Shape[] {
  const x = Math.floor((width - 1) / 2);
  const common = rotationsOf(COMMON);
  return Object.entries(TETROMINOES).map(([name, north]) => ({
    name,
    cells: allFacings(north),
    rotations: name in OWN_KICKS ? rotationsOf(OWN_KICKS[name]) : common,
    spawns: [visibleRows - 1, visibleRows].map((y) => ({ facing: 0, x, y })),
    spins: name === "T",
  }));
}
