// Boards and positions as people paste them. In these tests `/` alone between rows stands for a line end.
import { describe, expect, test } from "vitest";
import { parseMinesFile } from "../../../src/mines/formats/any-file.ts";
import { formatBoardUrl, parseBoardUrl } from "../../../src/mines/formats/board-url.ts";
import { boardRows } from "../../../src/mines/formats/text/board.ts";
import { withTotal } from "../../../src/mines/formats/text/sketch.ts";
import { measure, seededBoard } from "../../../src/mines/index.ts";
import { textOf } from "../../support/mines-positions.js";

const read = (text) => parseMinesFile(Buffer.from(text.replaceAll(" / ", "\n")));
const position = (text, mines) => textOf(withTotal(read(text).sketch, mines));
const rowsIn = (text) => boardRows(read(text).board).join("/");

describe("a position's total", () => {
  const BEGINNER = `1F#######\n${"#########\n".repeat(8)}`;
  const totalUnder = (title, mines) => withTotal(read(`${title}\n${BEGINNER}`).sketch, mines).mines;

  test.each([
    ...["12 bombs", "Mines 12", "MINES=12", "Total: 12", "mine count 12", "a 12-mine game", "9x9/12"],
    ...["9x9, 12 mines", "12 mines, 1 flag", "Mines,12,,", "Game 5 / 12 mines", "12 mines on 3 May 2024 at 12:30"],
    ...["Mines: 12 Flags: 1", "Flags: 1 Mines: 12", "Mines: 12 Rows: 9 Columns: 9", "Mines left: 11 Flags: 1"],
    ...[
      "Puzzle #3: 12 mines",
      "Level 2 - 12 mines",
      "12 mines (15%)",
      "The 2x2 corner / 12 mines",
      "9x9-11 mines left",
    ],
    ...["Mines: 11 left", "11 mines still left", "Mines 11 (remaining)", "9 rows, 9 columns, 12 mines"],
    ...["11 mines left", "Mines remaining: 11", "Remaining bombs 11", "11 more mines", "12 mines / 11 mines to go"],
  ])("is 12 under %j", (title) => {
    expect(totalUnder(title.replace(" / ", "\n"))).toBe(12);
  });

  test.each(["1,200 mines", "1.200 mines", "Mines: 1'200"])("is 1200 under %j", (title) => {
    expect(read(`${title}\n${`${"#".repeat(50)}\n`.repeat(50)}`).sketch.mines).toBe(1200);
  });

  test.each(["My game", "2024-05-03 12:30", "Beginner 9x9"])("is the preset's under %j", (title) => {
    expect(totalUnder(title)).toBe(10);
  });

  test.each([
    "12 Minen",
    "Puzzle 12",
    "3 of 12 mines",
    "1 200 mines",
    "12 mines, 3 left",
    "1.5 mines",
    "12个地雷",
    "twelve mines",
    "No mines left",
    "9/9/12",
    "12 flags left",
    "Total: 12 clicks",
    "11 mines not yet flagged",
    "3 mines found",
    "From a 30x16 game",
  ])("is asked for under %j, and can be given", (title) => {
    expect(() => totalUnder(title)).toThrow(/^line 1: .* may or may not be the total/);
    expect(totalUnder(title, 12)).toBe(12);
  });

  test("is not taken from titles that disagree with each other, or with the rows", () => {
    expect(() => totalUnder("12 mines\n12 mines left")).toThrow("both 12 and 13");
    expect(() => totalUnder("9x10")).toThrow("line 1: this says 9x10, but the grid has 9 rows of 9 cells");
  });

  test.each([
    [{ Mines: 12 }, 12],
    [{ mine_count: 12 }, 12],
    [{ minesLeft: 11 }, 12],
    [{ width: 9 }, 10],
  ])("is read from the JSON %j", (fields, mines) => {
    expect(withTotal(read(JSON.stringify({ ...fields, Rows: BEGINNER.trim().split("\n") })).sketch).mines).toBe(mines);
  });

  test("is asked for if JSON has a number of another name", () => {
    expect(() => position(JSON.stringify({ minas: 12, rows: BEGINNER.trim().split("\n") }))).toThrow('"minas" has a');
  });
});

