// What the lines above a board or a position say about it.
import { InputError } from "../../../core/errors.ts";
import { plural, quote } from "../../../core/text.ts";
import type { Cell, Grid } from "../../grid.ts";
import type { Line } from "./lines.ts";

const LONGEST_TITLE = 1000;
const SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
const UNITS = `${SMALL} sixteen seventeen eighteen nineteen`.split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const MINES = String.raw`(?:mine|bomb)s?\b`;
const LEFT = String.raw`(?:left|remain(?:s|ing)?|to go|to find|unflagged|unmarked)\b`;
/** Thousands may be set off, and no other digit may touch it. */
const COUNT = String.raw`(?<!\d|\d[,.'’])(\d{1,3}(?:[,.'’]\d{3})+|\d+)(?![,.'’]?\d)`;
const SIGNED = `(-?)${COUNT}`;
const IS = String.raw`[\s:=,;"]*(?:is\s+)?`;
const MONTH = String.raw`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b`;

const pattern = (...sources: string[]) => new RegExp(sources.join("|"), "g");
const IN_WORDS = pattern(String.raw`\b(?:(${TENS.join("|")})(?:[- ]|\b))?(${UNITS.join("|")})?\b(?=\s*${MINES})`);
const SIZE = /(?<!\d)(\d{1,3}) ?(?:[x×]|by) ?(\d{1,3})(?: ?[x×/] ?(\d+))?(?!\d)/g;
const MINES_LEFT = pattern(
  String.raw`${SIGNED}\s*(?:${MINES}\s*(?:are |is )?${LEFT}|(?:${LEFT}|more)\s*${MINES})`,
  String.raw`(?:${MINES}[\s_]*${LEFT}|${LEFT}[\s_]*${MINES})${IS}${SIGNED}`,
);
const TOTAL = pattern(
  String.raw`()${COUNT}[\s-]*(?:total\s+)?${MINES}`,
  String.raw`(?:(?:mine|bomb)s?[\s_]*(?:count|total|in all)?\b|total)${IS}()${COUNT}`,
);
/** Numbers that are plainly something else: dates, times, cells and other counts. */
const HARMLESS = pattern(
  String.raw`\d{1,4}([-/.])\d\d?\1\d{1,4}|\d+(?::\d\d)+(?:\.\d+)?`,
  String.raw`(?:\d\d?(?:st|nd|rd|th)? )?${MONTH}(?: \d\d?(?:st|nd|rd|th)?\b(?! ?${MINES}))?(?:,? \d{4})?`,
  String.raw`3bv(?:/s)?[\s:=]*[\d.]*|\b(?:row|col|column)s?[\s:=]*\d+(?!\d| (?:rows?|columns?)\b)`,
  String.raw`\b(?:width|height|flags)\s*[:=]\s*\d+|\d+ (?:rows?|columns?|flags?)\b`,
);
const DATE = /^\s*\d{1,4}([-/])\d\d?\1\d{1,4}\b/;
const ABOUT_MINES = new RegExp(String.raw`\b(?:${MINES}|${LEFT}|total)`);
const ABOUT_START = /\b(?:start(?:ing|s)?|begin|first (?:click|move|cell)|safe (?:cell|square))\b/;

/** A heading holds a word, a size or a date. A first row with one slip in it does not, and so is reported, not dropped. */
export function isTitle({ text }: Line, marks: string): boolean {
  const words = text.toUpperCase().match(/\p{L}{2,}/gu) ?? [];
  const isForeign = (letter: string) => !marks.includes(letter);
  return words.some((word) => new Set([...word].filter(isForeign)).size >= 2) || isSize(text) || DATE.test(text);
}

/** "9x9" or "16x16/40", but not a row such as `1x1`. */
function isSize(text: string): boolean {
  return /^\s*(?:[4-9]|\d{2,3}) ?[x×] ?\d{1,3}(?: ?\/ ?\d+)?\s*$/i.test(text);
}

/** Under the rows, only a line that says something about them is taken for a title. */
export function isFooter(line: Line, marks: string): boolean {
  const text = line.text.toLowerCase();
  return isTitle(line, marks) && (ABOUT_MINES.test(text) || ABOUT_START.test(text));
}

