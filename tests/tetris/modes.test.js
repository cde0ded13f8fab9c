import { describe, expect, test } from "vitest";
import { tetris } from "../../src/tetris/game.ts";
import { modeOf, summarise } from "../../src/tetris/results/summary.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { begun, clearLines } from "../support/tetris.js";

test("marathon is won at 150 lines, unless it is endless", () => {
  const after = (lines, options) => {
    const game = begun({ pieces: "I", ...options });
    for (let line = 0; line < lines; line++) clearLines(game, 1);
    return game.state.outcome;
  };
  expect([after(149), after(150), after(151, { lines: 0 })]).toEqual(["unfinished", "won", "unfinished"]);
});

test.each([
  [{ mode: "zen" }, "won"],
  [{ mode: "custom" }, "won"],
  [{ mode: "custom", lines: 5 }, "unfinished"],
  [{ mode: "marathon" }, "unfinished"],
  [{ mode: "ultra" }, "unfinished"],
  [{ mode: "nes" }, "unfinished"],
])("finishing %j leaves it %s", (options, outcome) => {
  expect(begun(options).play("2000 finish").state.outcome).toBe(outcome);
});

describe("zen", () => {
  test("a full field is swept away, and the game goes on", () => {
    const game = begun({ mode: "zen", pieces: "O" }).play("hardDrop ".repeat(36));
    expect(game.state).toMatchObject({ outcome: "unfinished", tally: { pieces: 36 } });
    expect(game.stack).toHaveLength(6);
  });

  test("it ends once a field has filled with nobody there", () => {
    expect(begun({ mode: "zen", pieces: "O" }).play("9000000").state).toMatchObject({
      outcome: "lost",
      tally: { pieces: 22 },
    });
  });

  test("without gravity nothing is due, but soft drop works and a landed piece locks", () => {
    const game = begun({ mode: "zen", gravity: 0, pieces: "T" }).play("9000000");
    expect([game.piece.y, tetris.due(game.state)]).toEqual([19, Infinity]);
    expect(game.play("+softDrop 100 -softDrop 5000").piece.y).toBe(16);
    expect(game.play("floor 500").locks).toHaveLength(1);
  });

  test("its result is the lines, and it never speeds up", () => {
    const game = begun({ mode: "zen", pieces: "I" });
    for (const lines of [4, 4, 4]) clearLines(game, lines);
    expect(summarise(game.play("finish").state)).toMatchObject({ unit: "lines", result: 12, figures: { level: 1 } });
  });
});

describe("custom", () => {
  const custom = (options) => begun({ mode: "custom", ...options });

  test("on the smallest field an I is a line, and two O's reach the top", () => {
    expect(custom({ width: 4, height: 4, pieces: "I" }).play("hardDrop hardDrop").state.tally.lines).toBe(2);
    expect(custom({ width: 4, height: 4, pieces: "O" }).play("hardDrop hardDrop hardDrop").state.outcome).toBe("lost");
  });

  test.each([4, 5, 11, 20])("every piece enters a field %i wide, and reaches both walls", (width) => {
    for (const pieces of "IOTLJSZ") {
      const stack = (wall) => custom({ width, height: 24, pieces }).play(`cw ${wall} hardDrop`).stack;
      expect(stack("wallLeft").map((row) => row[0])).toContain(pieces);
      expect(stack("wallRight").map((row) => row[width - 1])).toContain(pieces);
    }
  });

  test("previews, hold and gravity are as given", () => {
    expect([0, 2, 6].map((previews) => tetris.view(custom({ previews }).state).next.length)).toEqual([0, 2, 6]);
    expect(tetris.view(custom({ hold: false }).play("hold").state)).toMatchObject({ held: undefined, canHold: false });
    expect(custom({ gravity: 250 }).play("1000").piece.y).toBe(15);
  });

  test.each([
    ["bag", 0, 0.04],
    ["uniform", 0.1, 0.19],
    ["nes", 0.01, 0.07],
  ])("the %s randomiser repeats a piece between %d and %d of the time", (randomiser, least, most) => {
    const queues = Array.from({ length: 200 }, (_, seed) => custom({ randomiser, seed: `${seed}` }).state.queue);
    const share = queues.flatMap((queue) => [1, 2, 3, 4].filter((at) => queue[at] === queue[at - 1])).length / 800;
    expect(share).toBeGreaterThanOrEqual(least);
    expect(share).toBeLessThan(most);
  });

  test("a goal of lines is a race, and one of seconds is for score", () => {
    const race = clearLines(custom({ lines: 2, pieces: "I" }).play("1750"), 2);
    expect(summarise(race.state)).toMatchObject({ outcome: "won", unit: "time", result: 250 });
    const timed = custom({ seconds: 2 }).play("9000");
    expect(summarise(timed.state)).toMatchObject({ outcome: "won", unit: "score", timeMs: 2000 });
  });
});

test.each([
  [{ mode: "custom", lines: 5, seconds: 5 }, "one goal"],
  [{ mode: "custom", gravity: 100, level: 2 }, '"gravity" fixes the speed'],
  [{ mode: "custom", width: 3 }, "width must be a whole number from 4 to 20, not 3"],
  [{ mode: "custom", height: 25 }, "height must be a whole number from 4 to 24, not 25"],
  [{ mode: "custom", previews: 7 }, "previews must be"],
  [{ mode: "custom", width: 6, start: { rows: ["XXXX.XXXXX"], queue: "" } }, "ten columns"],
  [{ mode: "custom", height: 4, start: { rows: Array(9).fill("XXXX.XXXXX"), queue: "" } }, "at most 8 rows"],
  [{ mode: "custom", hold: false, start: { rows: [], queue: "", held: "T" } }, "needs hold"],
  [{ mode: "sprint", width: 6 }, 'sprint does not take "width", which is for custom'],
  [{ mode: "sprint", lines: 0 }, "needs a goal above 0"],
  [{ mode: "ultra", seconds: 0 }, "needs a goal above 0"],
  [{ mode: "nes", level: 30 }, "from 0 to 29"],
  [{ mode: "nes", garbage: 3 }, '"type": b'],
  [{ mode: "drill" }, 'give "steps"'],
])("%j is refused", (options, message) => {
  expect(() => tetrisSetup({ seed: "a", ...options })).toThrow(message);
});

test("games that are not comparable keep separate records", () => {
  const changes = {
    width: 6,
    height: 9,
    randomiser: "nes",
    previews: 1,
    hold: false,
    gravity: 0,
    lines: 9,
    seconds: 9,
  };
  const setups = [
    ...Object.entries({ ...changes, level: 2 }).map(([option, value]) => ({ mode: "custom", [option]: value })),
    ...["custom", "nes", "ultra", "dig"].map((mode) => ({ mode })),
    ...[{ level: 1 }, { type: "b" }, { type: "b", garbage: 2 }].map((options) => ({ mode: "nes", ...options })),
    { mode: "ultra", seconds: 60 },
    { mode: "dig", lines: 5 },
  ];
  expect(new Set(setups.map((options) => modeOf(tetrisSetup({ seed: "a", ...options })))).size).toBe(setups.length);
});