test("a count of the mines left does not include the flags", () => {
  expect(position("1 mine left / F1## / 11## / ####")).toBe("F1##/11##/#### with 2");
  expect(position("F1## / 11## / #### / Mines left: 1")).toBe("F1##/11##/#### with 2");
});

test.each([
  ["tabs with empty zeros", "\t1\t# / \t1\t# / \t1\t#"],
  ["the same with a tab after each row", "\t1\t#\t / \t1\t#\t / \t1\t#\t"],
  ["commas with empty zeros", ",1,# / ,1,# / ,1,# / ,,"],
  ["semicolons and quotes", '"0";"1";"#" / "0";"1";"#" / "0";"1";"#"'],
  ["a tab before each row", "\t01# / \t01# / \t01#"],
  ["a Markdown table", "| | | | / |---|---|---| / |0|1|#| / |0|1|#| / |0|1|#|"],
  ["a frame", "+---+ / |01#| / |01#| / |01#| / +---+"],
  ["numbered rows and columns", "  1 2 3 / 1 0 1 # / 2 0 1 # / 3 0 1 #"],
  ["a spreadsheet's letters", "\tA\tB\tC / 1\t\t1\t# / 2\t\t1\t# / 3\t\t1\t#"],
  ["rows numbered from 0", "0: 01# / 1: 01# / 2: 01#"],
  ["x for hidden", ".1x / .1x / .1x"],
  ["dots for hidden", "01. / 01. / 01."],
  ["emoji", "0️⃣1️⃣⬜ / 0️⃣1️⃣⬜ / 0️⃣1️⃣⬜"],
  ["wide characters", "０１＃ / ０１＃ / ０１＃"],
  ["Metasweeper's numbers", "[[0, 1, 10], / [0, 1, 10], / [0, 1, 10]]"],
  ["what mines solve prints", "  1 2 3 / 1 |   .   1  ok | / 2 |   .   1   * | / 3 |   .   1 33% |"],
])("a position is read with %s", (_, text) => {
  expect(position(text, 1)).toBe("01#/01#/01# with 1");
});

test.each([
  ["a heading", "1 2 3 4 5 / # 1 0 1 # / # 1 0 1 #", "#101#/#101#"],
  ["a heading of last digits", "123456789012 / #1000000001#", "#1000000001#"],
  ["spaces for zeros", "#1 1# / #1 1#", "#101#/#101#"],
  ["spaces for zeros, and between cells", "# 1   1 # / # 1   1 #", "#101#/#101#"],
  ["spaces between groups of numbers", "111 111 1## / 111 111 1##", "1111111##/1111111##"],
  ["zeros written both ways", "01F / .11 / ...", "01F/011/000"],
  ["a link that says where it came from", "From https://example.org/?b=22&m=g / 1# / ##", "1#/##"],
  ["spaces between groups", "#1# ### / ### ###", "#1####/######"],
  ["a row of nothing but tabs", "#\t1 / 1\t1 / \t / 1\t1 / 1\t#", "#1/11/00/11/1#"],
  ["x for a flag beside other hidden cells", "1x# / 11#", "1F#/11#"],
  ["dots for hidden beside a flag", "1F. / 11.", "1F#/11#"],
  ["dots for zero when only flags are left", "F1. / 11.", "F10/110"],
])("%s", (_, text, cells) => {
  expect(position(text, 2)).toBe(`${cells} with 2`);
});

test.each([
  ["1 2 3 / 0 1 # / 0 1 #", "line 1: this could be a heading"],
  ["1 2 3 4 5 / 0 1 # # / 0 1 # #", "line 1: this heading has 5 columns, but the rows have 4"],
  ["0,1,# / 0,,# / 0,1,#", "line 2: a cell is blank"],
  ["1,,# / #,#,#", "line 1: a cell is blank"],
  ["3 mines / ----- / ##### / 12321", "line 2: this could be a row or a rule"],
  ["Start (col,row): 1,3 / *.* / ... / ...", "line 1: write the start cell as"],
  ['{"width": 5, "rows": ["1#"]}', "does not fit the rows"],
  ['{"mines": 2, "Mines": 3, "rows": ["1###"]}', '"mines" is given twice'],
  ["o1# / o1#", 'line 1: found "O"'],
  ["⬜1️⃣⬛ / ⬜1️⃣⬛", "could be a hidden cell"],
  ["3 mines / *.. / ..*", "there are 3 mines, but the board has 2"],
  ["Start at x=1 y=3 / *.* / ... / ...", "line 1: write the start cell as"],
  ["Start at row 3 / *.* / ... / ...", "line 1: write the start cell as"],
  ["https://example.org/game/123", "never uses the network"],
  ["?b=1&m=g200", 'has 17 characters after "m=", but this has 4'],
])("%j is refused: %s", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  "Start at row 3 column 1",
  "START: col 1, row 3",
  "Start (3, 1)",
  "First click r3c1",
  "2 mines, start 3 1",
  "Click row 3, column 1",
  "Mine at row 1, column 1. Start at row 3, column 1",
])("the title %j gives the start", (title) => expect(read(`${title} / *.* / ... / ...`).board.start).toEqual([2, 0]));

