import { expect, test } from "vitest";
import { spinOf } from "../../src/tetris/geometry/spin.ts";
import { EAST, fieldOf, NORTH, scene, shapeOf } from "../support/tetris.js";

const drawn = (text) => text.trim().split(/\s+/);

const SLOT = drawn(`
  XXXX......
  XXX...XXXX
  XXXX.XXXXX`);
const TRIPLE = drawn(`
  XX........
  X.........
  X.XXXXXXXX
  X..XXXXXXX
  X.XXXXXXXX`);
const ONE_FRONT_CORNER = TRIPLE.with(4, "X..XXXXXXX");

function outcome(rows, at, script, pieces = "T") {
  const [{ clear, points }] = scene({ pieces, rows, at }).play(script).locks;
  return [clear.spin, clear.lines, points];
}

test.each([
  ["T-spin double", SLOT, [EAST, 4, 1], ["full", 2, 1200]],
  ["T-spin single", SLOT.with(1, "XXX...XXX."), [EAST, 4, 1], ["full", 1, 800]],
  ["T-spin that clears nothing", SLOT.map((row) => `.${row.slice(1)}`), [EAST, 4, 1], ["full", 0, 400]],
  ["T-spin triple", TRIPLE, [NORTH, 2, 3], ["full", 3, 1600]],
  ["mini made full by the last kick", ONE_FRONT_CORNER, [NORTH, 2, 3], ["full", 2, 1200]],
  ["mini single, with the wall as two corners", [".XXXXXXXXX"], [NORTH, 1, 1], ["mini", 1, 200]],
  ["mini that clears nothing", [".XXXXXXXX."], [NORTH, 1, 1], ["mini", 0, 100]],
  ["plain double, with only two corners", SLOT.with(0, "XXX......."), [EAST, 4, 1], ["none", 2, 300]],
])("a turn into a %s, locked by a drop of no rows or by time", (_, rows, at, expected) => {
  expect(outcome(rows, at, "cw hardDrop")).toEqual(expected);
  expect(outcome(rows, at, "cw 500")).toEqual(expected);
});

test("a refused shift keeps the spin", () => {
  expect(outcome(SLOT, [EAST, 4, 1], "cw left right softDrop hardDrop")).toEqual(["full", 2, 1200]);
});

test("a fall or a shift after the turn cancels it", () => {
  const rows = drawn(`
    ...X.X....
    ..........
    ...X......
    ..........`);
  const turned = () => scene({ pieces: "T", rows, at: [NORTH, 4, 2] }).play("cw");
  expect(turned().state.spin).toBe("mini");
  expect(turned().play("hardDrop").locks[0].clear.spin).toBe("none");
  const resting = scene({ pieces: "T", rows: ["...X......", "..........", "...X.X...."], at: [EAST, 4, 1] }).play(
    "ccw",
  );
  expect([resting.state.spin, resting.play("right").state.spin]).toEqual(["mini", "none"]);
});

test("the next piece does not inherit a spin by way of hold", () => {
  expect(scene({ pieces: "T", rows: SLOT, at: [EAST, 4, 1] }).play("cw hold").state.spin).toBe("none");
});

test("the last kick does not make a flip's mini full, and no other piece spins", () => {
  const spin = (name, turn) =>
    spinOf(fieldOf(ONE_FRONT_CORNER), { shape: shapeOf(name), facing: EAST, x: 1, y: 1 }, turn, 4);
  expect([spin("T", 1), spin("T", 3), spin("T", 2), spin("S", 1)]).toEqual(["full", "full", "mini", "none"]);
});

test("spins and minis that clear a line chain back to back", () => {
  const game = scene({ pieces: "T" });
  const spin = (rows, at) => game.arrange(rows, at).play("cw hardDrop");
  spin([".XXXXXXXXX"], [NORTH, 1, 1]);
  spin([".XXXXXXXX."], [NORTH, 1, 1]);
  spin(SLOT, [EAST, 4, 1]);
  expect(game.locks.map(({ points }) => points)).toEqual([200, 100, 1800]);
  expect(game.state.tally.spins).toBe(2);
});
