import { describe, expect, test } from "vitest";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { nesGame } from "../support/nes.js";
import { EAST, NORTH, SOUTH, WEST } from "../support/tetris.js";

const withT = (options) => nesGame({ pieces: "T", ...options });

describe("rotation", () => {
  test.each([
    ["T", "4,19 5,18 5,19 6,19", [WEST, NORTH, EAST, SOUTH]],
    ["J", "4,19 5,19 6,18 6,19", [WEST, NORTH, EAST, SOUTH]],
    ["L", "4,18 4,19 5,19 6,19", [WEST, NORTH, EAST, SOUTH]],
    ["S", "4,18 5,18 5,19 6,19", [EAST, SOUTH, EAST, SOUTH]],
    ["Z", "4,19 5,18 5,19 6,18", [EAST, SOUTH, EAST, SOUTH]],
    ["I", "3,19 4,19 5,19 6,19", [WEST, SOUTH, WEST, SOUTH]],
    ["O", "4,18 4,19 5,18 5,19", [SOUTH, SOUTH, SOUTH, SOUTH]],
  ])("%s enters at %s, and turns about a fixed centre", (pieces, cells, facings) => {
    const game = nesGame({ pieces });
    const turns = (button) => facings.map(() => game.play(button).run(1).piece);
    const pieceFacing = (facing) => ({ facing, x: 5, y: 19 });
    expect(cellsOf(game.piece).sort().join(" ")).toBe(cells);
    expect(turns("cw")).toMatchObject(facings.map(pieceFacing));
    expect(turns("ccw")).toMatchObject([2, 1, 0, 3].map((at) => pieceFacing(facings[at])));
  });

  test("a T facing east at the left wall is refused, since there are no kicks", () => {
    expect(withT().arrange([], [EAST, 0, 5]).play("cw").run(1).piece).toMatchObject({ facing: EAST, x: 0 });
  });

  test("within a frame the shift comes before the turn", () => {
    expect(withT().arrange([], [EAST, 0, 5]).play("cw right").run(1).piece).toMatchObject({ facing: SOUTH, x: 1 });
  });

  test("there is no hard drop, hold, 180° turn or wall key", () => {
    const game = withT().play("hardDrop hold flip wallLeft floor").run(10);
    expect(game.state).toMatchObject({ piece: { facing: SOUTH, x: 5, y: 19 }, held: undefined, tally: { keys: 0 } });
  });
});

describe("gravity", () => {
  const TABLE = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, ...Array(10).fill(2), 1, 1];

  test.each([...TABLE.entries()])("after the wait of 96 frames, a row at level %i takes %i", (level, frames) => {
    const game = withT().having({ level });
    expect(game.moves("y", 97 + 2 * frames)).toEqual([97, 97 + frames, 97 + 2 * frames]);
  });

  test("Down ends the wait", () => {
    expect(withT({ level: 9 }).play("+softDrop").run(1).play("-softDrop").moves("y", 12)).toEqual([5, 11]);
  });

  test("a piece locks on the step that does not fit, and the next one does not wait", () => {
    const game = withT({ level: 9 }).run(97).arrange([], [SOUTH, 5, 1]);
    expect(game.until(() => !game.piece)).toBe(6);
    game.until(() => game.piece);
    expect(game.moves("y", 12)).toEqual([6, 12]);
  });
});

describe("auto-shift", () => {
  test("a press shifts at once, after 16 frames, and then every 6", () => {
    expect(withT().play("+left").moves("x", 40)).toEqual([1, 17, 23, 29]);
  });

  test("a new press starts the count again, and a tap is one step", () => {
    expect(withT().play("+left").run(15).play("-left").run(1).play("+left").moves("x", 17)).toEqual([1, 17]);
    expect(withT().play("left").moves("x", 40)).toEqual([1]);
  });

  test("taps that come together take a frame each", () => {
    expect(withT().play("left left right").moves("x", 9)).toEqual([1, 2, 3]);
  });

  test("a blocked shift charges it, so the piece goes as soon as it can", () => {
    const game = withT().arrange(["...X......", "...X......"], [SOUTH, 5, 1]).play("+left").run(2);
    expect(game.arrange([]).moves("x", 7)).toEqual([1, 7]);
  });

  test.each([
    ["against the wall", 1, [1, 7]],
    ["by three frames", 8, [13]],
  ])("a charge made %s is kept for the next piece", (_, x, moves) => {
    const game = withT().run(93).arrange([], [SOUTH, x, 1]).play("+left").run(4);
    expect(game.until(() => game.piece)).toBe(10);
    expect(game.moves("x", moves.at(-1))).toEqual(moves);
  });

  test("nothing shifts while Down is held", () => {
    expect(withT().play("+softDrop +left").moves("x", 30)).toEqual([]);
  });
});

describe("soft drop", () => {
  const toTheLock = (game) => game.until(() => !game.piece) && game.state.tally.score;

  test("it steps two frames after the press, and then every two", () => {
    expect(withT().play("+softDrop").moves("y", 8)).toEqual([3, 5, 7]);
  });

  test("it does not start beside a held direction", () => {
    expect(withT().play("+left").run(1).play("+softDrop").moves("y", 20)).toEqual([]);
  });

  test("only the last unbroken hold scores, whatever the level", () => {
    expect(toTheLock(withT({ level: 5 }).play("+softDrop"))).toBe(12);
    expect(toTheLock(withT().play("+softDrop").run(11).play("-softDrop").run(1).play("+softDrop"))).toBe(13);
    expect(toTheLock(withT().play("+softDrop").run(35).play("-softDrop"))).toBe(0);
  });

  test("a new piece needs a fresh press, with or without key releases", () => {
    const game = withT().play("+softDrop");
    game.until(() => game.locks.length > 0 && game.piece);
    expect(game.moves("y", 10)).toEqual([]);
    expect(game.play("-softDrop ~softDrop").moves("y", 10)).toEqual([]);
    expect(game.play("softDrop ~softDrop").moves("y", 10)).toEqual([1, 2]);
  });
});
