import { splitLines } from "../../core/decode.ts";
import { InputError } from "../../core/errors.ts";
import { listOf, plural, quote } from "../../core/text.ts";
import { checkGrid } from "../size.ts";

export interface Line {
  readonly number: number;
  readonly text: string;
}

export function nonBlankLines(text: string): Line[] {
  return splitLines(text).flatMap((line, index) => (line.trim() ? [{ number: index + 1, text: line }] : []));
}

/** A heading holds a word. A first row with one slip in it does not, and so is reported instead of being dropped. */
function isTitle({ text }: Line, marks: string): boolean {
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
