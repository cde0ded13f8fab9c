// The start cell that a title names.
import { InputError, within } from "../../../core/errors.ts";
import type { Board } from "../../board.ts";
import { type Cell, contains, indexOf } from "../../grid.ts";
import type { Line } from "./lines.ts";
import { plainText } from "./titles.ts";

const START = /\b(?:start(?:ing|s)?|begin|click|first (?:click|move|cell)|safe (?:cell|square))\b/;
/** Two numbers straight after those words, which are the row and the column. */
const PAIR = /^(?:\s+(?:at|on|in|from|here|cell|square|is))*[\s:=@([]*(\d+)(?:\s*[,;]\s*|\s+)(\d+)(?![:\d]| *\p{L})/u;
/** What shows that a cell is meant, in a way that is not understood. */
const CELL = /\b(?:row|col|column|x|y)\b\W*\d|\d\s*,\s*\d+(?![:\d]| *\p{L})|\b[a-z]\d\d?\b/u;

export function isAboutStart(line: Line): boolean {
  return START.test(plainText(line));
}

function namedCell(text: string): string[] | undefined {
  const [row, column] = ["row|r", "column|col|c"].map(
    (name) => new RegExp(String.raw`(?<![a-z])(?:${name})[\s.:=]*(\d+)`).exec(text)?.[1],
  );
  return row && column ? [row, column] : undefined;
}

function cellIn(title: string): Cell | undefined {
  const words = START.exec(title);
  if (!words) return undefined;
  const after = title.slice(words.index + words[0].length);
  const numbers = namedCell(after) ?? PAIR.exec(after)?.slice(1) ?? namedCell(title);
  if (numbers) return [Number(numbers[0]) - 1, Number(numbers[1]) - 1];
  if (CELL.test(after)) throw new InputError('write the start cell as "Start at row 3, column 1"');
  return undefined;
}

export function withStartAt(board: Board, start: Cell): Board {
  if (contains(board, start) && !board.layout[indexOf(board, start)]) return { ...board, start };
  throw new InputError("the start cell is not a safe cell of this board");
}

/** The board with the first start cell that a title names, counted from 1. */
export function withStartFrom(board: Board, titles: readonly Line[]): Board {
  for (const line of titles) {
    const started = within(`line ${line.number}`, () => {
      const cell = cellIn(plainText(line));
      return cell && withStartAt(board, cell);
    });
    if (started) return started;
  }
  return board;
}
