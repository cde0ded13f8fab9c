import { InputError } from "../../core/errors.ts";
import { listOf, plural, quote } from "../../core/text.ts";
import { checkGrid } from "../size.ts";

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** What editors and chat programs add unseen: zero-width marks, and the end-of-file mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that mark is a control code.
const UNSEEN = /[\u200b\u2060\ufeff\x1a]/g;
/** A line under a title, or the fence around a block in Markdown. */
const DECORATION = /^(?:[-=_]{3,}|(?:```|~~~)\w*)$/;

/** The lines that say something, one at a time, so that a huge file is never split up whole. */
export function* eachLine(text: string): Generator<Line> {
  let number = 0;
  for (const [, line] of text.replace(UNSEEN, "").matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (line.trim() && !DECORATION.test(line.trim())) yield { number, text: line.replace(/[^\S \t]/g, " ") };
  }
}

export function nonBlankLines(text: string): Line[] {
  return [...eachLine(text)];
}

/** A heading holds a word. A first row with one slip in it does not, and so is reported instead of being dropped. */
export function isTitle({ text }: Line, marks: string): boolean {
  const words = text.toUpperCase().match(/\p{L}{2,}/gu) ?? [];
  const isForeign = (letter: string) => !marks.includes(letter);
  return words.some((word) => new Set([...word].filter(isForeign)).size >= 2);
}

/**
 * Reads a rectangle of one-character `marks`, in either case and with any spacing, under any title lines.
 * The rows come back in upper case with no spaces.
 */
export function readRows(lines: readonly Line[], marks: string): { titles: Line[]; rows: string[] } {
  const first = lines.findIndex((line) => !isTitle(line, marks));
  const expected = listOf([...marks.replace("012345678", "")].map(quote).concat(marks.includes("8") ? "0 to 8" : []));
  if (first < 0) throw new InputError(lines.length ? `there are no rows of ${expected} here` : "the file is empty");
  const rows: string[] = [];
  for (const { number, text } of lines.slice(first)) {
    const row = text.replace(/\s/g, "").toUpperCase();
    const slip = [...row.slice(0, 1000)].find((mark) => !marks.includes(mark));
    if (slip) throw new InputError(`line ${number}: found ${quote(slip)}, but a row holds only ${expected}`);
    if (row.length !== (rows[0] ?? row).length) {
      throw new InputError(
        `line ${number}: this row has ${plural(row.length, "cell")}, but the first has ${rows[0].length}`,
      );
    }
    checkGrid({ width: row.length, height: lines.length - first });
    rows.push(row);
  }
  return { titles: lines.slice(0, first), rows };
}
