import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { formatPicture } from "../../src/mines/formats/picture.ts";
import { formatBoard, parseBoard } from "../../src/mines/formats/text/board.ts";
import { mines } from "../../src/mines/game.ts";
import { formatSize, parseSize } from "../../src/mines/size.ts";
import { seededBoard } from "../../src/mines/solver/dealing/dealer.ts";
import { played } from "../support/mines.js";

test("any board comes back from its text, with its start cell", () => {
  const side = fc.integer({ min: 1, max: 30 });
  const roundTrip = fc.property(side, side, fc.nat(), fc.string(), (width, height, count, seed) => {
    const board = seededBoard({ width, height, mines: count % (width * height), seed, firstClick: "open" });
    expect(parseBoard(formatBoard(board))).toEqual(board);
  });
  fc.assert(roundTrip, { seed: 6, numRuns: 100 });
});

test("a board may have a title, a byte-order mark, CRLF, spaces and blank lines", () => {
  expect(formatBoard(parseBoard("\ufeffMy board\r\n\r\n . * . \r\n. . .\r\n\r\n"))).toBe(".*.\n...\n");
});

test.each([
  ["the file is empty", "\n"],
  ["there are no rows of", "only words"],
  ['line 1: found "O"', ".o*\n..."],
  ['line 2: found "?"', "..*\n.\x1b."],
  ["line 3: this row has 2 cells, but the first has 3", "..*\n\n.."],
  ["needs a safe cell", "**"],
  ["not 256x1", ".".repeat(256)],
  ["not 1x256", ".\n".repeat(256)],
  ["line 1: the start cell is not a safe cell", "Start at row 1, column 1\n*."],
  ["the start cell is not a safe cell of this board", "Start at row 2, column 1\n*."],
])("a board is refused: %s", (message, text) => {
  expect(() => parseBoard(text)).toThrow(message);
  expect(() => parseBoard(text)).toThrow(InputError);
});

test.each([
  ["beginner", [9, 9, 10], "beginner"],
  ["Intermediate", [16, 16, 40], "intermediate"],
  [" 30 × 16 / 99 ", [30, 16, 99], "expert"],
  ["255X1/0", [255, 1, 0], "255x1/0"],
])("the size %j is %j, named %s", (text, [width, height, count], name) => {
  expect(parseSize(text)).toEqual({ width, height, mines: count });
  expect(formatSize(parseSize(text))).toBe(name);
});

test.each([
  ["expret", 'Did you mean "expert"?'],
  ["constructor", "is not a size"],
  ["0x9/0", "1 to 255"],
  ["9x9/81", "0 to 80 mines"],
])("the size %j is refused", (text, message) => {
  expect(() => parseSize(text)).toThrow(message);
});

test("the picture numbers its rows and columns from 1, also in a window", () => {
  const view = mines.view(played("..*./..*.", ["open 0 0", "flag 0 2", "flag 0 3", "open 1 2"]).state);
  expect(formatPicture(view).split("\n")).toEqual(["    1 2 3 4", "1 |   2 F X |", "2 |   2 * # |"]);
  expect(formatPicture(view, { top: 1, left: 2, width: 2, height: 1 })).toBe("    3 4\n2 | * # |");
});
