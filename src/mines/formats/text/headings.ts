// Column numbers above a board and row numbers beside it. Neither can be mistaken for cells: along an edge of open
// cells the last number never exceeds the one before it, since it touches only cells that the other touches too.
import { InputError } from "../../../core/errors.ts";
import type { Line } from "./lines.ts";

/** So few numbers in a run may well be a row with a slip in it. */
const DOUBTFUL = 3;
const LABEL = /^ *(\d{1,3})(?:( *[|:)])| *[\t,;]| )/;

function isRun(labels: readonly string[]): boolean {
  return (
    labels.length > 1 && Number(labels[0]) <= 1 && labels.every((label, at) => Number(label) === Number(labels[0]) + at)
  );
}

/** How many columns a line numbers or letters, or 0. Past 9, only the last digits may be given. */
export function columnsIn({ text }: Line): number {
  const words = text
    .trim()
    .split(/[\s,;|]+/)
    .filter(Boolean);
  if (words.length > 1 && "abcdefghijklmnopqrstuvwxyz".startsWith(words.join("").toLowerCase())) return words.length;
  if (isRun(words)) return words.length;
  const digits = [...words.join("")];
  const isCycle =
    Number(digits[0]) <= 1 && digits.every((digit, at) => digit === String((Number(digits[0]) + at) % 10));
  return isCycle && digits.length >= DOUBTFUL ? digits.length : 0;
}

/** The rows without their numbers, and how many columns a heading said that they have. */
export function withoutHeadings(lines: readonly Line[]): { rows: readonly Line[]; columns?: number } {
  const columns = lines.length > 1 ? columnsIn(lines[0]) : 0;
  const body = lines.slice(columns ? 1 : 0);
  const labels = body.map(({ text }) => LABEL.exec(text));
  const isPlain = columns > 0 || body.length > DOUBTFUL || labels.every((label) => label?.[2]);
  if (isPlain && isRun(labels.map((label) => label?.[1] ?? "none"))) {
    const rows = body.map(({ number, text }) => ({ number, text: text.replace(LABEL, "") }));
    return { rows, columns: columns || undefined };
  }
  if (columns > 0 && columns <= DOUBTFUL && /\d/.test(lines[0].text)) {
    throw new InputError(
      `line ${lines[0].number}: this could be a heading of column numbers, and cannot be a row: remove it, or correct it`,
    );
  }
  return { rows: body, columns: columns || undefined };
}