function plainText({ text }: Line): string {
  const inDigits = (words: string, tens?: string, units?: string) =>
    words && `${(tens ? 10 * (TENS.indexOf(tens) + 2) : 0) + Math.max(0, UNITS.indexOf(units ?? ""))} `;
  return text.slice(0, LONGEST_TITLE).toLowerCase().replace(IN_WORDS, inDigits);
}

interface Statement {
  readonly line: Line;
  readonly totals: number[];
  /** It has a number that was not understood. */
  readonly isUnclear: boolean;
  readonly isAboutMines: boolean;
}

function checkSize(line: Line, sides: readonly number[], { width, height }: Grid): void {
  if ([`${width},${height}`, `${height},${width}`].includes(sides.join())) return;
  throw new InputError(
    `line ${line.number}: this says ${sides.join("x")}, but there ${height === 1 ? "is" : "are"} ${plural(height, "row")} of ${plural(width, "cell")}`,
  );
}

function statementOf(line: Line, grid: Grid, flags: number): Statement {
  const text = plainText(line);
  const totals: number[] = [];
  const count =
    (extra: number) =>
    (_: string, ...groups: (string | undefined)[]) => {
      const [sign, digits = ""] = groups[1] === undefined ? groups.slice(2) : groups;
      totals.push(Number(sign + digits.replace(/\D/g, "")) + extra);
      return " ; ";
    };
  const rest = text
    .replace(SIZE, (_, width, height, mines) => {
      checkSize(line, [Number(width), Number(height)], grid);
      if (mines) totals.push(Number(mines));
      return " ; ";
    })
    .replace(HARMLESS, " ; ")
    .replace(MINES_LEFT, count(flags))
    .replace(TOTAL, count(0));
  const isUnclear = /\p{N}/u.test(rest) || line.text.length > LONGEST_TITLE;
  return { line, totals, isUnclear, isAboutMines: totals.length > 0 || ABOUT_MINES.test(text) };
}

export interface Total {
  readonly mines?: number;
  /** Why the total cannot be told, although the titles may be trying to give it. */
  readonly doubt?: string;
}

/** The mines in all. A count of those that are left does not include the `flags`. */
export function totalIn(titles: readonly Line[], grid: Grid, flags: number): Total {
  const statements = titles.map((line) => statementOf(line, grid, flags));
  const totals = [...new Set(statements.flatMap((statement) => statement.totals))];
  const unclear = statements.find(({ isUnclear, isAboutMines }) => isUnclear && (isAboutMines || totals.length === 0));
  if (unclear) {
    const { number, text } = unclear.line;
    return { doubt: `line ${number}: ${quote(text.trim())} has a number that may or may not be the total of mines` };
  }
  return totals.length > 1
    ? { doubt: `the titles give both ${totals[0]} and ${totals[1]} mines in all` }
    : { mines: totals[0] };
}

/** The start cell that a title names, counted from 1 with the row first unless it says otherwise. */
export function startIn(titles: readonly Line[]): { line: Line; cell: Cell } | undefined {
  for (const line of titles) {
    const text = plainText(line);
    const at = text.search(ABOUT_START);
    if (at < 0) continue;
    const named = (name: string) => new RegExp(String.raw`(?<![a-z])(?:${name})[\s.:=]*(\d+)`).exec(text)?.[1];
    const pair = /^[^\dxy]*(\d+)(?:\s*[,;]\s*|\s+)(\d+)(?![:\d]| *(?:mine|bomb))/.exec(text.slice(at));
    const [row, column] = [named("row|r") ?? pair?.[1], named("column|col|c") ?? pair?.[2]];
    if (row && column) return { line, cell: [Number(row) - 1, Number(column) - 1] };
    const numbers = text.replace(SIZE, "").replace(TOTAL, "");
    if (row || column || /\d/.test(numbers.replace(HARMLESS, "")))
      throw new InputError(`line ${line.number}: write the start cell as "Start at row 3, column 1"`);
  }
  return undefined;
}
