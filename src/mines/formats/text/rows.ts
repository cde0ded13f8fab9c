// A rectangle of one-character marks, as people type, paste and export one.
import { InputError } from "../../../core/errors.ts";
import { listOf, plural, quote } from "../../../core/text.ts";
import { checkGrid, LONGEST_SIDE } from "../../size.ts";
import { spacedRows, tableRows } from "./blanks.ts";
import { columnsIn, withoutHeadings } from "./headings.ts";
import { eachLine, type Line, saysNothing } from "./lines.ts";
import { respelled } from "./spelling.ts";
import { isAboutStart } from "./start.ts";
import { isAboutMines, isTitle } from "./titles.ts";

/** Room for the widest board however it is spaced, and for a few blank rows around the tallest. */
const MOST = { characters: 16 * LONGEST_SIDE, rows: 2 * LONGEST_SIDE };
/** The line under a Markdown table's heading, or the top or bottom of a frame. */
const RULE = /^[\s|+:]*-{2}[\s|+:-]*$|^\s*_{2,}\s*$/;

export interface Drawing {
  readonly titles: readonly Line[];
  readonly body: readonly Line[];
  /** The lines of nothing but `-` or `_` that underline no title. */
  readonly rules: readonly Line[];
}

function hasMarks({ text }: Line): boolean {
  return /[^\s,;|"]/.test(text);
}

/** Parts the rows from the words around them. Of the letters in `marks`, no word is made. */
export function drawingOf(text: string, marks: string): Drawing {
  // A line of tabs may be a row of zeros.
  const isKept = (line: string) => RULE.test(line) || (!line.trim() && line.includes("\t"));
  const all = [...eachLine(respelled(text), (line) => saysNothing(line) && !isKept(line))];
  const lengthOf = (line: Line | undefined) => line?.text.trim().length;
  const isUnderline = (line: Line, above?: Line) =>
    above && isTitle(above, marks) && lengthOf(above) === lengthOf(line);
  const rules = all.filter((line, at) => /^\s*[-_]{2,}\s*$/.test(line.text) && !isUnderline(line, all[at - 1]));
  // A Markdown table must have a heading, which is left empty if there is nothing to say.
  const lines = all.filter(
    (line, at) => !RULE.test(line.text) && (hasMarks(line) || !RULE.test(all[at + 1]?.text ?? "")),
  );
  const isWords = (line: Line) => isTitle(line, marks) && columnsIn(line) === 0;
  const first = lines.findIndex((line) => hasMarks(line) && !isWords(line));
  if (first < 0) return { titles: lines.filter(hasMarks), body: [], rules };
  // Under the rows, only a line that says something about them is taken for a title.
  const isFooter = (line: Line) => isWords(line) && (isAboutMines(line) || isAboutStart(line));
  const last = lines.findLastIndex((line) => hasMarks(line) && !isFooter(line));
  const from = lines.findLastIndex((line, at) => at < first && hasMarks(line)) + 1;
  const footer = lines.findIndex((line, at) => at > last && hasMarks(line));
  const to = footer < 0 ? lines.length : footer;
  return { titles: [...lines.slice(0, from), ...lines.slice(to)].filter(hasMarks), body: lines.slice(from, to), rules };
}

function expectation(marks: string): string {
  return listOf([...marks.replace("012345678", "")].map(quote).concat(marks.includes("8") ? "0 to 8" : []));
}

/** Checks that the rows are a rectangle of `marks`, and gives them in upper case with no spaces. */
export function checkRows(lines: readonly Line[], marks: string, expected = expectation(marks)): Line[] {
  const rows: Line[] = [];
  for (const { number, text } of lines) {
    const row = text.replace(/\s/g, "").toUpperCase();
    const width = rows[0]?.text.length ?? row.length;
    const slip = [...row.slice(0, 1000)].find((mark) => !marks.includes(mark));
    if (slip) throw new InputError(`line ${number}: found ${quote(slip)}, but a row holds only ${expected}`);
    if (row.length !== width)
      throw new InputError(`line ${number}: this row has ${plural(row.length, "cell")}, but the first has ${width}`);
    checkGrid({ width, height: lines.length });
    rows.push({ number, text: row });
  }
  return rows;
}

/** A drawing's rows without their headings, frame and separators. A blank cell comes back as `zero`. */
export function rowsOf(
  { titles, body, rules }: Drawing,
  marks: string,
  zero: string,
  expected = expectation(marks),
): Line[] {
  if (body.length === 0)
    throw new InputError(titles.length ? `there are no rows of ${expected} here` : "the file is empty");
  if (body.length > MOST.rows || body.some(({ text }) => text.length > MOST.characters))
    return checkRows(body.filter(hasMarks), marks, expected);
  const unframed = body.map(({ number, text }) => ({ number, text: text.replace(/^ *\|(.*)\|\s*$/, "$1") }));
  const heading = unframed.findIndex(hasMarks);
  const { rows: lines, columns } = withoutHeadings(columnsIn(unframed[heading]) ? unframed.slice(heading) : unframed);
  const written = lines.filter(hasMarks);
  const rows = checkRows(tableRows(lines, zero) ?? spacedRows(written) ?? written, marks, expected);
  const width = rows[0]?.text.length ?? 0;
  const rule = rules.find(({ text }) => text.trim().length === width);
  if (rule) {
    throw new InputError(
      `line ${rule.number}: this could be a row or a rule: write its cells as ${expected}, or remove it`,
    );
  }
  if (width > 0 && width === (columns ?? width)) return rows;
  throw new InputError(
    `line ${body[heading].number}: this heading has ${plural(columns ?? 0, "column")}, but the rows have ${plural(width, "cell")}`,
  );
}
