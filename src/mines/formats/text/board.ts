import { InputError } from "../../../core/errors.ts";
import { plural, quote } from "../../../core/text.ts";
import { type Board, countMines, numbersOf, sizeOf } from "../../board.ts";
import { cellAt, mapRows, nameOf } from "../../grid.ts";
import { checkSize } from "../../size.ts";
import type { Line } from "./lines.ts";
import { drawingOf, rowsOf } from "./rows.ts";
import { withStartFrom } from "./start.ts";
import { statedTotal } from "./titles.ts";

/** Beside numbers, which show what they are, other marks can be mines too. */
const MINE_MARKS = "*MB@9";
const EXPECTED = '"." and "*", or numbers and "*"';

/** Every number must count the mines beside it. A board of nothing but `0` and `*` is one with no numbers. */
function checkNumbers(board: Board, rows: readonly Line[]): void {
  const marks = [...rows.map(({ text }) => text).join("")];
  const fault = (index: number, why: string) =>
    new InputError(`line ${rows[cellAt(board, index)[0]].number}: found ${quote(marks[index])}, but ${why}`);
  if (!marks.some((mark) => /[1-8]/.test(mark))) {
    const stray = marks.findIndex((mark) => !"0.*".includes(mark));
    if (stray >= 0) throw fault(stray, `a row holds only ${EXPECTED}`);
    return;
  }
  const numbers = numbersOf(board, board.layout);
  for (const kind of [/[0-8]/, /\./]) {
    const wrong = marks.findIndex((mark, index) => kind.test(mark) && (Number(mark) || 0) !== numbers[index]);
    if (wrong >= 0) throw fault(wrong, `${nameOf(cellAt(board, wrong))} touches ${plural(numbers[wrong], "mine")}`);
  }
}

export function checkTotal(board: Board, stated: number | undefined): void {
  const count = countMines(board.layout);
  if (stated !== undefined && stated !== count)
    throw new InputError(
      `this says that there ${stated === 1 ? "is" : "are"} ${plural(stated, "mine")}, but the board has ${count}`,
    );
}

/** Rows of `.` and `*`, or of numbers and `*`. A title line may name the start cell, as `formatBoard` writes it. */
export function parseBoard(text: string): Board {
  const drawing = drawingOf(text, ".*");
  const rows = rowsOf(drawing, `.012345678${MINE_MARKS}`, ".", EXPECTED);
  const layout = Uint8Array.from(rows.map((row) => row.text).join(""), (mark) => Number(MINE_MARKS.includes(mark)));
  const board = { width: rows[0].text.length, height: rows.length, layout };
  checkNumbers(board, rows);
  checkSize(sizeOf(board));
  checkTotal(board, statedTotal(drawing.titles, board));
  return withStartFrom(board, drawing.titles);
}

export function boardRows(board: Board): string[] {
  return mapRows(board, (index) => (board.layout[index] ? "*" : ".")).map((row) => row.join(""));
}

export function formatBoard(board: Board): string {
  const title = board.start ? [`Start at ${nameOf(board.start)}`] : [];
  return `${[...title, ...boardRows(board)].join("\n")}\n`;
}
