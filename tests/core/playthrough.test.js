import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { tetris } from "../../src/tetris/game.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { anyMinesGame, click, picture, played } from "../support/mines.js";
import { anyTetrisGame } from "../support/tetris.js";

const RUNS = { seed: 1, numRuns: 40 };

/** The slow and obvious way to a moment: from the start, with no checkpoints. */
function rerun({ game, setup, actions }, count, time) {
  let state = game.start(setup);
  for (const timed of actions.slice(0, count)) state = game.step(state, timed.time, timed.action).state;
  return game.step(state, time).state;
}

describe.each([
  ["Minesweeper", anyMinesGame],
  ["Tetris", anyTetrisGame],
])("%s", (_, anyGame) => {
  const always = (check) => fc.assert(fc.property(anyGame, fc.noBias(fc.nat()), check), RUNS);

  test("one long step equals many short ones, in its state and its events", () => {
    always((playthrough, pick) => {
      const { game } = playthrough;
      const { state, time } = playthrough.after(pick % (playthrough.actions.length + 1));
      const short = { state, events: [] };
      for (let passed = 0; passed < 5000; ) {
        passed = Math.min(5000, passed + 1 + (pick % 97));
        const step = game.step(short.state, time + passed);
        short.state = step.state;
        short.events.push(...step.events);
      }
      expect(short).toEqual(game.step(state, time + 5000));
    });
  });

  test("after() agrees with a rerun, so no later step has changed a checkpoint", () => {
    always((playthrough, pick) => {
      const index = pick % (playthrough.actions.length + 1);
      const time = playthrough.actions[index - 1]?.time ?? 0;
      expect(playthrough.after(index)).toEqual({ index, time, state: rerun(playthrough, index, time) });
    });
  });

  test("at() agrees with a rerun, between actions and exactly on one", () => {
    always((playthrough, pick) => {
      const { actions } = playthrough;
      for (const time of [pick % (playthrough.time + 1), actions[pick % actions.length]?.time ?? 0]) {
        const index = actions.filter((timed) => timed.time <= time).length;
        expect(playthrough.at(time)).toEqual({ index, time, state: rerun(playthrough, index, time) });
      }
    });
  });

  test("atMove() is the first moment with that many moves", () => {
    always((playthrough, pick) => {
      const { progress } = playthrough.game;
      const moves = pick % (progress(playthrough.state) + 1);
      const { index, time, state } = playthrough.atMove(moves);
      expect(state).toEqual(rerun(playthrough, index, time));
      expect(progress(state)).toBe(moves);
      const isOnAction = playthrough.actions[index - 1]?.time === time;
      const before = isOnAction ? rerun(playthrough, index - 1, time) : rerun(playthrough, index, time - 1);
      expect(progress(before)).toBe(Math.max(0, moves - 1));
    });
  });

  test("undo takes back one move, gives a game that replays, and leaves the original alone", () => {
    always((playthrough) => {
      const { game, state, actions } = playthrough;
      const count = actions.length;
      const undone = playthrough.undone();
      if (game.progress(state) === 0) return void expect(undone).toBeUndefined();
      expect(game.progress(undone.state)).toBe(game.progress(state) - 1);
      expect([undone.outcome, ...undone.practice]).toEqual(["unfinished", "undo"]);
      for (const { action } of actions.slice(undone.actions.length)) undone.act(undone.time + 7, action);
      expect(Playthrough.from(game, undone.toReplay()).state).toEqual(undone.state);
      expect([playthrough.actions.length, playthrough.practice.size]).toEqual([count, 0]);
      expect(playthrough.state).toEqual(rerun(playthrough, count, playthrough.time));
    });
  });
});

test("seeking stays right after the checkpoints are thinned, in a fork too", () => {
  const sum = {
    start: () => 0,
    step: (state, _, action = 0) => ({ state: state + action, events: [] }),
    outcome: () => "unfinished",
  };
  const whole = new Playthrough(sum, {});
  for (let n = 1; n <= 20_000; n++) whole.act(n, n);
  const fork = whole.fork(whole.at(5000), "takeover");
  for (let n = 5001; n <= 40_000; n++) fork.act(n, 1);
  for (const n of [0, 1, 16, 4095, 4096, 4097, 8192, 19_999, 20_000]) {
    expect(whole.at(n).state).toBe((n * (n + 1)) / 2);
    expect(fork.at(5000 + n).state).toBe(12_502_500 + n);
  }
});

test("time never goes back, and seeks stop at either end", () => {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "a" }));
  game.advance(500);
  game.act(100, { type: "tap", button: "left" });
  expect([game.time, game.actions[0].time]).toEqual([500, 500]);
  expect([game.at(-5).time, game.at(9999).time, game.atMove(99).time]).toEqual([0, 500, 500]);
});

test("a finished game records nothing more", () => {
  const game = played("*..", ["open 0 0"]);
  expect(game.act(50, { type: "open", cell: [0, 2] })).toEqual([]);
  expect([game.actions.length, game.time]).toEqual([2, 0]);
});

test("the clock stops when the game does, however long the step that ended it", () => {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "a" }));
  game.advance(10_000_000);
  expect([game.outcome, game.toReplay().timeMs]).toEqual(["lost", tetris.view(game.state).timeMs]);
});

test("undoing a loss keeps a fixed board's mines", () => {
  const game = played("*..", ["open 0 0"]).undone();
  expect([picture(game), game.undone()]).toEqual(["###", undefined]);
  click(game, "open 0 2");
  expect(picture(game)).toBe("F10");
});

test("undo takes a few steps however long the game, and many undos in a row stay right", () => {
  let steps = 0;
  const count = {
    start: () => 0,
    step: (state, _, action = 0) => ({ state: ++steps && state + action, events: [] }),
    outcome: () => "unfinished",
    progress: (state) => state,
  };
  const game = new Playthrough(count, {});
  for (let n = 1; n <= 300_000; n++) game.act(n, 1);
  steps = 0;
  game.undo();
  expect(steps).toBeLessThan(200);
  for (let n = 0; n < 5000; n++) game.undo();
  expect([game.state, game.time, game.actions.length]).toEqual(Array(3).fill(294_999));
  expect(steps / 5000).toBeLessThan(200);
});

test.each([
  ["half a cell", { type: "flag", cell: [0.5, 0] }],
  ["a cell in words", { type: "flag", cell: ["0", "0"] }],
  ["no cell", { type: "open" }],
  ["an unknown click", { type: "dig", cell: [0, 0] }],
  ["a layout that is not bits", { type: "lay", layout: Uint8Array.of(2, 0, 0) }],
  ["nothing", undefined],
])("an action with %s is refused, and changes nothing", (_, action) => {
  const game = played("*..");
  expect(() => game.act(5, action)).toThrow(expect.objectContaining({ code: "unreadableAction" }));
  expect([game.actions.length, game.time]).toEqual([1, 0]);
});

test("an unknown button is refused, and one that these rules do not have is recorded", () => {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "a", mode: "nes" }));
  expect(() => game.act(0, { type: "tap", button: "jump" })).toThrow("not an action of tetris");
  game.act(0, { type: "tap", button: "hold", note: "mine" });
  expect(game.actions).toHaveLength(1);
});
