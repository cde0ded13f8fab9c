// Cells that are left blank, as a spreadsheet or a drawing made with spaces leaves its zeros. A zero has opened all
// that it touches, so a blank beside a closed cell is not one.
import { InputError } from "../../../core/errors.ts";
import type { Line } from "./lines.ts";

/** Each row's marks, with "" for a blank. */
type Cells = readonly (readonly string[])[];

const SEPARATORS = ["\t", ",", ";", "|"];

function isClosed(mark: string | undefined): boolean {
  return !!mark && !/[0-8.]/.test(mark);
}

function closedAround(cells: Cells, row: number, column: number): number {
  return [-1, 0, 1].flatMap((down) => [-1, 0, 1].filter((across) => isClosed(cells[row + down]?.[column + across])))
    .length;
}

/** The first row with a blank that cannot be a zero, or -1. */
function rowWithFalseZero(cells: Cells): number {
  return cells.findIndex((marks, row) => marks.some((mark, column) => !mark && closedAround(cells, row, column) > 0));
}

function padded(cells: Cells): Cells {
  const width = Math.max(...cells.map((marks) => marks.length));
  return cells.map((marks) => [...marks, ...Array<string>(width - marks.length).fill("")]);
}

/** Where cells lie between `first` and `end`, once the blank rows or columns that are only a margin are left out. */
function span(lines: Cells, isMargin: (beside: readonly string[]) => boolean): [first: number, end: number] {
  const isUsed = (marks: readonly string[]) => marks.some(Boolean);
  const first = lines.findIndex(isUsed);
  const last = lines.findLastIndex(isUsed);
  return [isMargin(lines[first]) ? first : 0, isMargin(lines[last]) ? last + 1 : lines.length];
}

function fromFields(lines: readonly Line[], fields: Cells, zero: string): Line[] {
  const all = padded(fields);
  const marks = all.flat().join("");
  const writesZeros = /[0.]/.test(marks);
  const isOnlyMines = /^\*+$/.test(marks);
  const isMargin = (beside: readonly string[]) => writesZeros || (!isOnlyMines && beside.some(isClosed));
  const [top, bottom] = span(all, isMargin);
  const columns = span(
    all[0].map((_, column) => all.map((row) => row[column])),
    isMargin,
  );
  const cells = all.slice(top, bottom).map((row) => row.slice(...columns));
  let fault = -1;
  if (writesZeros) fault = cells.findIndex((row) => row.includes(""));
  else if (!isOnlyMines) fault = rowWithFalseZero(cells);
  if (fault >= 0) {
    throw new InputError(
      `line ${lines[top + fault].number}: a cell is blank or missing, and could be empty or hidden: write 0 or # there`,
    );
  }
  return cells.map((row, at) => ({ number: lines[top + at].number, text: row.map((mark) => mark || zero).join("") }));
}

/** The rows of a table whose cells are parted by tabs, commas or the like; `undefined` if they are not. */
export function tableRows(lines: readonly Line[], zero: string): Line[] | undefined {
  for (const separator of SEPARATORS) {
    if (!lines.some(({ text }) => text.includes(separator) && text.replaceAll(separator, "").trim())) continue;
    const split = lines.map(({ text }) => text.split(separator).map((field) => field.trim().replace(/^"(.*)"$/, "$1")));
    const widest = Math.max(...split.map((row) => row.length));
    // A line of nothing but separators is a row of zeros only if it has them all.
    const isRow = (row: readonly string[]) => row.some(Boolean) || row.length === widest;
    const rows = lines.filter((_, at) => isRow(split[at]));
    const fields = split.filter(isRow);
    if (fields.flat().some(Boolean) && fields.flat().every((field) => field.length <= 1))
      return fromFields(rows, fields, zero);
  }
  return undefined;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** The rows of a drawing in which a space is an empty cell; `undefined` if its spaces cannot all be. */
export function spacedRows(lines: readonly Line[]): Line[] | undefined {
  const all = lines.map(({ text }) => text).join("");
  if (!all.includes(" ") || /[0.\t]/.test(all) || !/[1-8]/.test(all)) return undefined;
  const places = lines.flatMap(({ text }) => [...text.matchAll(/\S/g)].map(({ index }) => index));
  const left = places.reduce((least, place) => Math.min(least, place));
  const pitch = places.reduce((divisor, place) => greatestDivisor(place - left, divisor), 0) || 1;
  const marksOf = ({ text }: Line) => [...text.trimEnd().slice(left)].filter((_, at) => at % pitch === 0);
  const cells = padded(lines.map((line) => marksOf(line).map((mark) => mark.trim())));
  const lacksMines = cells.some((marks, row) =>
    marks.some((mark, column) => Number(mark) > closedAround(cells, row, column)),
  );
  if (lacksMines || rowWithFalseZero(cells) >= 0) return undefined;
  return cells.map((row, at) => ({ number: lines[at].number, text: row.map((mark) => mark || "0").join("") }));
}
