import { InputError } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { EMPTY, type Field, rowsOf } from "../geometry/field.ts";
import { MOST_LINES } from "./graph.ts";

/** A shape's count has four bits, and a queue has one piece more than is needed. */
export const MOST_PIECES = 14;

/** Can every row of a field up to this height be cleared, with no piece reaching above it? */
export interface Question {
  readonly field: Field;
  readonly lines: number;
  /** With hold, each turn plays the first or the second of what is left. A piece in hold stands first in the queue. */
  readonly hold: boolean;
}

function gapsUnder(field: Field, lines: number): number {
  return field.slice(0, lines).join("").split(EMPTY).length - 1;
}

export function piecesFor({ field, lines }: Pick<Question, "field" | "lines">): number {
  return gapsUnder(field, lines) / 4;
}

/** The heights, from the lowest, that take a whole number of pieces and no more than `most`. */
export function heightsFor(field: Field, most: number): number[] {
  const lowest = Math.max(1, rowsOf(field).length);
  return Array.from({ length: Math.max(0, MOST_LINES + 1 - lowest) }, (_, at) => lowest + at).filter((lines) => {
    const pieces = piecesFor({ field, lines });
    return Number.isInteger(pieces) && pieces > 0 && pieces <= Math.min(most, MOST_PIECES);
  });
}

/** Refuses a question that has no meaning, or that is too large to try. `length` is that of its queues. */
export function checkQuestion({ field, lines }: Question, length: number): void {
  const [height, gaps] = [rowsOf(field).length, gapsUnder(field, lines)];
  if (lines < 1 || lines > MOST_LINES)
    throw new InputError(`a perfect clear has 1 to ${MOST_LINES} lines, not ${lines}`);
  if (height > lines)
    throw new InputError(`the field is ${height} rows high, so ${plural(lines, "line")} cannot clear it`);
  const under = `${plural(lines, "line")} of this field ${lines === 1 ? "has" : "have"} ${plural(gaps, "empty cell")}`;
  if (gaps === 0 || gaps % 4 !== 0) throw new InputError(`${under}, which no number of pieces fills`);
  if (gaps > 4 * MOST_PIECES) throw new InputError(`${under}, and a search of over ${MOST_PIECES} pieces is too large`);
  if (gaps > 4 * length) throw new InputError(`${under}, which takes ${gaps / 4} pieces, and the queue has ${length}`);
}

/** Four lines if that can be asked, and otherwise as near to that as the field and the queue allow. */
export function usualHeight(field: Field, length: number): number {
  const heights = heightsFor(field, length);
  return (
    heights.findLast((lines) => lines <= 4) ??
    heights[0] ??
    heightsFor(field, MOST_PIECES)[0] ??
    Math.max(4, rowsOf(field).length)
  );
}
