// Metasweeper's `.board`: a few fields, then the mines under `[real]`, and what the player saw under `[view]`.
import { InputError } from "../../../core/errors.ts";
import { plural } from "../../../core/text.ts";
import { countMines } from "../../board.ts";
import type { Grid } from "../../grid.ts";
import { Mark } from "../../position.ts";
import type { Still } from "../content.ts";
import { checkTotal, parseBoard } from "./board.ts";
import { type Line, nonBlankLines } from "./lines.ts";
import { checkRows } from "./rows.ts";
import type { Sketch } from "./sketch.ts";
import { respelled } from "./spelling.ts";

const SECTION = /^\s*\[(?:real|view)\]\s*$/im;

export function isMetasweeperBoard(text: string): boolean {
  return SECTION.test(text);
}

function section(lines: readonly Line[], name: string): Line[] | undefined {
  const start = lines.findIndex(({ text }) => text.trim().toLowerCase() === `[${name}]`);
  const end = lines.findIndex(({ text }, at) => at > start && SECTION.test(text));
  const rows = start < 0 ? undefined : lines.slice(start + 1, end < 0 ? undefined : end);
  if (rows?.length === 0) throw new InputError(`line ${lines[start].number}: there are no rows under [${name}]`);
  return rows;
}

/** `U` is hidden, `#` a wrong flag, and `X` and `@` are mines that a loss showed. */
function cellOf(mark: string): number {
  if (/\d/.test(mark)) return Number(mark);
  return "F#".includes(mark) ? Mark.flag : Mark.hidden;
}

function viewOf(lines: readonly Line[], mines: number | undefined): Sketch {
  const plain = lines.map(({ number, text }) => ({ number, text: respelled(text.replaceAll("❌", "#")) }));
  const rows = checkRows(plain, "012345678UF?#X@*.").map(({ text }) => text);
  return { width: rows[0].length, height: rows.length, cells: Uint8Array.from(rows.join(""), cellOf), mines };
}

export function parseMetasweeperBoard(text: string): Still {
  const lines = nonBlankLines(text);
  const [rows, columns, mines] = ["rows", "columns", "mines"].map((name) => {
    const value = lines.map((line) => new RegExp(`^${name} *: *(\\d+)$`, "i").exec(line.text.trim())).find(Boolean);
    return value ? Number(value[1]) : undefined;
  });
  const real = section(lines, "real");
  const view = section(lines, "view");
  // Blank lines in front keep the numbers of the rest, for a message.
  const board = real && parseBoard("\n".repeat(real[0].number - 1) + real.map((line) => line.text).join("\n"));
  const sketch = view && viewOf(view, mines ?? (board && countMines(board.layout)));
  const size = { width: columns ?? board?.width, height: rows ?? board?.height };
  const checkSize = ({ width, height }: Grid) => {
    if (width === (size.width ?? width) && height === (size.height ?? height)) return;
    throw new InputError(
      `this says ${size.width}x${size.height}, but has ${plural(height, "row")} of ${plural(width, "cell")}`,
    );
  };
  for (const grid of [board, sketch]) if (grid) checkSize(grid);
  if (board) checkTotal(board, mines);
  if (board) return { format: "metasweeper", kind: "board", board, sketch };
  if (sketch) return { format: "metasweeper", kind: "position", sketch };
  throw new InputError("there is no [real] or [view] section");
}
