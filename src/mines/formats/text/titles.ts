// What the lines around a board or a position say of its mines and its size.
import { InputError } from "../../../core/errors.ts";
import { plural, quote } from "../../../core/text.ts";
import type { Grid } from "../../grid.ts";
import type { Line } from "./lines.ts";

const LONGEST_TITLE = 1000;

const MINES = String.raw`(?:mine|bomb)s?\b`;
const LEFT = String.raw`(?:left|remain(?:s|ing)?|to go|to find|unflagged|unmarked)\b`;
/** Thousands may be set off, and no other digit may touch it. */
const COUNT = String.raw`(?<!\d|\d[,.'’])(?:\d{1,3}(?:[,.'’]\d{3})+|\d+)(?![,.'’]?\d)`;
const SIGNED = String.raw`(?:(?<!\w)-)?${COUNT}`;
const IS = String.raw`[\s:=,;"]*(?:is\s+)?`;
/** A word with a value after it is not the unit of the number before it. */
const NO_VALUE = String.raw`(?!\s*[:=]\s*\d)`;
const MONTH = String.raw`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?\b`;

/** What a number in a title can be. A line is read from the left, and the first of these that fits a place has it. */
const PHRASES = {
  size: [String.raw`(?<!\d)\d{1,3} ?(?:[x×]|by) ?\d{1,3}(?: ?[x×/] ?\d+)?(?!\d)`],
  left: [
    String.raw`${SIGNED}\s*(?:${MINES}\s*(?:are |is )?(?:still )?${LEFT}|(?:${LEFT}|more)\s*${MINES})${NO_VALUE}`,
    String.raw`(?:${MINES}[\s_]*${LEFT}|${LEFT}[\s_]*${MINES})${IS}${SIGNED}`,
    String.raw`${MINES}${IS}${SIGNED}[\s(]*${LEFT}${NO_VALUE}`,
  ],
  total: [
    String.raw`${COUNT}[\s-]*(?:total\s+)?${MINES}${NO_VALUE}`,
    String.raw`(?:mine|bomb)s?[\s_]*(?:count|total|in all)?\b${IS}${COUNT}`,
    String.raw`^\s*total${IS}${COUNT}\s*$`,
  ],
  other: [
    String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d+(?::\d\d)+(?:\.\d+)?`,
    String.raw`(?:${DAY} )?${MONTH}(?: ${DAY}(?! ?${MINES}))?(?:,? \d{4})?`,
    String.raw`3bv(?:/s)?[\s:=]*[\d.]*|\b(?:rows?|col(?:umn)?s?|width|height|flags(?=\s*[:=]))[\s:=]*\d+(?!\d| ?${MINES}${NO_VALUE})`,
    String.raw`\d+ (?:rows?|columns?|flags?)\b(?! ${LEFT})${NO_VALUE}`,
  ],
};
const PHRASE = new RegExp(
  Object.entries(PHRASES)
    .map(([kind, sources]) => `(?<${kind}>${sources.join("|")})`)
    .join("|"),
  "g",
);

/** Stands where a count of mines has been read. */
const READ = "§";
const DATE = /^\s*\d{1,4}([-/])\d\d?\1\d{1,4}\b/;
const ABOUT_MINES = new RegExp(String.raw`\b(?:${MINES}|${LEFT}|total)`);
/** What shows that a count may be only a part of the total: "3 of 12 mines", "1 200 mines", "3 mines found". */
const QUALIFIED = new RegExp(
  String.raw`\d(?:-|\s*(?:/|of|out of)?\s*)${READ}|${READ}\s*(?:/|of|out of)\s*\d|\b(?:${LEFT}|still\b|yet\b|found|flagged|marked|hit\b)`,
);
const NUMBER_WORD =
  /\b(?:no|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred)\b/;

/**
 * A heading holds a word, a size or a date. A first row with one slip in it does not, and so is reported, not dropped.
 */
export function isTitle({ text }: Line, marks: string): boolean {
  const words = text.toUpperCase().match(/\p{L}{2,}/gu) ?? [];
  const isForeign = (letter: string) => !marks.includes(letter);
  return words.some((word) => new Set([...word].filter(isForeign)).size >= 2) || isSize(text) || DATE.test(text);
}

/** "9x9" or "16x16/40", but not a row such as `1x1`. */
function isSize(text: string): boolean {
  return /^\s*(?:[4-9]|\d{2,3}) ?[x×] ?\d{1,3}(?: ?\/ ?\d+)?\s*$/i.test(text);
}

export function plainText({ text }: Line): string {
  return text.slice(0, LONGEST_TITLE).toLowerCase();
}

export function isAboutMines(line: Line): boolean {
  return ABOUT_MINES.test(plainText(line));
}

interface Statement {
  readonly line: Line;
  readonly totals: readonly number[];
  readonly minesLeft: readonly number[];
  /** The line without the phrases that were understood. */
  readonly rest: string;
}

/** A size that is not the grid's is a fault if it is all that the line says. In a sentence it may be anything's. */
function statementOf(line: Line, { width, height }: Grid): Statement {
  const totals: number[] = [];
  const minesLeft: number[] = [];
  const text = plainText(line);
  const rest = text.replace(PHRASE, (phrase, ...match) => {
    const { size, left, other } = match.at(-1);
    if (other) return " ";
    if (!size) {
      const [count] = phrase.match(new RegExp(SIGNED)) ?? [""];
      if (left) minesLeft.push(Number(count.replace(/[^\d-]/g, "")));
      else totals.push(Number(count.replace(/\D/g, "")));
      return READ;
    }
    const [across, down, mines] = (phrase.match(/\d+/g) ?? []).map(Number);
    if ((across === width && down === height) || (across === height && down === width)) {
      if (mines !== undefined) totals.push(mines);
      return " ";
    }
    if (phrase !== text.trim()) return phrase;
    const found = `${plural(height, "row")} of ${plural(width, "cell")}`;
    throw new InputError(`line ${line.number}: this says ${across}x${down}, but the grid has ${found}`);
  });
  return { line, totals, minesLeft, rest };
}

/** Whether a line has a number that could be the total, or could change what its own count means. */
function isDoubtful({ line, totals, minesLeft, rest }: Statement, isTotalGiven: boolean): boolean {
  if (totals.length + minesLeft.length > 0) return QUALIFIED.test(rest);
  const hasNumber = /\p{N}/u.test(rest) || line.text.length > LONGEST_TITLE;
  return isAboutMines(line) ? hasNumber || (!isTotalGiven && NUMBER_WORD.test(rest)) : hasNumber && !isTotalGiven;
}

export interface Total {
  readonly mines?: number;
  /** Why the total cannot be told, although the titles may be trying to give it. */
  readonly doubt?: string;
}

/** A position's mines in all. A count of those that are left does not include the `flags`. */
export function totalIn(titles: readonly Line[], grid: Grid, flags: number): Total {
  const statements = titles.map((line) => statementOf(line, grid));
  const counts = statements.flatMap(({ totals, minesLeft }) => [...totals, ...minesLeft.map((left) => left + flags)]);
  const [mines, other] = new Set(counts);
  const line = statements.find((statement) => isDoubtful(statement, mines !== undefined))?.line;
  if (line)
    return {
      doubt: `line ${line.number}: ${quote(line.text.trim())} has a number that may or may not be the total of mines`,
    };
  return other === undefined ? { mines } : { doubt: `the titles give both ${mines} and ${other} mines in all` };
}

/** A board shows its own mines, so only a line that gives their number and says nothing else is held against it. */
export function statedTotal(titles: readonly Line[], grid: Grid): number | undefined {
  const statements = titles.map((line) => statementOf(line, grid));
  return statements.find(({ totals, rest }) => totals.length > 0 && !/[\p{L}\p{N}]/u.test(rest))?.totals[0];
}
