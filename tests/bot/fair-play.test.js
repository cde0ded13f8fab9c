// The bot sees what a player sees, and does what a player's keys can do.
import fc from "fast-check";
import { expect, test } from "vitest";
import { think } from "../../src/tetris/bot/bot.ts";
import { byWeights } from "../../src/tetris/bot/by-weights.ts";
import { keysTo } from "../../src/tetris/bot/hands.ts";
import { firstLegal } from "../../src/tetris/bot/referee.ts";
import { Search } from "../../src/tetris/bot/search.ts";
import { pieceOf, situationOf } from "../../src/tetris/bot/situation.ts";
import { ATTACK } from "../../src/tetris/bot/weights.ts";
import { restingPlaces } from "../../src/tetris/moves/placements.ts";
import { autoplay, cellsIn, HASTY, place, position, SPIN_DOUBLE, SPIN_TRIPLE } from "../support/bots/positions.js";
import { NORTH } from "../support/tetris.js";

const anyRow = fc
  .array(fc.constantFrom(".", ".", "X"), { minLength: 10, maxLength: 10 })
  .map((cells) => cells.join(""))
  .filter((row) => row.includes("."));
const anyRows = (most) => fc.array(anyRow, { maxLength: most, size: "max" });

function expectLanding(game, choice) {
  const { piece, clear } = place(game, choice);
  expect([piece.shape.name, cellsIn(piece), clear.spin]).toEqual([choice.piece, cellsIn(pieceOf(choice)), choice.spin]);
}

test("on any field it has a move, and its keys lock that piece on those cells with that spin", () => {
  const property = fc.property(anyRows(18), fc.string(), fc.boolean(), fc.nat(6), (rows, seed, hold, previews) => {
    const game = position(rows, { seed, hold, previews });
    for (let count = 1; count <= 3 && game.state.outcome === "unfinished"; count++) {
      const situation = situationOf(game.state);
      const { choice } = think(situation, HASTY);
      expectLanding(game, firstLegal(situation, [choice]));
      expect(game.locks).toHaveLength(count);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("every tuck and spin that an outside bot may choose is reached by keys", () => {
  const spins = new Set();
  const property = fc.property(anyRows(8), fc.constantFrom(..."TTTIOLJSZ"), (rows, pieces) => {
    const { field, piece } = position(rows, { pieces }).state;
    for (const { piece: rest, spin } of restingPlaces(field, piece.shape, true)) {
      if (spin === "none" && rest.y >= rows.length - 1) continue;
      expectLanding(position(rows, { pieces }), { piece: pieces, facing: rest.facing, x: rest.x, y: rest.y, spin });
      spins.add(spin);
    }
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 12,
    examples: [
      [SPIN_DOUBLE, "T"],
      [SPIN_TRIPLE, "T"],
    ],
  });
  expect(spins.size).toBe(3);
});

test("there are no keys to a place that the piece has fallen past, or for a second hold", () => {
  const game = position(Array(8).fill("XXX......."), { pieces: "OIT" });
  const ledge = { piece: "O", facing: NORTH, x: 0, y: 8, spin: "none" };
  expect(keysTo(game.state, ledge)).toEqual(["wallLeft", "hardDrop"]);
  expect(keysTo(game.play("floor").state, ledge)).toBeUndefined();
  expect(keysTo(game.play("hold").state, ledge)).toBeUndefined();
});

test.each([0, 2, 5])("with %i previews, it is told the same whatever the hidden order", (previews) => {
  const game = position([], { previews });
  const other = position([], { seed: "other" }).state;
  for (let count = 0; count < 15; count++) {
    const { state } = autoplay(game, 1, HASTY);
    const queue = [...state.queue.slice(0, previews), ...state.queue.slice(previews).reverse()];
    const told = situationOf(state);
    const seen = Object.values(state.counts).reduce((sum, each) => sum + each, previews);
    expect(situationOf({ ...state, queue, pieceRandom: other.pieceRandom, setup: other.setup })).toEqual(told);
    expect([told.queue.length, told.bag.length]).toEqual([1 + previews, 7 - (seen % 7)]);
  }
});

test("it is told of no bag where pieces come otherwise", () => {
  expect(situationOf(position([], { randomiser: "uniform" }).state).bag).toBeUndefined();
});

test("a search done in slices, between those of another, ends as it does in one go", () => {
  const start = (seed) => new Search(situationOf(position([], { seed }).state), { ...byWeights(ATTACK), width: 10 });
  const [sliced, other] = [start("a"), start("b")];
  while (!sliced.work(50).isDone) other.work(50);
  const { line, nodes, score } = start("a").work();
  expect(sliced).toMatchObject({ line, nodes, score });
  expect(line.length).toBeGreaterThanOrEqual(5);
});