test.each([
  "Starting board 1",
  "Start here: week 2, 3 stars",
  "Safe cell count: 7",
  "Cut from a 30x16 board",
  "I hit 1 mine",
  "1 mine left",
  "Mines: 2 Rows: 3 Columns: 3",
  "One\n---",
])("the title %j leaves a board as it is", (title) =>
  expect(read(`${title} / *.* / ... / ...`)).toEqual(read("*.* / ... / ...")),
);

const METASWEEPER = "# MINESWEEPER-BOARD v0.1 / # Render: ascii / rows: 3 / columns: 4 / mines: 2 / game_mode: classic";
const emoji = (text) => text.replace(/\d/g, "$&\ufe0f\u20e3").replaceAll("*", "💣").replaceAll("U", "⬜");

test.each([
  ["numbers", "*100 / 1111 / 001*"],
  ["numbers and dots", "* 1 . . / 1 1 1 1 / . . 1 *"],
  ["numbers and M", "M100 / 1111 / 001M"],
  ["zeros", "*000 / 0000 / 000*"],
  ["a spreadsheet's mines", "*\t\t\t / \t\t\t / \t\t\t*"],
  [
    "spoilers",
    "||:bomb:||||:one:||||:zero:||||:zero:|| / ||:one:||||:one:||||:one:||||:one:|| / ||:zero:|| ||:zero:|| ||:one:|| ||:bomb:||",
  ],
  ["emoji", emoji("*1UU / 1111 / UU1*")],
  ["JSON", '{"rows": ["*...", "....", "...*"], "bbbv": 2}'],
  ["Metasweeper's .board", `${METASWEEPER} / [real] / *100 / 1111 / 001* / [view] / UUUU / UUUU / UUUU`],
  ["the same in emoji", `${METASWEEPER} / [real] / ${emoji("*100 / 1111 / 001*")}`],
])("a board is read from %s", (_, text) => {
  expect([rowsIn(text), measure(read(text).board).bbbv]).toEqual(["*.../..../...*", 2]);
});

test("Metasweeper's view is a position, in which # is a wrong flag", () => {
  expect(position(`${METASWEEPER} / [view] / F100 / 1111 / #U1X`)).toBe("F100/1111/F#1# with 2");
  expect(() => read(`${METASWEEPER} / [real] / *100 / 1100`)).toThrow("this says 4x3");
});

describe("a board link", () => {
  const LINK = "https://llamasweeper.com/#/game/board-editor?b=1&m=g200h000gg28g0080";

  test.each([LINK, `Try this (${LINK}).`, `<${LINK}&c=AAA>`, `**${LINK}**!`, "index.html?m=G200H000GG28G0080&amp;b=1"])(
    "%s",
    (text) => {
      expect([formatBoardUrl(read(text).board), measure(read(text).board).bbbv]).toEqual([LINK, 8]);
    },
  );

  test("may have a start cell named beside it", () => {
    expect(read(`Start at row 9, column 2 / ${LINK}`).board.start).toEqual([8, 1]);
  });

  test.each([
    [8, 8, "88"],
    [8, 30, "830"],
    [11, 9, "1109"],
    [30, 16, "3"],
    [5, 100, "05100"],
    [100, 5, "100005"],
  ])("of %i by %i has the size %s, and is read back", (width, height, size) => {
    const { layout } = seededBoard({ width, height, mines: 20, seed: "link", firstClick: "safe" });
    const link = formatBoardUrl({ width, height, layout });
    expect([link.includes(`?b=${size}&`), parseBoardUrl(link)]).toEqual([true, { width, height, layout }]);
  });
});
