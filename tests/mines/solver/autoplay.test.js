import { expect, onTestFinished, test, vi } from "vitest";
import { layoutFor } from "../../../src/mines/deal.ts";
import { cellAt, indexOf } from "../../../src/mines/grid.ts";
import { analyse, mines, parseSize, playBoard } from "../../../src/mines/index.ts";
import { firstMove } from "../../../src/mines/layout.ts";
import { countWins, gameOfRun } from "../../../src/mines/solver/autoplay.ts";
import { Sweeper } from "../../../src/mines/solver/logic/sweeper.ts";

/** Plays a game of a run by asking `analyse`, and lists the clicks that were not proven safe and did not lose. */
function advised(run, number) {
  const setup = gameOfRun(run, number);
  const first = firstMove(setup, setup.firstClick);
  const game = playBoard({ ...setup, layout: layoutFor(setup, first) });
  const guesses = [first];
  game.act(0, { type: "open", cell: cellAt(setup, first) });
  while (game.outcome === "unfinished") {
    const { safe, best } = analyse(mines.view(game.state));
    if (safe.length === 0) guesses.push(indexOf(setup, best));
    for (const cell of [best, ...safe]) game.act(0, { type: "open", cell });
  }
  const wins = Number(game.outcome === "won");
  return { wins, guesses: wins ? guesses : guesses.slice(0, -1) };
}

test.each([
  ["9x9/18", "safe", 60],
  ["6x6/8", "any", 60],
  ["expert", "safe", 12],
  ["expert", "open", 12],
])("autoplay of %s under %s makes just the guesses that analyse calls best", (size, firstClick, games) => {
  const run = { ...parseSize(size), seed: "agree", firstClick };
  const open = vi.spyOn(Sweeper.prototype, "open");
  onTestFinished(() => open.mockRestore());
  const expected = Array.from({ length: games }, (_, game) => advised(run, game));
  const played = expected.map((_, game) => {
    open.mockClear();
    return { wins: countWins(run, game, game + 1), guesses: open.mock.calls.flat() };
  });
  expect(played).toEqual(expected);
  expect(played.flatMap(({ guesses }) => guesses).length).toBeGreaterThan(games);
});

test("on a blank board, the best move is autoplay's first under the safe rule", () => {
  const size = parseSize("expert");
  expect(analyse({ ...size, cells: new Uint8Array(480).fill(9) }).best).toEqual(cellAt(size, firstMove(size, "safe")));
});

test("a run wins the same games however it is cut up", () => {
  const run = { ...parseSize("9x9/18"), seed: "parts", firstClick: "safe" };
  expect(countWins(run, 37, 100) + countWins(run, 0, 37)).toBe(countWins(run, 0, 100));
});
