import { describe, expect, test } from "vitest";
import { shortestKeys } from "../../src/tetris/engine/finesse.ts";
import { fits } from "../../src/tetris/geometry/field.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { modern } from "../../src/tetris/rulesets/modern.ts";
import { begun, EAST, fieldOf, NORTH, SOUTH, scene, shapeOf, WEST } from "../support/tetris.js";

const BY_FACING = { [NORTH]: "12101221", [EAST]: "223212332", [WEST]: "232123322", [SOUTH]: "34323443" };

/** The fewest presses, by the piece's leftmost column. */
const TABLE = [
  ["O", NORTH, "122101221"],
  ["I", NORTH, "1210121"],
  ["I", EAST, "2222112222"],
  ...[..."SZ"].flatMap((name) => [
    [name, NORTH, "12101221"],
    [name, EAST, "222112322"],
  ]),
  ...[..."TLJ"].flatMap((name) => Object.entries(BY_FACING).map(([facing, row]) => [name, Number(facing), row])),
];

function piecesOf(name, facing) {
  const pieces = Array.from({ length: 10 }, (_, x) => ({ shape: shapeOf(name), facing, x, y: 10 }));
  return pieces.filter((piece) => fits(fieldOf([]), piece));
}
const ALL = TABLE.flatMap(([name, facing]) => piecesOf(name, facing));

test.each(TABLE)("%s facing %i takes %s presses", (name, facing, presses) => {
  const counts = piecesOf(name, facing).map((piece) => shortestKeys(modern, piece, false).length);
  expect(counts.join("")).toBe(presses);
});

test("the 162 placements take 320 presses, or 296 with the 180° turn", () => {
  const total = (flips) => ALL.flatMap((piece) => shortestKeys(modern, piece, flips)).length;
  expect([ALL.length, total(false), total(true)]).toEqual([162, 320, 296]);
});

test.each([false, true])("the shortest keys reach their columns and are no fault (180° turn: %s)", (flips) => {
  const columns = (piece) => cellsOf(piece).map(([x]) => x);
  for (const piece of ALL) {
    const [lock] = begun({ pieces: piece.shape.name }).tap([...shortestKeys(modern, piece, flips), "hardDrop"]).locks;
    expect([columns(lock.piece).sort(), lock.fault]).toEqual([columns(piece).sort(), undefined]);
  }
});

describe("a fault", () => {
  function faultOf(script, options) {
    const game = scene({ pieces: "T", ...options }).play(`${script} hardDrop`);
    const { fault } = game.locks.at(-1);
    expect(game.state.tally.faults).toBe(fault ? 1 : 0);
    return fault?.join(" ");
  }

  test.each([
    ["left left left", "wallLeft"],
    ["left right", ""],
    ["cw cw cw", "ccw"],
    ["wallLeft left", "wallLeft"],
    ["flip cw", "ccw"],
    ["flip flip flip", "flip"],
  ])('"%s" is one, where "%s" would do', (script, keys) => {
    expect(faultOf(script)).toBe(keys);
  });

  test.each([
    ["a key held to the wall", "+left 400 -left"],
    ["the same without key releases", "left 400 left 30 ~left 30 ~left 30 ~left"],
    ["the same and a step back", "right 400 right ~right ~right ~right left"],
    ["a charge from the last piece", "+left 400 hardDrop 200 -left"],
    ["two turns for a 180°", "cw cw"],
    ["soft drop", "left softDrop softDrop floor"],
    ["keys spent before a hold", "left right left hold"],
  ])("%s is none", (_, script) => {
    expect(faultOf(script)).toBeUndefined();
  });

  test("repeats do not pay for presses that were wasted", () => {
    expect(faultOf("cw ccw left left ~left ~left ~left ~left")).toBe("wallLeft");
  });

  test("a held key counts as one in the keys a piece, with or without releases", () => {
    const keys = (script) => scene().play(script).state.tally.keys;
    expect([keys("+left 400 -left"), keys("left 400 left ~left ~left")]).toEqual([1, 1]);
  });

  test("tucks, high stacks and high speeds are not judged", () => {
    expect(faultOf("floor left left left", { rows: ["XX........", "..........", ".........."] })).toBeUndefined();
    expect(faultOf("left right", { rows: Array(17).fill("X.........") })).toBeUndefined();
    expect(faultOf("left right", { level: 15 })).toBeUndefined();
  });
});
