import fc from "fast-check";
import { expect, test } from "vitest";
import { beats, formatResult } from "../../src/core/summary.ts";
import { tetris } from "../../src/tetris/game.ts";
import { fits } from "../../src/tetris/geometry/field.ts";
import { pressureOf } from "../../src/tetris/modes/survival.ts";
import { modeOf, summarise } from "../../src/tetris/results/summary.ts";
import { BUTTONS, incomingLines } from "../../src/tetris/state.ts";
import { begun, clearLines, NORTH } from "../support/tetris.js";

/** Just past its countdown. */
const survival = (options) => begun({ mode: "survival", pieces: "I", ...options }).play("1500");
const garbageIn = ({ stack }) => stack.filter((row) => row.includes("X")).length;

test("a steady pressure sends its bursts evenly", () => {
  const game = survival({ pressure: 90, burst: 3 });
  expect([1999, 1, 1999, 1].map((ms) => incomingLines(game.play(`${ms}`).state))).toEqual([0, 3, 3, 6]);
});

test("garbage waits half a second, and then rises at a lock", () => {
  const game = survival({ pressure: 60 });
  expect(garbageIn(game.play("2499 hardDrop"))).toBe(0);
  expect(garbageIn(game.play("1 hardDrop"))).toBe(2);
});

test("an attack cancels it", () => {
  const game = clearLines(survival({ pressure: 180, burst: 6 }).play("2600"), 4);
  expect([incomingLines(game.state), garbageIn(game)]).toEqual([2, 0]);
});

test("garbage that is kept waiting rises under the piece, and lifts it", () => {
  const game = survival({ pressure: 20 }).play("10499").arrange([], [NORTH, 4, 1]);
  expect(garbageIn(game)).toBe(0);
  expect([garbageIn(game.play("1")), game.piece.y, game.locks.length]).toEqual([2, 2, 0]);
  expect(game.play("500").locks).toHaveLength(1);
});

test("stalling with hold and turns does not put off the end", () => {
  const game = survival({ pressure: 120, pieces: "T" });
  while (game.state.outcome === "unfinished") game.play("450 cw hold");
  // Twenty rows have come after 10 s, and have risen 4.5 s later.
  expect(summarise(game.state).result).toBeLessThanOrEqual(15_500);
});

test("by default the pressure rises, and the game cannot be finished", () => {
  const { state } = survival().play("finish");
  const at = (seconds) => pressureOf({ ...state, now: state.now + seconds * 1e6 });
  expect([state.outcome, at(0), at(60), at(600)]).toEqual(["unfinished", 10, 20, 110]);
});

test("the result is the time lasted, and longer is better", () => {
  const summary = summarise(survival({ pressure: 10 }).play("7250 finish").state);
  expect(summary).toMatchObject({ mode: "survival 10/min", outcome: "won", unit: "survived", result: 7250 });
  expect([beats(summary.unit, 7250, 7000), formatResult(summary.unit, 7250)]).toEqual([true, "0:07.250"]);
});

test("the usual options name the usual record", () => {
  const names = [{}, { pressure: 0, burst: 2 }, { burst: 4 }].map((options) => modeOf(survival(options).state.setup));
  expect(names).toEqual(["survival", "survival", "survival by 4"]);
});

test("one long step equals many short ones, and garbage never rises through the piece", () => {
  const options = fc.record({ seed: fc.string(), pressure: fc.nat(300), burst: fc.integer({ min: 1, max: 12 }) });
  const action = fc.record({ type: fc.constantFrom("press", "release", "tap"), button: fc.constantFrom(...BUTTONS) });
  const inputs = fc.array(fc.tuple(fc.nat(4000), action), { minLength: 5, maxLength: 30 });
  fc.assert(
    fc.property(options, inputs, fc.integer({ min: 7, max: 400 }), (given, timed, stride) => {
      let long = begun({ mode: "survival", ...given }).state;
      let [short, time] = [long, 0];
      for (const [wait, input] of timed) {
        for (let at = time; at < time + wait; at += stride) short = tetris.step(short, at).state;
        time += wait;
        [long, short] = [long, short].map((state) => tetris.step(state, time, input).state);
        if (long.piece && long.outcome === "unfinished") expect(fits(long.field, long.piece)).toBe(true);
      }
      expect(short).toEqual(long);
    }),
  );
});
