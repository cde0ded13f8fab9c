import fc from "fast-check";
import { expect, test } from "vitest";
import { BUTTONS } from "../../src/tetris/state.ts";
import { versus } from "../../src/tetris/versus/game.ts";
import { Duel, versusSetup } from "../support/bots/duel.js";
import { fieldOf } from "../support/tetris.js";

const INTERVAL_MS = 2000;

/** The next pieces that a side gets, on a field that is swept before each. */
function deal(duel, side, count) {
  return Array.from({ length: count }, () => {
    const { name } = duel.state.sides[side].piece.shape;
    duel.change(side, { field: fieldOf([]) }).tap(side, "hardDrop");
    return name;
  }).join("");
}

test("both sides get the same pieces, though one is later and takes garbage", () => {
  const duel = new Duel().change(1, { incoming: [{ lines: 40, readyAt: 0 }] });
  const first = deal(duel, 0, 30);
  expect(deal(duel.wait(700), 1, 30)).toBe(first);
  expect(duel.incoming(1)).toEqual([]);
  expect(deal(new Duel({ seed: "other" }), 0, 30)).not.toBe(first);
});

test("a round ends at a top-out, and the next has clean fields and new pieces", () => {
  const duel = new Duel().clear(1, 4).topOut(1);
  const { sides, pieces } = duel.state;
  expect(duel.state).toMatchObject({ wins: [1, 0], outcome: "unfinished" });
  expect(duel.wait(INTERVAL_MS - 1).tap(0, "hardDrop").state.sides).toEqual(sides);
  expect(duel.wait(1).state).toMatchObject({ round: 1, wins: [1, 0], pieces, attack: [0, 4] });
  for (const side of duel.state.sides) expect(side).toMatchObject({ field: fieldOf([]), incoming: [], chain: false });
  const next = deal(duel.wait(1500), 0, 14);
  expect(deal(duel, 1, 14)).toBe(next);
  expect(deal(new Duel(), 0, 14)).not.toBe(next);
});

test.each([
  [[1, 0, 1], [2, 1], "won"],
  [[0, 0], [0, 2], "lost"],
])("when sides %j top out in turn, it ends %j, %s", (losers, wins, outcome) => {
  const duel = new Duel();
  for (const side of losers) duel.topOut(side).wait(INTERVAL_MS + 1500);
  const { state } = duel;
  expect(state).toMatchObject({ wins, outcome });
  expect(duel.wait(60_000).tap(0, "hardDrop").wait(0, { side: 1, type: "forfeit" }).state).toEqual(state);
});

test.each([
  [0, "lost"],
  [1, "won"],
])("a forfeit by side %i ends the whole game, %s", (side, outcome) => {
  expect(new Duel().wait(10, { side, type: "forfeit" }).state).toMatchObject({ outcome, forfeited: side });
});

test("a game that nobody plays ends", () => {
  expect(versus.step(versus.start(versusSetup()), 3_600_000).state).toMatchObject({ outcome: "lost", wins: [0, 2] });
});

test("one long step equals many short ones, through locks, garbage and rounds", () => {
  const action = fc.record({
    side: fc.constantFrom(0, 1),
    type: fc.constantFrom("press", "release", "tap"),
    button: fc.constantFrom(...BUTTONS),
  });
  const cuts = fc.array(fc.oneof(fc.nat(600), fc.nat(40_000)), { minLength: 20, maxLength: 40 });
  const rounds = new Set();
  const property = fc.property(fc.array(action, { maxLength: 12 }), cuts, (actions, waits) => {
    const duel = new Duel({ rounds: 3 }).clear(0, 4).clear(0, 4);
    for (const each of actions) duel.wait(40, each);
    let { state } = duel;
    let { time } = state;
    const events = [];
    for (const wait of waits) {
      time += wait;
      const step = versus.step(state, time);
      state = step.state;
      events.push(...step.events);
    }
    expect({ state, events }).toEqual(versus.step(duel.state, time));
    rounds.add(state.round);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
  expect(rounds.size).toBeGreaterThan(1);
});
