import { describe, expect, test } from "vitest";
import { tetris } from "../../src/tetris/game.ts";
import { summarise } from "../../src/tetris/results/summary.ts";
import { begun, clearLines, EAST, NORTH, SOUTH, WEST } from "../support/tetris.js";
import { playOut, tidyKeys } from "../support/tetris-player.js";

describe("the countdown", () => {
  const waiting = (options) => begun({ mode: "sprint", pieces: "TL", ...options });

  test.each([{ mode: "sprint" }, { mode: "ultra" }, { mode: "dig" }, { mode: "custom", lines: 5 }])(
    "%j shows its queue, and holds back the piece and the clock",
    (options) => {
      const game = waiting(options).play("1499");
      expect(tetris.view(game.state)).toMatchObject({ piece: undefined, timeMs: 0, next: { length: 5 } });
      expect(tetris.view(game.play("1").state)).toMatchObject({ piece: { y: 19 }, timeMs: 0 });
      expect(tetris.view(game.play("1000").state)).toMatchObject({ piece: { y: 18 }, timeMs: 1000 });
    },
  );

  test("auto-shift charges in it", () => {
    const game = waiting().play("1000 +left 500");
    expect([game.piece.x, game.play("33").piece.x]).toEqual([3, 2]);
    expect(waiting({ handling: { das: 167, arr: 0, softDrop: 20 } }).play("+right 1500").piece.x).toBe(8);
  });

  test("a late press goes on charging, and one that is let go does nothing", () => {
    const game = waiting().play("1400 +left 166");
    expect([game.piece.x, game.play("1").piece.x]).toEqual([4, 3]);
    expect(waiting().play("+left 1000 -left 900").piece.x).toBe(4);
  });

  test.each([
    ["cw", EAST],
    ["ccw", WEST],
    ["flip", SOUTH],
    ["cw ccw", NORTH],
  ])('"%s" turns the first piece only', (script, facing) => {
    const game = waiting().play(`${script} 1500`);
    expect([game.piece.facing, game.play("hardDrop").piece.facing]).toEqual([facing, NORTH]);
  });

  test("a hold comes before a turn", () => {
    expect(waiting().play("cw hold 1500").state).toMatchObject({
      held: { name: "T" },
      holdUsed: true,
      piece: { shape: { name: "L" }, facing: EAST },
    });
  });

  test("drops and taps are ignored, and no key is counted", () => {
    const { piece, tally } = waiting().play("hardDrop left floor cw 1500").state;
    expect([piece.x, piece.y, tally.pieces, tally.keys]).toEqual([4, 19, 0, 0]);
  });
});

describe("sprint", () => {
  const started = (options) => begun({ mode: "sprint", pieces: "I", ...options }).play("1500");

  test("the 40th line wins, to the millisecond, with a split at each ten and no rise in level", () => {
    const game = started();
    for (let line = 1; line < 40; line++) clearLines(game.play("101"), 1);
    expect(summarise(game.state)).toMatchObject({ outcome: "unfinished", result: null });
    expect(summarise(clearLines(game.play("101"), 1).play("999").state)).toMatchObject({
      ...{ mode: "sprint", outcome: "won", unit: "time", result: 4040 },
      figures: { level: 1, split1: 1010, split2: 2020, split3: 3030, split4: 4040 },
    });
  });

  test("one clear may take several splits, and overshoot the goal", () => {
    const game = clearLines(clearLines(started({ lines: 4 }).play("100"), 2).play("200"), 4);
    expect(game.state).toMatchObject({ outcome: "won", splits: [100, 100, 300, 300] });
    expect(summarise(game.state).mode).toBe("sprint 4");
  });

  test("a top out has no result", () => {
    expect(summarise(started().play("hardDrop ".repeat(25)).state)).toMatchObject({ outcome: "lost", result: null });
  });

  test("the rates are of the time after the countdown", () => {
    const game = clearLines(started().play("500 cw cw hardDrop 500"), 4);
    expect(summarise(game.state).figures).toMatchObject({ piecesPerSecond: 2, keysPerPiece: 2, attackPerMinute: 240 });
  });
});

test("ultra ends on its last millisecond, and its result is the score", () => {
  expect(begun({ mode: "ultra" }).state.goal).toEqual({ timeMs: 120_000 });
  const game = clearLines(begun({ mode: "ultra", seconds: 3, pieces: "I" }).play("4499"), 1);
  expect(game.state.outcome).toBe("unfinished");
  const summary = summarise(game.play("1 hardDrop 5000").state);
  expect(summary).toMatchObject({ outcome: "won", timeMs: 3000, result: 100, figures: { pieces: 1 } });
});

describe("dig", () => {
  const garbageOf = ({ field }) => field.filter((row) => row.includes("X"));

  test("nine rows have a hole each, in any column but that of the next", () => {
    const columns = new Set();
    for (let seed = 0; seed < 50; seed++) {
      const rows = garbageOf(begun({ mode: "dig", seed: `${seed}` }).state);
      expect(rows).toEqual(Array(9).fill(expect.stringMatching(/^X*\.X*$/)));
      expect(rows.filter((row, y) => row === rows[y + 1])).toEqual([]);
      columns.add(rows[0].indexOf("."));
    }
    expect(columns.size).toBe(10);
  });

  test("rows come in until the goal is on the field, and the last one wins", () => {
    const game = begun({ mode: "dig", lines: 12 }).play("1500");
    playOut(game, (state) => {
      expect(garbageOf(state)).toHaveLength(Math.min(9, 12 - state.tally.dug));
      return tidyKeys(state);
    });
    expect([game.state.outcome, game.state.tally.dug, garbageOf(game.state)]).toEqual(["won", 12, []]);
  });

  test("a line without garbage does not count", () => {
    const game = clearLines(begun({ mode: "dig", lines: 1, pieces: "I" }).play("1500"), 2);
    expect(game.state).toMatchObject({ outcome: "unfinished", tally: { lines: 2, dug: 0 } });
  });

  test("the garbage does not change the pieces of a seed", () => {
    const dealt = (mode) => begun({ mode }).play("1500 hardDrop hardDrop hardDrop").state.queue;
    expect(dealt("dig")).toEqual(dealt("sprint"));
  });
});
