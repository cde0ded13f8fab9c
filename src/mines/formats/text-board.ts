import { InputError } from "../../core/errors.ts";
import { type Board, sizeOf } from "../board.ts";
import { type Cell, contains, indexOf, mapRows, nameOf } from "../grid.ts";
import { checkSize } from "../size.ts";
import { nonBlankLines, readRows } from "./text-rows.ts";

/** Rows of `.` and `*`. A title line may name the start cell, as `formatBoard` writes it. */
export function parseBoard(text: string): Board {
  const { titles, rows } = readRows(nonBlankLines(text), ".*");
  const layout = Uint8Array.from(rows.join(""), (mark) => Number(mark === "*"));
  const board = { width: rows[0].length, height: rows.length, layout };
  checkSize(sizeOf(board));
  for (const { number, text: title } of titles) {
    const match = /start at row (\d+), column (\d+)/i.exec(title);
    if (!match) continue;
    const start: Cell = [Number(match[1]) - 1, Number(match[2]) - 1];
    if (contains(board, start) && !layout[indexOf(board, start)]) return { ...board, start };
    throw new InputError(`line ${number}: the start cell is not a safe cell of this board`);
  }
  return board;
}

export function boardRows(board: Board): string[] {
  return mapRows(board, (index) => (board.layout[index] ? "*" : ".")).map((row) => row.join(""));
}

export function formatBoard(board: Board): string {
  const title = board.start ? [`Start at ${nameOf(board.start)}`] : [];
  return `${[...title, ...boardRows(board)].join("\n")}\n`;
}
