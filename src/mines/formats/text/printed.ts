// Reading back the numbered pictures that line mode and `mines solve` print.
import { InputError } from "../../../core/errors.ts";
import { Mark } from "../../position.ts";
import type { Line } from "./lines.ts";
import { checkRows } from "./rows.ts";
import { countFlags, type Sketch } from "./sketch.ts";
import { totalIn } from "./titles.ts";

const PICTURE_ROW = /^\s*(\d+) \|(.*) \|\s*$/;
/** What `mines solve` prints for a hidden cell. */
const CHANCE = /ok|[<>]?\d+%|>99|\*/g;

export function isPictureRow({ text }: Line): boolean {
  return PICTURE_ROW.test(text);
}

function respaced(line: number): InputError {
  return new InputError(`line ${line}: the spacing of this picture has been changed, so its empty cells are lost`);
}

/** A cell takes a space and as many characters as the last column's number has. */
function pitchOf(row: string): number {
  if (row.length < 30) return 2;
  return row.length < 400 ? 3 : 4;
}

/** In line mode a space is an empty cell, so cells are found by their columns. */
function marksOf({ number, text }: Line): string {
  const pitch = pitchOf(text);
  if (!new RegExp(`^(?: {${pitch - 1}}.)+$`).test(text)) throw respaced(number);
  return [...text]
    .filter((_, at) => at % pitch === pitch - 1)
    .join("")
    .replaceAll(" ", "0");
}

function cellOf(mark: string): number {
  if (/[0-8.]/.test(mark)) return Number(mark) || 0;
  return "FX".includes(mark) ? Mark.flag : Mark.hidden;
}

/** The last picture among these lines. Its total stands under it, or else above the first. */
export function readPicture(lines: readonly Line[]): Sketch {
  const last = lines.findLastIndex(isPictureRow);
  const first = lines.findLastIndex((line, index) => index < last && !isPictureRow(line)) + 1;
  const after = lines[last + 1]?.text.trim() ?? "";
  const bodies = lines.slice(first, last + 1).map(({ number, text }, row) => {
    const [, label, body] = PICTURE_ROW.exec(text) as RegExpExecArray;
    if (Number(label) === row + 1 && !after.includes("part of the board")) return { number, text: body };
    throw new InputError(`line ${number}: this picture is only part of a board`);
  });
  const solved = /^With (\d+) mines? in all/.exec(after);
  const isSolved = solved || bodies.some(({ text }) => /ok|%/.test(text));
  const marks = bodies.map((line) => ({ ...line, text: isSolved ? line.text.replace(CHANCE, "#") : marksOf(line) }));
  const rows = checkRows(marks, "012345678.#F?*X").map(({ text }) => text);
  const grid = { width: rows[0].length, height: rows.length };
  const heading = lines[first - 1]?.text.trim().split(/\s+/) ?? [];
  if (heading[0] === "1" && heading.length > 1 && heading.length !== grid.width) throw respaced(bodies[0].number);
  const cells = Uint8Array.from(rows.join(""), cellOf);
  const left = /^Mines left: (-?\d+)/.exec(after);
  if (left) return { ...grid, cells, mines: Number(left[1]) + countFlags(cells) };
  if (solved) return { ...grid, cells, mines: Number(solved[1]) };
  const titles = lines.slice(0, lines.findIndex(isPictureRow)).filter(({ text }) => /\p{L}/u.test(text));
  return { ...grid, cells, ...totalIn(titles, grid, countFlags(cells)) };
}
