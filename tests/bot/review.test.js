import { build } from "esbuild";
import { expect, test } from "vitest";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { tetris } from "../../src/tetris/game.ts";
import { placedPieces } from "../../src/tetris/results/placed-pieces.ts";
import { costliest, LEAST_COST } from "../../src/tetris/review/costs.ts";
import { judgePlacements } from "../../src/tetris/review/judge.ts";
import { reportOf, reviewText, wordReason } from "../../src/tetris/review/words.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";

function dropsInTheMiddle(pieces) {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "review" }));
  for (let count = 1; count <= pieces; count++) game.act(100 * count, { type: "tap", button: "hardDrop" });
  return game.toReplay();
}

const verdict = (number, cost) => ({
  number,
  played: { piece: "O", facing: 0, x: 4, y: 0, spin: "none" },
  choice: { piece: "I", facing: 0, x: 1, y: 0, spin: "none" },
  cost,
  reason: { type: "noNewHole" },
});

test("every piece gets a verdict, in order", () => {
  const replay = dropsInTheMiddle(6);
  const played = [...placedPieces(replay)].map(({ piece }, number) => [number, piece.shape.name]);
  expect([...judgePlacements(replay)].map(({ number, played }) => [number, played.piece])).toEqual(played);
  expect(played).toHaveLength(6);
});

test("the first verdict comes before the later actions are run", () => {
  const replay = dropsInTheMiddle(1);
  const poisoned = {
    time: 200,
    get action() {
      throw new Error("read too soon");
    },
  };
  const verdicts = judgePlacements({ ...replay, actions: [...replay.actions, poisoned], timeMs: 200 });
  expect(verdicts.next().value.number).toBe(0);
  expect(() => verdicts.next()).toThrow("read too soon");
});

test.each([judgePlacements, placedPieces])("%o refuses a replay of rules that it does not have", (run) => {
  expect(() => [...run({ ...dropsInTheMiddle(1), rules: tetris.rules + 1 })]).toThrow(/a newer Minofield/);
});

test("the costliest are the worst eight beyond doubt, in order of play", () => {
  const costs = [2, 9, 3, 8, 4, 7, 5, 6, 10, 0];
  expect(costliest(costs.map((cost, at) => verdict(at, cost))).map(({ cost }) => cost)).toEqual(costs.slice(1, -1));
  expect(costliest([verdict(0, LEAST_COST - 0.1), verdict(1, LEAST_COST)])).toEqual([verdict(1, LEAST_COST)]);
});

test("a review reads as text and as data", () => {
  const verdicts = [verdict(0, 0), verdict(1, 2)];
  const summary = "1 of 2 pieces went about as well as the bot's would have.";
  expect(reviewText(verdicts).split("\n")).toEqual([
    summary,
    "Cells are column,row from the bottom left.",
    "Piece 2 cost 2.0: O on 5,1 6,1 5,2 6,2. The I on 1,1 2,1 3,1 4,1 makes no new hole.",
  ]);
  expect(reviewText([verdict(0, 0)])).toBe("1 of 1 piece went about as well as the bot's would have.");
  const placements = verdicts.map((one) => ({ ...one, reason: "makes no new hole" }));
  expect(reportOf(verdicts)).toEqual({ game: "tetris", summary, costliest: [1], placements });
});

test.each([
  [{ type: "scores", lines: 1, spin: "mini" }, "scores a mini T-spin single"],
  [{ type: "setsUp", lines: 2, spin: "full", wait: 2 }, "sets up a T-spin double"],
  [{ type: "setsUp", lines: 4, spin: "none", wait: 3 }, "builds towards a Tetris, 3 pieces on"],
  [{ type: "leadsToClear", wait: 1 }, "leads to a clear in 1 more piece"],
])("%j is worded", (reason, words) => {
  expect(wordReason(reason)).toBe(words);
});

test("the words of a review load neither the search nor the move generator", async () => {
  const entryPoints = ["src/tetris/review/words.ts"];
  const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true });
  const loaded = Object.keys(metafile.inputs);
  expect(loaded).toContain("src/tetris/review/costs.ts");
  expect(loaded.filter((path) => /bot\/search|moves\/generator/.test(path))).toEqual([]);
});
