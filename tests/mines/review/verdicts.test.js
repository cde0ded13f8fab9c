import { describe, expect, test } from "vitest";
import { analyse, mines } from "../../../src/mines/index.ts";
import { wholeReview } from "../../../src/mines/review/whole.ts";
import { click, played } from "../../support/mines.js";
import { COIN, COLUMN, CORNER, gameOn, SPARSE, TOTAL } from "../../support/mines-review.js";

const movesOf = (...game) => wholeReview(gameOn(...game).toReplay()).moves;
const lastOf = (...game) => movesOf(...game).at(-1);
const about = (value) => expect.closeTo(value, 9);

test("the first click is no guess, unless it lost", () => {
  expect(lastOf(COLUMN)).toMatchObject({ verdict: "first", risk: 0, isMistake: false });
  expect(lastOf("*./..")).toMatchObject({ verdict: "forced", risk: about(1 / 4), isMistake: false });
});

test("a cell is proven safe by the numbers, or by the mine total", () => {
  const safe = { verdict: "safe", risk: 0, isMistake: false };
  expect(movesOf(COLUMN, "open 0 2", "open 2 2").slice(1)).toMatchObject([safe, safe]);
  expect(lastOf(TOTAL, "open 1 3")).toMatchObject(safe);
});

test("a provable mine is a mistake, and a safe cell is offered", () => {
  expect(lastOf(COLUMN, "open 1 2")).toMatchObject({
    ...{ verdict: "mine", risk: 1, mine: [1, 2], isMistake: true },
    instead: { cell: [0, 2], kind: "safe" },
  });
  expect(lastOf(".*.*.", "open 0 1")).toMatchObject({ verdict: "mine", instead: undefined });
});

test.each(["open 1 1", "open 0 1"])("a guess beside a safe cell is needless, win or lose (%s)", (move) => {
  expect(lastOf(TOTAL, move)).toMatchObject({
    ...{ verdict: "needless", risk: about(1 / 3), isMistake: true },
    instead: { cell: [expect.any(Number), 2], reasoning: "total" },
  });
});

describe("a forced guess", () => {
  test("one as good as the best is no mistake", () => {
    const guess = { verdict: "forced", risk: about(1 / 3), bestRisk: about(1 / 3), isMistake: false };
    expect(lastOf(CORNER, "open 1 1")).toMatchObject(guess);
    expect(lastOf(SPARSE, "open 0 4")).toMatchObject({ verdict: "forced", risk: about(2 / 21), isMistake: false });
  });

  test("one far riskier than the best is", () => {
    const guess = { verdict: "forced", risk: about(1 / 3), bestRisk: about(2 / 21), isMistake: true };
    expect(lastOf(SPARSE, "open 1 1")).toMatchObject(guess);
  });

  test("a 50/50 that nothing can settle is forced, even while other cells are safe", () => {
    const toss = { verdict: "forced", risk: 0.5, isCoinToss: true, isMistake: false };
    expect(lastOf(COIN, "open 1 2")).toMatchObject(toss);
    // The right end is a 50/50, and the total proves the left column safe.
    const game = played(".*....*/.*.....", ["open 0 3"]);
    expect(analyse(mines.view(game.state)).safe).not.toEqual([]);
    click(game, "open 1 6");
    expect(wholeReview(game.toReplay()).moves.at(-1)).toMatchObject(toss);
  });
});

describe("a chord", () => {
  test("it is safe if all its cells are", () => {
    expect(lastOf(COLUMN, "flag 1 2", "chord 1 1")).toMatchObject({ type: "chord", cell: [1, 1], verdict: "safe" });
  });

  test("on a wrong flag it names the mine that it had to hit", () => {
    expect(lastOf(COLUMN, "flag 0 2", "chord 0 1")).toMatchObject({ verdict: "mine", mine: [1, 2], isMistake: true });
  });

  test("its cells are counted together, and its flag is not trusted", () => {
    expect(lastOf(CORNER, "flag 0 1", "chord 0 0")).toMatchObject({ risk: about(2 / 3), isMistake: true });
  });
});

test("flags and clicks that open nothing are no moves, and each move knows its action", () => {
  const moves = movesOf(COLUMN, "open 0 0", "chord 1 1", "flag 1 2", "open 1 2", "open 0 2");
  expect(moves.map(({ action, cell }) => [action, cell])).toEqual([
    [1, [0, 0]],
    [6, [0, 2]],
  ]);
});

test("the verdict does not depend on where the hidden mines were", () => {
  const verdicts = [".*../....", "..../*...", "..../.*.."].map((board) => lastOf(board, "open 1 1"));
  expect(verdicts.slice(1)).toEqual([verdicts[0], verdicts[0]]);
});
