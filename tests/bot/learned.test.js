// The bot's networks: that they fit their features, and do what any good player would.
import { expect, test } from "vitest";
import { think } from "../../src/tetris/bot/bot.ts";
import { goalFor } from "../../src/tetris/bot/goal.ts";
import { inForceOf } from "../../src/tetris/bot/in-force.ts";
import { attackGoal, classicGoal, digGoal, networkFor, ROWS } from "../../src/tetris/bot/learned/goals.ts";
import { HIDDEN, ONE } from "../../src/tetris/bot/learned/network.ts";
import { Search } from "../../src/tetris/bot/search.ts";
import { situationOf } from "../../src/tetris/bot/situation.ts";
import { ATTACK, LEAGUE } from "../../src/tetris/bot/weights.ts";
import { league } from "../../src/tetris/rulesets/league.ts";
import { autoplay, cheese, MODEST, position, SPIN_DOUBLE, SPIN_TRIPLE } from "../support/bots/positions.js";
import { begun } from "../support/tetris.js";

const LEARNED = { ...MODEST, learned: true };
const STACKS = [[], SPIN_DOUBLE, SPIN_TRIPLE, cheese(3), [...SPIN_DOUBLE, ...cheese(7)], ["X.X.X.X.X.", ...cheese(9)]];

test.each([
  ["attacking", attackGoal],
  ["digging", () => digGoal(20)],
  ["classic", () => classicGoal({ tapFrames: 5, fallFrames: 3 })],
])("%s has a row for each feature, and its kernel adds them up as the trainer does", (name, goal) => {
  const network = networkFor(name);
  for (const rows of name === "attacking" ? STACKS.slice(0, -1) : STACKS) {
    const value = new Search(situationOf(position(rows).state), { ...goal(), width: 1 }).appraiseStart();
    const units = Array.from({ length: HIDDEN }, (_, unit) =>
      network.features.reduce((sum, feature) => sum + ROWS[name][feature][unit], 0),
    );
    const sum = units.reduce((total, unit, at) => total + (at < HIDDEN / 2 ? 1 : -1) * Math.max(0, unit), 0);
    expect([network.kernel.kinds.value, value]).toEqual([ROWS[name].length, sum / ONE]);
  }
});

test("it digs in fewer pieces than the weights do", () => {
  const pieces = (level) =>
    ["a", "b", "c"].reduce((sum, seed) => {
      const game = autoplay(begun({ mode: "dig", lines: 40, seed }).play("3000"), 300, { ...level, attacks: false });
      expect(game.state.outcome).toBe("won");
      return sum + game.state.tally.pieces;
    }, 0);
  expect(pieces(LEARNED)).toBeLessThan(pieces(MODEST));
});

test("it sends more than the weights do", () => {
  const [learned, weighted] = [LEARNED, MODEST].map((level) => autoplay(position([]), 300, level).state);
  expect(learned.outcome).toBe("unfinished");
  expect(learned.tally.attack).toBeGreaterThan(weighted.tally.attack);
});

test.each(["a", "b"])("it digs down from near the top, on seed %s", (seed) => {
  const game = autoplay(position(cheese(15), { seed }), 50, LEARNED);
  expect(game.state.outcome).toBe("unfinished");
  expect(game.stack.filter((row) => row.includes("X")).length).toBeLessThanOrEqual(11);
});

test("it has a move on a stack that reaches far over the field", () => {
  const situation = situationOf(position([]).state);
  const field = situation.field.map((row, y) => (y < 38 ? "XX......XX" : row));
  expect(think({ ...situation, field }, LEARNED).choice.y).toBeLessThan(20);
});

test.each([
  ["marathon", true],
  ["ultra", true],
  ["zen", false],
])("in %s, playing by the weights, which score more points, is %s", (mode, isWeighted) => {
  expect(goalFor(situationOf(begun({ mode }).state), LEARNED).rewards === ATTACK).toBe(isWeighted);
});

test("under other rules than it was trained for, it plays by their weights", () => {
  expect(goalFor({ rules: inForceOf(league) }, LEARNED).rewards).toBe(LEAGUE);
});
