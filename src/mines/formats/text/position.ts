import { InputError } from "../../../core/errors.ts";
import { plural } from "../../../core/text.ts";
import { type Grid, mapRows, neighbours } from "../../grid.ts";
import { isOpen, Mark, type Position } from "../../position.ts";
import { checkGrid } from "../../size.ts";
import { nonBlankLines } from "./lines.ts";
import { isPictureRow, readPicture } from "./printed.ts";
import { checkRows, type Drawing, drawingOf, rowsOf } from "./rows.ts";
import { countFlags, type Sketch, withTotal } from "./sketch.ts";
import { totalIn } from "./titles.ts";

/** `H`, `O` and `I` are JSMinesweeper's; `?`, `*` and `X` are cells that were hidden until a loss showed them. */
const MARKS = "012345678.#FHOI?*X";
const MINE_HEADER = /^\s*(\d+)\s*x\s*(\d+)\s*[x/]\s*(\d+)\s*$/i;

/** A dot is an empty cell, unless nothing else could be a hidden one and the numbers cannot do with empty ones. */
function areDotsHidden(grid: Grid, marks: string): boolean {
  if (/[#H?]/.test(marks) || !marks.includes(".") || !/[0-8]/.test(marks)) return false;
  const closedAround = (cell: number) => neighbours(grid, cell).filter((other) => /[^0-8.]/.test(marks[other])).length;
  const isImpossible = (mark: string, cell: number) =>
    mark === "." ? closedAround(cell) > 0 : Number(mark) > closedAround(cell);
  return [...marks].some(isImpossible);
}

function sketchOf(drawing: Drawing, isMineFile: boolean): Sketch {
  const rows = rowsOf(drawing, MARKS, "0");
  const grid = { width: rows[0].text.length, height: rows.length };
  const marks = rows.map(({ text }) => text).join("");
  // Typed by hand, these two are more likely a zero and a one.
  if (!isMineFile && !marks.includes("H")) checkRows(rows, MARKS.replace("OI", ""));
  const dot = areDotsHidden(grid, marks) ? Mark.hidden : 0;
  const flags = dot === Mark.hidden || /[#H]/.test(marks) ? "FOX" : "FO";
  const cells = Uint8Array.from(marks, (mark) => {
    if (mark >= "0" && mark <= "8") return Number(mark);
    if (mark === ".") return dot;
    return flags.includes(mark) ? Mark.flag : Mark.hidden;
  });
  return { ...grid, cells, ...totalIn(drawing.titles, grid, countFlags(cells)) };
}

/** The sizes in a `.mine` file's first line. A row such as `1x2x1`, with `x` for hidden, has a size's looks. */
function headerOf({ body: [first, second] }: Drawing): number[] | undefined {
  const sizes = MINE_HEADER.exec(first?.text ?? "")?.slice(1);
  return second && /^[^h]*x[^h]*$/i.test(second.text) && sizes?.join("").length === 3 ? undefined : sizes?.map(Number);
}

export function isMineFile(text: string): boolean {
  return headerOf(drawingOf(text, MARKS)) !== undefined;
}

/**
 * A position and a board can both hold `.`, `*` and numbers. Counting lets a board with one slip in it be reported as
 * a board.
 */
export function isPosition(text: string): boolean {
  if (nonBlankLines(text).some(isPictureRow)) return true;
  const { body } = drawingOf(text, MARKS);
  const marks = body.map((line) => line.text).join("");
  return marks.replace(/[^#0-8fh]/gi, "").length > marks.replace(/[^*]/g, "").length;
}

/** Rows of `#` and digits with any spacing, our own numbered pictures, or a `.mine` file. */
export function parseSketch(text: string): Sketch {
  const lines = nonBlankLines(text);
  if (lines.some(isPictureRow)) return readPicture(lines);
  const drawing = drawingOf(text, MARKS);
  const header = headerOf(drawing);
  if (!header) return sketchOf(drawing, false);
  const [width, height, mines] = header;
  checkGrid({ width, height });
  const sketch = sketchOf({ ...drawing, titles: [], body: drawing.body.slice(1) }, true);
  if (sketch.width === width && sketch.height === height) return { ...sketch, mines };
  const found = `${plural(sketch.height, "row")} of ${sketch.width} follow`;
  throw new InputError(
    `line ${drawing.body[0].number}: this says ${plural(height, "row")} of ${plural(width, "cell")}, but ${found}`,
  );
}

export function parsePosition(text: string, mines?: number): Position {
  return withTotal(parseSketch(text), mines);
}

/** JSMinesweeper's `.mine`. */
export function formatMineFile(position: Position): string {
  const { width, height, mines, cells } = position;
  const markOf = (cell: number) => {
    if (isOpen(cell)) return cell;
    return cell === Mark.flag || cell === Mark.wrongFlag ? "F" : "H";
  };
  const rows = mapRows(position, (index) => markOf(cells[index])).map((row) => `${row.join("")}\n`);
  return `${width}x${height}x${mines}\n${rows.join("")}`;
}
