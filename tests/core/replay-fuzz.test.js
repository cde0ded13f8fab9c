import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { formatReplay } from "../../src/core/record/replay.ts";
import { mines } from "../../src/mines/game.ts";
import { parseMinesReplay } from "../../src/mines/replay.ts";
import { tetris } from "../../src/tetris/game.ts";
import { parseTetrisReplay } from "../../src/tetris/replay.ts";
import { anyMinesGame } from "../support/mines.js";
import { anyTetrisGame } from "../support/tetris.js";

const ODD_VALUES = [null, -1, 0, 0.5, 255, 1e308, LIMITS.timeMs, "\x1b[2J", "__proto__", [], {}];
const ODD_TEXT = ["", "\n", "\r", "\0", "\x1b[2J", "\x9b", '"', "-", "9", "99999999999", "0 lay ff\n"];

describe.each([
  ["Minesweeper", mines, anyMinesGame, parseMinesReplay],
  ["Tetris", tetris, anyTetrisGame, parseTetrisReplay],
])("a damaged %s replay", (_, game, anyGame, parse) => {
  const texts = fc.sample(anyGame, { seed: 3, numRuns: 12 }).map((played) => formatReplay(game, played.toReplay()));
  const anyText = fc.constantFrom(...texts);
  const place = fc.noBias(fc.nat());

  /** Either the text plays, or it is refused in one short, printable line. Both must happen in a run. */
  function fuzz(damaged) {
    const verdicts = new Set();
    const survives = fc.property(damaged, (text) => {
      try {
        game.view(Playthrough.from(game, parse(text)).state);
        verdicts.add("played");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^\P{Cc}{1,250}$/u);
        verdicts.add("refused");
      }
    });
    fc.assert(survives, { seed: 4, numRuns: 800 });
    expect([...verdicts].sort()).toEqual(["played", "refused"]);
  }

  test("with characters replaced anywhere, plays or is refused", () => {
    const patch = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: "binary", maxLength: 3 }));
    fuzz(
      fc.tuple(anyText, place, fc.nat(3), patch).map(([text, at, length, insert]) => {
        const from = at % text.length;
        return text.slice(0, from) + insert + text.slice(from + length);
      }),
    );
  });

  test("with any value in any field of its header, plays or is refused", () => {
    const anyValue = fc.oneof(fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 1 }));
    fuzz(
      fc.tuple(anyText, place, anyValue).map(([text, at, value]) => {
        const [first, ...rest] = text.split("\n");
        const header = JSON.parse(first);
        const owners = [header, header.setup, header.setup.handling ?? {}];
        const fields = owners.flatMap((owner) => Object.keys(owner).map((key) => [owner, key]));
        const [owner, key] = fields[at % fields.length];
        owner[key] = value;
        return [JSON.stringify(header), ...rest].join("\n");
      }),
    );
  });

  test("cut off before its last line, is always refused", () => {
    const text = texts.find((candidate) => candidate.split("\n").length > 8);
    for (let end = 0; end <= text.trimEnd().lastIndexOf("\n"); end++) {
      expect(() => parse(text.slice(0, end))).toThrow(InputError);
    }
  });
});

test.each([
  ["letters", `0 ${"x".repeat(2e6)}`],
  ["digits", "9".repeat(2e6)],
  ["spaces before a line separator", `0${" ".repeat(2e6)}x\u2028x`],
])("a line of two million %s is refused without a hang", (_, line) => {
  const setup = { seed: "a", mode: "mini", level: 1, handling: { das: 0, arr: 0, softDrop: 0 } };
  const actions = [{ time: 0, action: { type: "tap", button: "left" } }];
  const text = formatReplay(tetris, { setup, actions, timeMs: 0, practice: [] }).replace("0 left", line);
  // The test runner cannot interrupt a regular expression that runs away, but a script's watchdog can.
  const read = () => runInNewContext("read()", { read: () => parseTetrisReplay(text) }, { timeout: 20_000 });
  expect(read).toThrow(/^line 2: .* is not a wait/);
});
