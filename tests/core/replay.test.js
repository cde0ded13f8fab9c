import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { formatReplay } from "../../src/core/record/replay.ts";
import { mines } from "../../src/mines/game.ts";
import { parseMinesReplay } from "../../src/mines/replay.ts";
import { parseTetrisReplay } from "../../src/tetris/replay.ts";
import { anyMinesGame, picture, played } from "../support/mines.js";
import { anyTetrisGame } from "../support/tetris.js";

const SETUP = { width: 3, height: 1, mines: 1, seed: "a", firstClick: "any" };

function file(changes = {}, lines = ["0 lay 80", "250 open 0 2"]) {
  const header = { format: "minofield-replay", version: 1, game: "mines", rules: 1, setup: SETUP, timeMs: 250 };
  return `${[JSON.stringify({ ...header, practice: [], actions: lines.length, ...changes }), ...lines].join("\n")}\n`;
}

const load = (text) => Playthrough.from(mines, parseMinesReplay(text));

test.each([
  ["Minesweeper", anyMinesGame, parseMinesReplay],
  ["Tetris", anyTetrisGame, parseTetrisReplay],
])("a %s game comes back from its text unchanged", (_, anyGame, parse) => {
  const roundTrip = fc.property(anyGame, (original) => {
    const { game } = original;
    const copy = Playthrough.from(game, parse(formatReplay(game, original.toReplay())));
    expect(copy.state).toEqual(original.state);
    expect(copy.toReplay()).toEqual(
      expect.objectContaining({ timeMs: original.time, setup: original.setup, practice: [] }),
    );
    expect(copy.actions.map(({ time }) => time)).toEqual(original.actions.map(({ time }) => time));
  });
  fc.assert(roundTrip, { seed: 2, numRuns: 50 });
});

test("a version 1 file is read, and written again byte for byte", () => {
  const text = file({ practice: ["undo", "board"] });
  expect(picture(load(text))).toBe("F10");
  expect(formatReplay(mines, load(text).toReplay())).toBe(text);
});

test("a byte-order mark, CRLF, blank lines and stray spaces are read", () => {
  const text = `\ufeff${file({}, ["  0  lay 80 ", "250\topen 0  2"]).replaceAll("\n", "\r\n\r\n")}`;
  expect(load(text).outcome).toBe("won");
});

test("control codes in a seed are written as escapes, and come back", () => {
  const seed = "\x1b[2J\x9b\u2028\n";
  const text = formatReplay(mines, played("*.", [], { seed }).toReplay());
  expect(text).toMatch(/^[ -~]+\n0 lay 80\n$/);
  expect(parseMinesReplay(text).setup.seed).toBe(seed);
});

test.each([
  ["the file is empty", " \n"],
  ["this is not a Minofield replay", "..*\n..."],
  ["line 1: this is not valid JSON", file().slice(0, 50)],
  ["line 1: a newer Minofield wrote this (replay version 2;", file({ version: 2, actions: "elsewhere" })],
  ["line 1: a newer Minofield wrote this (mines rules version 2;", file({ rules: 2, setup: {} })],
  ['line 1: this is a replay of "tetris", not "mines"', file({ game: "tetris" })],
  ['line 1: "timeMs" is missing', file({ timeMs: undefined })],
  ['line 1: "timeMs" cannot be "-1"', file({ timeMs: -1 })],
  ['line 1: "practice.0" cannot be "luck"', file({ practice: ["luck"] })],
  ["line 1: the start cell is off the board", file({ setup: { ...SETUP, start: [1, 0] } })],
  ['line 3: "5 dig 0 0" is not a wait in milliseconds and an action', file({}, ["0 lay 80", "5 dig 0 0"])],
  ['line 2: "-5 flag 0 0" is not a wait', file({}, ["-5 flag 0 0"])],
  ["line 3: this action comes after the end of the game", file({ timeMs: 249 })],
  ["line 3: line 1 promises only 1 actions", file({ actions: 1 })],
  ["line 4: the file is cut off after 2 of 3 actions", file({ actions: 3 })],
  ["action 1: a cell is opened before the mines are laid", file({}, ["0 open 0 0"])],
  ["action 1: the layout does not have 1 mines", file({}, ["0 lay c0"])],
  ["action 1: the layout does not have 1 mines on 3x1", file({}, ["0 lay 81"])],
  ["line 1: a replay holds at most 1,000,000 actions", file({ actions: LIMITS.actions + 1 })],
  ["line 1: a game lasts at most 1000 hours", file({ timeMs: LIMITS.timeMs + 1 })],
  ['line 1: "seed" cannot be', file({ setup: { ...SETUP, seed: "s".repeat(LIMITS.seedLength + 1) } })],
  ["line 1: a board has 1 to 255 columns and rows", file({ setup: { ...SETUP, width: 1e9 } })],
])("refused: %s", (message, text) => {
  expect(() => load(text)).toThrow(message);
  expect(() => load(text)).toThrow(InputError);
});

test("a replay exactly at every limit is read", () => {
  const lines = Array(LIMITS.actions).fill("3600 flag 0 0");
  const setup = { ...SETUP, seed: "s".repeat(LIMITS.seedLength) };
  const { actions } = parseMinesReplay(file({ timeMs: LIMITS.timeMs, setup }, lines));
  expect([actions.length, actions.at(-1).time]).toEqual([LIMITS.actions, LIMITS.timeMs]);
});

test("a result written into the file counts for nothing", () => {
  expect(load(file({ outcome: "won" }, ["0 lay 80", "1 open 0 0"])).outcome).toBe("lost");
});
