import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playBoard } from "../../src/mines/deal.ts";
import { mines } from "../../src/mines/game.ts";
import { summarise } from "../../src/mines/metrics.ts";
import { isOpen, Mark } from "../../src/mines/position.ts";
import { anyMinesGame, board, click, picture, played } from "../support/mines.js";

describe("opening", () => {
  test("a number opens alone, and a zero opens its area with the border", () => {
    expect(picture(played("...*./...../...*.", ["open 1 2"]))).toBe("#####/##2##/#####");
    expect(picture(played("...*./...../...*.", ["open 0 0"]))).toBe("001##/002##/001##");
  });

  test("a flag stops an opening, unless the setup floods through flags", () => {
    const moves = ["flag 0 1", "open 0 0"];
    expect(picture(played("....*.", moves))).toBe("0F####");
    const through = played("....*.", moves, { floodThroughFlags: true });
    expect([picture(through), through.state.flags]).toEqual(["0001##", 0]);
  });

  test("a question mark blocks nothing, and is not counted as a flag", () => {
    const game = played("....*.", ["flag 0 0", "question 0 0", "question 0 1"]);
    expect([picture(game), game.state.flags]).toEqual(["??####", 0]);
    click(game, "open 0 0");
    expect(picture(game)).toBe("0001##");
  });

  test.each([0, 1])("the largest board with %i mines opens at once, and its figures are finite", (count) => {
    const game = playBoard({ width: 255, height: 255, layout: new Uint8Array(255 * 255).fill(1, 0, count) });
    click(game, "open 254 254");
    expect(summarise(game.state)).toMatchObject({ outcome: "won", timeMs: 0, figures: { bbbv: 1, bbbvPerSecond: 0 } });
  });
});

describe("the end", () => {
  test("flags never win, and opening the last safe cell does", () => {
    expect(played("..*/...", ["open 0 0", "flag 0 2"]).outcome).toBe("unfinished");
    const game = played("..*/...", ["open 0 0", "open 1 2"]);
    expect([game.outcome, picture(game), mines.view(game.state).flags]).toEqual(["won", "01F/011", 1]);
  });

  test("a chord that reaches cells twice counts them once", () => {
    const game = played("*..../...../...../...**/...*.", ["open 1 1", "flag 0 0", "chord 1 1"]);
    expect([game.outcome, picture(game)]).toEqual(["unfinished", "F1000/11000/00122/002##/002##"]);
    click(game, "open 4 4");
    expect(game.outcome).toBe("won");
  });

  test("a loss shows the mine that was hit, the others and the wrong flags", () => {
    const game = played("***..", ["flag 0 0", "flag 0 3", "open 0 1"]);
    expect([game.outcome, picture(game)]).toEqual(["lost", "F!*X#"]);
    expect(mines.step(game.state, 9, { type: "open", cell: [0, 4] })).toEqual({
      state: game.state,
      events: [{ type: "refused", reason: "over" }],
    });
  });
});

describe("chording", () => {
  test("a zero can be chorded", () => {
    expect(played("....*", ["flag 0 1", "open 0 2", "unflag 0 1", "chord 0 2"]).outcome).toBe("won");
  });

  test("a chord on a wrong flag loses, even as it opens the other cells", () => {
    const game = played("*./..", ["open 1 1", "flag 0 1"]);
    expect(click(game, "chord 1 1")).toEqual({ type: "opened", opened: [2], hit: [0] });
    expect([game.outcome, picture(game)]).toEqual(["lost", "!X/11"]);
  });
});

test.each([
  ...["open -1 0", "open 2 0", "flag 0 -1", "chord 0 4"].map((move) => ["offBoard", [], move]),
  ["alreadyOpen", [], "open 0 1"],
  ["alreadyOpen", [], "flag 0 1"],
  ["flagged", ["flag 0 0"], "open 0 0"],
  ["flagged", ["flag 0 0"], "flag 0 0"],
  ["notFlagged", [], "unflag 0 0"],
  ["notOpen", [], "chord 1 1"],
  ["wrongFlagCount", ["question 0 0"], "chord 0 1"],
  ["wrongFlagCount", ["flag 0 0", "flag 1 0"], "chord 0 1"],
  ["nothingToOpen", ["flag 0 0", "chord 0 1"], "chord 0 1"],
])("refused as %s: after %j, %s", (reason, moves, move) => {
  const game = played("*..*/....", ["open 0 1", ...moves]);
  const before = [picture(game), game.state.moves];
  expect(click(game, move)).toEqual({ type: "refused", reason });
  expect([picture(game), game.state.moves]).toEqual(before);
  expect(game.actions.at(-1).action).toEqual(mines.parseAction(move));
});

test("the clock runs from the first opening to the end", () => {
  const game = played("*..*");
  const clockAt = (time) => mines.view(mines.step(game.state, time).state).timeMs;
  game.act(500, { type: "flag", cell: [0, 0] });
  expect(clockAt(900)).toBe(0);
  game.act(1000, { type: "open", cell: [0, 1] });
  expect(clockAt(4000)).toBe(3000);
  game.act(5000, { type: "open", cell: [0, 2] });
  expect(clockAt(9000)).toBe(4000);
});

test("the view gives away nothing about hidden mines", () => {
  const [one, other] = ["*..*.", "..*.*"].map((text) => mines.view(played(text, ["open 0 1"]).state));
  expect(one).toEqual(other);
});

test("mines may be laid again, but not against a number that is shown", () => {
  const game = played("*..*.", ["open 0 1"]);
  const lay = (text) => game.act(0, { type: "lay", layout: board(text).layout });
  expect(() => lay("...**")).toThrow("contradicts a number");
  lay("..*.*");
  expect(click(game, "open 0 0")).toMatchObject({ opened: [0], hit: [] });
});

test("in any game the counters match the cells, and each number is the count of mines beside it", () => {
  const consistent = fc.property(anyMinesGame, ({ state: { cells, ground, opened, flags, outcome } }) => {
    expect([opened, flags]).toEqual([cells.filter(isOpen).length, cells.filter((cell) => cell === Mark.flag).length]);
    expect(outcome).toBe(cells.includes(Mark.hit) ? "lost" : opened === 63 - 8 ? "won" : "unfinished");
    const touch = (a, b) => Math.abs((a % 9) - (b % 9)) < 2 && Math.abs(Math.floor(a / 9) - Math.floor(b / 9)) < 2;
    cells.forEach((cell, index) => {
      if (isOpen(cell)) expect(cell).toBe(ground.layout.filter((mine, other) => mine && touch(index, other)).length);
    });
  });
  fc.assert(consistent, { seed: 5, numRuns: 100 });
});
