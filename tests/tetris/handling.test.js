import { describe, expect, test } from "vitest";
import { modern } from "../../src/tetris/rulesets/modern.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { EAST, scene } from "../support/tetris.js";

const handling = (changes) => ({ handling: { das: 167, arr: 33, softDrop: 20, ...changes } });

/** One coordinate of a T after each script in turn. */
function track(axis, scripts, options) {
  const game = scene({ pieces: "T", ...options });
  return scripts.map((script) => game.play(script).piece[axis]);
}

describe("auto-shift", () => {
  test("a press shifts at once, again after DAS, and then every ARR", () => {
    expect(track("x", ["+right", "166", "1", "32", "1", "33", "500"])).toEqual([5, 5, 6, 6, 7, 8, 8]);
  });

  test("a tap is one step, several at one time all count, and a release stops the slide", () => {
    expect(track("x", ["left 500", "right right right", "+left 170 -left 500"])).toEqual([3, 6, 4]);
  });

  test("ARR 0 goes to the wall when DAS is over, and with DAS 0 at once", () => {
    expect(track("x", ["+left", "99", "1"], handling({ das: 100, arr: 0 }))).toEqual([3, 3, 1]);
    expect(track("x", ["+right"], handling({ das: 0, arr: 0 }))).toEqual([8]);
  });

  test("a turn in mid-slide neither stops it nor repeats", () => {
    expect(track("x", ["+left 180 +cw", "19", "1", "33"])).toEqual([2, 2, 1, 0]);
    expect(scene({ pieces: "T" }).play("+cw 900").piece.facing).toBe(EAST);
  });

  test("the later direction wins, and on its release the earlier one charges again", () => {
    expect(track("x", ["+left 50 +right", "167", "-right 166", "1"])).toEqual([4, 5, 5, 4]);
  });

  test("releasing the earlier direction does not disturb the later", () => {
    expect(track("x", ["+left 50 +right", "100 -left 67"])).toEqual([4, 5]);
  });

  test("the charge carries over to the next piece", () => {
    expect(track("x", ["+left 400 hardDrop", "33", "33"])).toEqual([3, 2, 1]);
  });

  test("the wall keys stop at blocks", () => {
    expect(track("x", ["floor wallLeft", "wallRight"], { rows: ["X........."] })).toEqual([2, 8]);
  });
});

describe("falling", () => {
  test.each([
    [1, 1000],
    [2, 793],
    [5, 355.2],
    [10, 64.15],
    [15, 7.059],
    [20, 0.455],
    [200, 0.455],
  ])("a row at level %i takes %d ms", (level, ms) => {
    expect(modern.gravity(level) / 1000 / ms).toBeCloseTo(1, 3);
  });

  test("gravity keeps its beat through shifts and turns, and scores nothing", () => {
    expect(track("y", ["500 left cw 499", "1", "3000"])).toEqual([19, 18, 15]);
    expect(scene().play("5000").state.tally.score).toBe(0);
  });

  test("at level 20 a piece falls several rows in a millisecond", () => {
    expect(track("y", ["1", "8"], { level: 20 })).toEqual([17, 0]);
  });

  test("soft drop starts at once, even just after a gravity step, and runs at 20 times gravity", () => {
    expect(track("y", ["1001", "+softDrop", "49", "1", "100", "-softDrop 999"])).toEqual([18, 17, 17, 16, 14, 14]);
  });

  test("soft drop 0 goes to the floor without locking", () => {
    expect(track("y", ["+softDrop", "499"], handling({ softDrop: 0 }))).toEqual([0, 0]);
  });

  test("a held hard drop drops one piece, and a shift at the same time goes to the next", () => {
    const game = scene({ pieces: "T" }).play("+hardDrop left 900");
    expect([game.locks.map(({ piece }) => piece.x), game.piece.x]).toEqual([[4], 3]);
  });
});

test.each([
  [{ mode: "marthon" }, 'Did you mean "marathon"?'],
  [{ level: 21 }, "from 1 to 20, not 21"],
  [{ mode: "mini", level: 2 }, "must be 1, not 2"],
  [{ lines: -1 }, "the number of lines"],
  [handling({ das: 1001 }), "das must be"],
  [handling({ arr: 0.5 }), "arr must be"],
  [handling({ softDrop: -1 }), "softDrop must be"],
])("the setup %j is refused", (options, message) => {
  expect(() => tetrisSetup({ seed: "a", ...options })).toThrow(message);
});
