import { describe, expect, test } from "vitest";
import { figuresOf } from "../../src/app/words/tetris-figures.ts";
import { tetris } from "../../src/tetris/game.ts";
import { projectedScore } from "../../src/tetris/results/projection.ts";
import { modeOf } from "../../src/tetris/results/summary.ts";
import { nes } from "../../src/tetris/rulesets/nes.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { clear, nesGame, withI } from "../support/nes.js";

const [FIRST] = tetris.earlier;
const setupOf = (options) => tetrisSetup({ mode: "nes", seed: "a", ...options });
const figure = ({ state }, label) => Object.fromEntries(figuresOf(state))[label];

describe("soft drop", () => {
  /** The 6502's steps, on the byte that holds the last two digits. */
  function onConsole(score, steps) {
    if (steps < 2) return score;
    let hundreds = Math.floor(score / 100);
    let byte = (Number.parseInt(String(score % 100), 16) - 1) & 0xff;
    byte = (byte + steps) & 0xff;
    if ((byte & 0x0f) >= 0x0a) byte += 6;
    if ((byte & 0xf0) >= 0xa0) {
      byte = ((byte & 0xf0) + 0x60) & 0xff;
      hundreds++;
    }
    return 100 * hundreds + Number(byte.toString(16));
  }

  test("adds as the console does, for every score and length", () => {
    const cases = Array.from({ length: 200 * 22 }, (_, at) => [9900 + (at % 200), Math.floor(at / 200)]);
    expect(cases.map((given) => nes.afterSoftDrop(...given))).toEqual(cases.map((given) => onConsole(...given)));
  });

  test.each([
    [0, 12],
    [8, 20],
    [95, 100],
  ])("18 rows take a score of %i to %i", (score, after) => {
    const game = nesGame({ pieces: "O" }).having({ score }).play("+softDrop").run(45);
    expect(game.state.tally).toMatchObject({ pieces: 1, score: after });
  });

  test("under the first rules each row is a point", () => {
    const scoreUnder = (game) => {
      const start = game.start(setupOf({ start: { rows: [], queue: "O" } }));
      return game.step(game.step(start, 0, game.parseAction("+softDrop")).state, 750).state.tally.score;
    };
    expect([FIRST, tetris].map(scoreUnder)).toEqual([18, 12]);
  });

  test("a row fewer counts if gravity locks the piece between two steps", () => {
    const scoreFrom = (y) =>
      nesGame({ pieces: "O", level: 29 }).arrange([], [2, 5, y]).play("+softDrop").run(12).state.tally.score;
    // Every second frame from the third is a step. The lock is on frame 7, which is one, or on frame 8.
    expect([7, 8].map(scoreFrom)).toEqual([2, 2]);
  });
});

describe("B type", () => {
  test("garbage fills four cells in eight beside each row's gap, and filled five under the first rules", () => {
    const eighths = (game) => {
      const fields = Array.from({ length: 100 }, (_, seed) => setupOf({ type: "b", garbage: 12, seed: `${seed}` }));
      const blocks = fields
        .flatMap((setup) => game.start(setup).field)
        .join("")
        .replaceAll(".", "").length;
      return (8 * blocks) / (100 * 12 * 9);
    };
    expect([tetris, FIRST].map(eighths)).toEqual([expect.closeTo(4, 0.5), expect.closeTo(5, 0.5)]);
  });

  test.each([
    [0, 0, 0],
    [9, 12, 14_000],
    [19, 12, 14_000],
    [10, 3, 1000],
    [3, 2, 3000],
    [0, 5, 2000],
    [0, 7, 2000],
    [0, 8, 3000],
    [0, 10, 4000],
  ])("a win on level %i over %i rows adds %i", (level, garbage, bonus) => {
    const { state } = clear(withI({ type: "b", level, garbage }).having({ lines: 24 }), 1);
    expect(state).toMatchObject({ outcome: "won", tally: { score: 40 * (level + 1) + bonus } });
  });
});

test("every start first rises where the console's comparison does", () => {
  const asHex = (lines) => Number.parseInt(String(lines / 10), 16);
  for (let start = 0; start <= 29; start++) {
    let level = start;
    for (let lines = 10; lines <= 400; lines += 10) {
      if (level < asHex(lines)) level++;
      expect([nes.levelAt(start, lines), nes.levelAt(start, lines + 9)], `${start}, ${lines}`).toEqual([level, level]);
    }
  }
  expect(() => setupOf({ level: 30 })).toThrow("from 0 to 29");
});

test("an uncapped score goes past 999,999, for a record of its own", () => {
  const { state } = clear(withI({ uncapped: true, level: 29 }).having({ score: 999_000 }), 4);
  expect([state.tally.score, modeOf(state.setup)]).toEqual([1_035_000, "nes from 29 uncapped"]);
});

test("burn counts the lines since the last Tetris", () => {
  const game = withI();
  expect([1, 3, 4, 2].map((lines) => figure(clear(game, lines), "Burn"))).toEqual(["1", "4", "0", "2"]);
});

describe("pace", () => {
  test("there is none before the first clear", () => {
    expect(figure(withI(), "Pace")).toBe("-");
  });

  test.each([
    [{ level: 18 }, 230],
    [{ level: 29, uncapped: true }, 200],
    [{ level: 5, type: "b" }, 25],
  ])("with %o it is the score that the same clears come to at %i lines", (options, lines) => {
    const game = clear(withI(options), 1);
    const pace = projectedScore(game.state);
    while (game.state.tally.lines < lines) clear(game, 1);
    expect([game.state.tally.score, projectedScore(game.state)]).toEqual([pace, pace]);
  });
});

test("the meter's charge rises to a shift, falls back to 10, and is full at a wall", () => {
  const game = withI().play("+left");
  const after = (frames) => nes.timing.charge(game.run(frames).state).frames;
  expect([1, 15, 1, 5, 30].map(after)).toEqual([0, 15, 10, 15, 16]);
});

describe("from a position", () => {
  const start = { rows: ["XXXXXXXXX."], queue: "TO" };

  test("it has the field and the pieces", () => {
    const view = tetris.view(tetris.start(setupOf({ start })));
    expect([view.field[0], view.piece.shape.name, view.next[0].name]).toEqual([start.rows[0], "T", "O"]);
  });

  test.each([
    [{ start: { ...start, held: "I" } }, "has a held piece, and nes has no hold"],
    [{ start: { ...start, rows: Array(21).fill("X.........") } }, "is 21 rows high, and the field has 20"],
    [{ start, type: "b", garbage: 3 }, "one field to start on"],
  ])("what cannot be played is refused (%#)", (options, message) => {
    expect(() => setupOf(options)).toThrow(message);
  });
});
