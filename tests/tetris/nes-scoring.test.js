import { describe, expect, test } from "vitest";
import { randomStream } from "../../src/core/random.ts";
import { tetris } from "../../src/tetris/game.ts";
import { summarise } from "../../src/tetris/results/summary.ts";
import { nes } from "../../src/tetris/rulesets/nes.ts";
import { clear, nesGame, withI } from "../support/nes.js";
import { SOUTH, shapeOf, WEST } from "../support/tetris.js";

describe("delays", () => {
  const ENTRY = [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18];

  test.each([...ENTRY.entries()])("after a lock in row %i, the next piece takes %i frames", (y, frames) => {
    const game = withI().arrange(Array(y).fill("...X......"), [SOUTH, 5, y]).play("softDrop").run(1);
    expect(game.until(() => game.piece)).toBe(frames);
  });

  test.each([
    [4, 20],
    [5, 19],
    [6, 18],
    [7, 17],
  ])("a clear on frame %i adds %i", (frame, frames) => {
    const game = clear(withI().run(frame - 1), 1);
    expect(game.until(() => game.piece)).toBe(10 + frames);
  });
});

describe("levels and score", () => {
  const FIRST_RISE = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 100, 100, 110, 120, 130, 140];

  test.each([...FIRST_RISE.entries()])("level %i first rises at %i lines, and then every ten", (level, first) => {
    const levelAt = (lines) => clear(withI({ level }).having({ lines: lines - 1 }), 1).state.tally.level;
    expect([-1, 0, 9, 10, 100].map((more) => levelAt(first + more) - level)).toEqual([0, 1, 1, 2, 11]);
  });

  test.each([0, 7])("at level %i, lines score 40, 100, 300 and 1200 times one more", (level) => {
    const scores = [1, 2, 3, 4].map((lines) => clear(withI({ level }), lines).state.tally.score);
    expect(scores).toEqual([40, 100, 300, 1200].map((points) => points * (level + 1)));
  });

  test("a clear scores at the level that it leads to, with no bonus for a run", () => {
    expect(clear(clear(clear(withI(), 4), 4), 4).state.tally.score).toBe(1200 + 1200 + 2400);
  });

  test("the score stops at 999,999, by a clear or by soft drop", () => {
    expect(clear(withI().having({ score: 999_000 }), 4).state.tally.score).toBe(999_999);
    expect(withI().having({ score: 999_990 }).play("+softDrop").run(45).state.tally.score).toBe(999_999);
  });

  test("it counts the Tetris rate, the drought and each shape", () => {
    expect(summarise(clear(clear(withI(), 4), 1).state).figures.tetrisRate).toBe(0.8);
    const game = nesGame({ pieces: "TITO", level: 19 });
    game.until(() => game.locks.length === 3 && game.piece);
    expect(game.state).toMatchObject({ tally: { drought: 2 }, counts: { T: 2, I: 1, O: 1 } });
  });
});

describe("the end", () => {
  test("A type has no goal, and B type is won at 25 lines on the level that it began", () => {
    expect(clear(withI().having({ lines: 999 }), 4).state.outcome).toBe("unfinished");
    const game = clear(withI({ type: "b" }).having({ lines: 23 }), 1);
    expect(game.state.outcome).toBe("unfinished");
    expect(clear(game, 1).state).toMatchObject({ outcome: "won", tally: { level: 0 } });
  });

  test("B type starts on its rows of garbage, none of them full", () => {
    for (const seed of "abcdefghij") {
      expect(nesGame({ type: "b", garbage: 12, seed }).stack).toEqual(Array(12).fill(expect.stringContaining(".")));
    }
  });

  test("a piece enters over the stack, and the game is lost only if it locks there", () => {
    const blocked = () => {
      const game = withI().arrange(Array(20).fill("...X......"), [WEST, 9, 1]).play("softDrop").run(11);
      expect(game.state).toMatchObject({ outcome: "unfinished", piece: { x: 5, y: 19 } });
      return game;
    };
    const stuck = blocked();
    expect(stuck.until(() => stuck.state.outcome === "lost")).toBe(48);
    expect(blocked().play("right").run(60).state).toMatchObject({ outcome: "unfinished", piece: { y: 18 } });
  });

  test("blocks that lock above the field vanish", () => {
    const game = withI().arrange(Array(18).fill("X........."), [WEST, 0, 19]).play("softDrop").run(1);
    expect([game.stack.length, game.state.outcome]).toEqual([20, "unfinished"]);
  });
});

test("there is one preview and no ghost", () => {
  expect(tetris.view(nesGame().state)).toMatchObject({ next: { length: 1 }, ghost: undefined, canHold: false });
});

describe("the randomiser", () => {
  /** How many of the 64 pairs of rolls deal each piece, in the console's order. */
  function chancesAfter(previous) {
    const dealt = Array.from({ length: 64 }, (_, pair) => {
      const rolls = [pair >> 3, pair & 7];
      return nes.randomiser(nes.shapes, { below: () => rolls.shift() }, shapeOf(previous, nes))[0].name;
    });
    return [..."TJZOSLI"].map((name) => dealt.filter((other) => other === name).length);
  }

  test.each([
    ["T", [2, 10, 12, 10, 10, 10, 10]],
    ["J", [12, 2, 10, 10, 10, 10, 10]],
    ["Z", [10, 12, 2, 10, 10, 10, 10]],
    ["O", [10, 10, 10, 4, 10, 10, 10]],
    ["S", [10, 10, 10, 10, 4, 10, 10]],
    ["L", [12, 10, 10, 10, 10, 2, 10]],
    ["I", [10, 10, 10, 10, 12, 10, 2]],
  ])("after %s it has the console's bias", (previous, chances) => {
    expect(chancesAfter(previous)).toEqual(chances);
  });

  test("the first piece of a game can be any", () => {
    const first = (seed) => nes.randomiser(nes.shapes, randomStream(`${seed}`, "pieces"), undefined)[0];
    expect(new Set(Array.from({ length: 100 }, (_, seed) => first(seed))).size).toBe(7);
  });
});
