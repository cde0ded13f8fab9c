// What any good weights would do. Nothing here depends on how they are tuned.
import { expect, test } from "vitest";
import { think } from "../../src/tetris/bot/bot.ts";
import { byWeights } from "../../src/tetris/bot/by-weights.ts";
import { BOT_LEVELS } from "../../src/tetris/bot/levels.ts";
import { Search } from "../../src/tetris/bot/search.ts";
import { situationOf } from "../../src/tetris/bot/situation.ts";
import { ATTACK } from "../../src/tetris/bot/weights.ts";
import {
  autoplay,
  cheese,
  MODEST,
  place,
  position,
  SPIN_DOUBLE,
  SPIN_TRIPLE,
  well,
} from "../support/bots/positions.js";

// Without hold it cannot save the piece for later, which would be as good.
test.each([
  ["T-spin double", SPIN_DOUBLE, "TOLJSZI", { lines: 2, spin: "full" }],
  ["T-spin triple", SPIN_TRIPLE, "TOLJSZI", { lines: 3, spin: "full" }],
  ["tetris", well(4), "IOLJSZT", { lines: 4 }],
])("it takes a ready %s", (_, rows, pieces, clear) => {
  expect(autoplay(position(rows, { pieces, hold: false }), 1).locks[0].clear).toMatchObject(clear);
});

test("it sees a perfect clear that takes three pieces", () => {
  const game = position(["XXXX......", "XXXX......"], { pieces: "OLLSZSZ", hold: false });
  expect(autoplay(game, 3, { ...MODEST, width: 200 }).stack).toEqual([]);
});

test("it holds to reach the next piece, and to get the held one back", () => {
  const game = autoplay(position(["XXXXXX...."], { pieces: "OISZSZS" }), 1);
  expect([game.stack, game.state.held.name]).toEqual([[], "O"]);
  autoplay(game.arrange(["XXXXXXXX..", "XXXXXXXX.."]), 1);
  expect([game.stack, game.state.held.name]).toEqual([[], "S"]);
});

test.each(["used", "never"])("it plays the piece in hand when hold is %s, however good the other", (hold) => {
  const situation = situationOf(position(["XXXXXX...."], { pieces: "SIZSZSZ" }).state);
  expect(think({ ...situation, hold, held: hold === "used" ? "I" : undefined }, MODEST).choice.piece).toBe("S");
});

test.each(["a", "b"])("it digs down from near the top, on seed %s", (seed) => {
  const game = autoplay(position(cheese(15), { seed }), 50);
  expect(game.state.outcome).toBe("unfinished");
  expect(game.stack.filter((row) => row.includes("X")).length).toBeLessThanOrEqual(11);
});

test("it spends a T on a single when any other move would let garbage top it out", () => {
  const rows = ["XXXXXXX...", ...cheese(13)];
  const game = position(rows, { pieces: "TIOLJSZ", hold: false });
  const [calm, threatened] = [0, 8].map((pending) =>
    new Search({ ...situationOf(game.state), pending }, { ...byWeights(ATTACK), width: 20, depth: 1 }).work(),
  );
  expect(threatened.score).toBeLessThan(calm.score);
  expect(place(game, threatened.line[0]).clear.lines).toBe(1);
});

test("the lowest level stays alive, and a search for attack sends far more", () => {
  const [low, high] = [BOT_LEVELS[0], MODEST].map((level) => autoplay(position([]), 80, level).state);
  expect([low.outcome, high.outcome]).toEqual(["unfinished", "unfinished"]);
  expect(high.tally.attack).toBeGreaterThan(Math.max(20, 1.5 * low.tally.attack));
});
