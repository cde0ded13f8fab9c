import { InputError } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { type Grid, mapRows } from "../grid.ts";
import { isOpen, Mark, type Position } from "../position.ts";
import { checkGrid, checkSize, PRESETS } from "../size.ts";
import { isTitle, type Line, nonBlankLines, readRows } from "./text-rows.ts";

/** A position as a file gives it, which may be without its mine total. */
export interface Sketch extends Grid {
  readonly cells: Uint8Array;
  readonly mines: number | undefined;
}

/** `H`, `O` and `I` are JSMinesweeper's; `?`, `*` and `X` are cells that were hidden until a loss showed them. */
const MARKS = "012345678.#FHOI?*X";
const MINE_HEADER = /^\s*(\d+)\s*x\s*(\d+)\s*[x/]\s*(\d+)\s*$/i;
const PICTURE_ROW = /^\s*(\d+) \|(.*) \|\s*$/;

function cellOf(mark: string): number {
  if (/[0-8]/.test(mark)) return Number(mark);
  return mark === "." ? 0 : "FOX".includes(mark) ? Mark.flag : Mark.hidden;
}

function sketchOf(lines: readonly Line[]): Sketch {
  const { titles, rows } = readRows(lines, MARKS);
  const stated = titles.map(({ text }) => /(?<!\d)(\d+) mines?\b|mines\s*[:=]\s*(\d+)/i.exec(text)).find(Boolean);
  const cells = Uint8Array.from(rows.join(""), cellOf);
  return {
    width: rows[0].length,
    height: rows.length,
    cells,
    mines: stated ? Number(stated[1] ?? stated[2]) : undefined,
  };
}

function respaced(line: number): InputError {
  return new InputError(`line ${line}: the spacing of this picture has been changed, so its empty cells are lost`);
}

/** The last picture in what line mode printed. There a space is an empty cell, so cells are found by their columns. */
function readPicture(lines: readonly Line[]): Sketch {
  const last = lines.findLastIndex(({ text }) => PICTURE_ROW.test(text));
  const first = lines.findLastIndex(({ text }, index) => index < last && !PICTURE_ROW.test(text)) + 1;
  const after = lines[last + 1]?.text ?? "";
  const rows = lines.slice(first, last + 1).map(({ number, text }, row) => {
    const [, label, body] = PICTURE_ROW.exec(text) as RegExpExecArray;
    if (Number(label) !== row + 1 || after.includes("part of the board")) {
      throw new InputError(`line ${number}: this picture is only part of a board`);
    }
    const pitch = body.length < 30 ? 2 : body.length < 400 ? 3 : 4;
    if (!new RegExp(`^(?: {${pitch - 1}}.)+$`).test(body)) {
      throw respaced(number);
    }
    return {
      number,
      text: [...body]
        .filter((_, at) => at % pitch === pitch - 1)
        .join("")
        .replaceAll(" ", "0"),
    };
  });
  const sketch = sketchOf(rows);
  const heading = lines[first - 1]?.text.trim().split(/\s+/) ?? [];
  if (heading[0] === "1" && heading.length > 1 && heading.length !== sketch.width) throw respaced(rows[0].number);
  const left = /^Mines left: (-?\d+)/.exec(after.trim());
  return {
    ...sketch,
    mines: left ? Number(left[1]) + sketch.cells.filter((cell) => cell === Mark.flag).length : undefined,
  };
}

/** Where a `.mine` header is, under any titles, or -1. */
function headerPlace(lines: readonly Line[]): number {
  const place = lines.findIndex((line) => !isTitle(line, MARKS));
  return place >= 0 && MINE_HEADER.test(lines[place].text) ? place : -1;
}

export function isMineFile(text: string): boolean {
  return headerPlace(nonBlankLines(text)) >= 0;
}

/** A position and a board can both hold `.` and `*`. Counting lets a board with one slip in it be reported as a board. */
export function isPosition(text: string): boolean {
  const lines = nonBlankLines(text);
  if (lines.some((line) => PICTURE_ROW.test(line.text))) return true;
  const rows = lines.filter((line, index) => !isTitle(line, MARKS) && !(index === 0 && MINE_HEADER.test(line.text)));
  const body = rows.map((line) => line.text).join("");
  return body.replace(/[^#0-8fh]/gi, "").length > body.replace(/[^*]/g, "").length;
}

/** Rows of `#` and digits with any spacing, our own numbered picture, or a `.mine` file. */
export function parseSketch(text: string): Sketch {
  const lines = nonBlankLines(text);
  if (lines.some((line) => PICTURE_ROW.test(line.text))) return readPicture(lines);
  const place = headerPlace(lines);
  if (place < 0) return sketchOf(lines);
  const [width, height, mines] = (MINE_HEADER.exec(lines[place].text) as string[]).slice(1).map(Number);
  checkGrid({ width, height });
  const sketch = sketchOf(lines.slice(place + 1));
  if (sketch.width === width && sketch.height === height) return { ...sketch, mines };
  const found = `${plural(sketch.height, "row")} of ${sketch.width} follow`;
  throw new InputError(
    `line ${lines[place].number}: this says ${plural(height, "row")} of ${plural(width, "cell")}, but ${found}`,
  );
}

/** The total is `mines` if given, else the sketch's own, else that of the preset with this size. */
export function totalOf(sketch: Sketch, mines = sketch.mines): number | undefined {
  const preset = Object.values(PRESETS).find(({ width, height }) => width === sketch.width && height === sketch.height);
  return mines ?? preset?.mines;
}

export function withTotal(sketch: Sketch, mines?: number): Position {
  const total = totalOf(sketch, mines);
  if (total === undefined) throw new InputError("this position does not say how many mines there are: give --mines N");
  return checkSize({ ...sketch, mines: total });
}

export function parsePosition(text: string, mines?: number): Position {
  return withTotal(parseSketch(text), mines);
}

/** JSMinesweeper's `.mine`. */
export function formatMineFile(position: Position): string {
  const { width, height, mines, cells } = position;
  const markOf = (cell: number) => (isOpen(cell) ? cell : cell === Mark.flag || cell === Mark.wrongFlag ? "F" : "H");
  return `${width}x${height}x${mines}\n${mapRows(position, (index) => markOf(cells[index]))
    .map((row) => `${row.join("")}\n`)
    .join("")}`;
}
