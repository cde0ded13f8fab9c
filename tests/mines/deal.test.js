import { expect, test } from "vitest";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { countMines } from "../../src/mines/board.ts";
import { boardOf, layoutFor, playBoard } from "../../src/mines/deal.ts";
import { mines } from "../../src/mines/game.ts";
import { actionsFor, seededBoard } from "../../src/mines/solver/dealing/dealer.ts";
import { click } from "../support/mines.js";

const setupOf = (options) => ({ width: 9, height: 9, mines: 10, seed: "a", firstClick: "open", ...options });
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

function opened(options, cell) {
  const game = new Playthrough(mines, setupOf(options));
  for (const action of actionsFor(game.state, { type: "open", cell })) game.act(0, action);
  return game;
}

test.each(["open", "safe"])('"%s" never loses on the first click, in 1,000 games of 9x9/70', (firstClick) => {
  const games = seeds(1000).map((seed) =>
    opened({ mines: 70, seed, firstClick }, [seed % 9, Math.floor(seed / 9) % 9]),
  );
  expect(games.filter(({ outcome }) => outcome === "lost")).toHaveLength(0);
  const openings = games.filter(({ state }) => state.cells.includes(0)).length;
  if (firstClick === "open") expect(openings).toBe(1000);
  else expect(openings).toBeLessThan(10);
});

test.each([
  [72, 9],
  [73, 1],
  [80, 1],
])("an opening first click among %i mines on 9x9 opens %i cells", (count, cells) => {
  for (const seed of seeds(20)) {
    const { state } = opened({ mines: count, seed }, [4, 4]);
    expect([state.opened, countMines(state.ground.layout)]).toEqual([cells, count]);
  }
});

test("a board with no safe cell is refused", () => {
  expect(() => mines.start(setupOf({ mines: 81 }))).toThrow("holds 0 to 80 mines, not 81");
});

// The last figure is the value that chi-squared passes once in a thousand.
test.each([
  ["any", 36, 66.6],
  ["safe", 28, 55.5],
  ["open", 10, 27.9],
])('"%s" gives each of its %i layouts of 3x3/2 equally often', (firstClick, layouts, bound) => {
  const counts = new Map();
  for (const seed of seeds(200 * layouts)) {
    const key = layoutFor({ width: 3, height: 3, mines: 2, seed, firstClick }, 0).join("");
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(layouts);
  expect([...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(bound);
});

test("only a click that opens a cell lays the mines, and only once", () => {
  const game = new Playthrough(mines, setupOf());
  click(game, "flag 0 0");
  const kinds = (state, move) => actionsFor(state, mines.parseAction(move)).map(({ type }) => type);
  expect(kinds(game.state, "flag 1 1")).toEqual(["flag"]);
  expect(kinds(game.state, "open 0 0")).toEqual(["open"]);
  expect(kinds(game.state, "open 9 0")).toEqual(["open"]);
  expect(kinds(game.state, "open 1 1")).toEqual(["lay", "open"]);
  expect(kinds(opened({}, [4, 4]).state, "open 0 0")).toEqual(["open"]);
});

test.each(["open", "safe", "any"])(
  'a seeded board under "%s" marks a safe start until a cell is open',
  (firstClick) => {
    for (const seed of seeds(50)) {
      const board = seededBoard(setupOf({ mines: 60, seed, firstClick }));
      const game = playBoard(board);
      expect(mines.view(game.state).start).toEqual(board.start);
      expect(click(game, `open ${board.start.join(" ")}`).hit).toEqual([]);
      expect(mines.view(game.state).start).toBeUndefined();
    }
  },
);

test("retrying twice keeps the board and its start cell", () => {
  const first = boardOf(opened({}, [2, 7]));
  expect(first.start).toEqual([2, 7]);
  const retry = playBoard(first);
  click(retry, "open 8 0");
  expect(boardOf(playBoard(boardOf(retry)))).toEqual(first);
});
