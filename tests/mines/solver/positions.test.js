import { expect, test } from "vitest";
import { formatPicture } from "../../../src/mines/formats/picture.ts";
import { formatMineFile } from "../../../src/mines/formats/text/position.ts";
import { Mark, parsePosition } from "../../../src/mines/index.ts";
import { scattered, textOf } from "../../support/mines-positions.js";

const PICTURE = "    1 2 3\n1 |   1 # |\n2 |   1 F |\n3 |   1 # |\nMines left: 0.\n";

test.each([
  ["plain rows", "01#\n01F\n01#\n", 1],
  ["dots for zero", ".1#\n.1F\n.1#", 1],
  ["spaced columns", "  0 1 #\n  0 1 f \n\n0\t1\t#", 1],
  ["Windows line ends", "01#\r\n01F\r\n01#\r\n", 1],
  ["a title with the total", "My game, 1 mine\n01#\n01F\n01#"],
  ["a total as a setting", "mines: 1\n01#\n01F\n01#"],
  ["a total that is overruled", "mines = 2\n01#\n01F\n01#", 1],
  ["a .mine file", "3x3x1\n01H\n01F\n01H\n"],
  ["line mode's picture", PICTURE],
  ["the last picture of a dialogue", `${PICTURE.replace("F", "#")}> f 2 3\nFlagged.\n${PICTURE}> `],
])("reads %s", (_, text, mines) => {
  expect(textOf(parsePosition(text, mines))).toBe("01#/01F/01# with 1");
});

test.each([1, 9, 10, 14, 15, 99, 100, 255])("a picture and a .mine file %i wide are read back", (width) => {
  const { layout, ...given } = scattered({ width, height: 12, mines: 2 * width }, "picture", 70);
  given.cells[layout.indexOf(1)] = Mark.flag;
  expect(parsePosition(`${formatPicture(given)}\nMines left: ${given.mines - 1}.`)).toEqual(given);
  expect(parsePosition(formatMineFile(given))).toEqual(given);
});

test("a position of a preset's size has that preset's total", () => {
  expect(parsePosition(`${"#".repeat(30)}\n`.repeat(16)).mines).toBe(99);
});

test.each([
  ["", "the file is empty"],
  ["01#\n01#", "does not say how many mines"],
  ["01#\n01", "line 2: this row has 2 cells, but the first has 3"],
  ["01#\n09#", 'line 2: found "9"'],
  ["3x3x1\n01H\n01H", "line 1: this says 3 rows of 3 cells, but 2 rows of 3 follow"],
  [PICTURE.replace("1 |   1 # |\n", ""), "only part of a board"],
  [PICTURE.replaceAll("|   1", "|  1"), "the spacing of this picture has been changed"],
  [PICTURE.replaceAll(/ +/g, " "), "the spacing of this picture has been changed"],
])("refuses %j", (text, message) => {
  expect(() => parsePosition(text)).toThrow(message);
});
