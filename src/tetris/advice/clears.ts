import type { Choice } from "../bot/situation.ts";
import type { Field } from "../geometry/field.ts";
import { heightsFor, piecesFor, type Question } from "../perfect/question.ts";
import { findClear, solutionsOf } from "../perfect/solver.ts";
import { choicesFor } from "./line.ts";

/** About a second's search. */
const STEPS = 100_000;

export function clearsOf(question: Question, queue: string, most: number): Choice[][] {
  const clears: Choice[][] = [];
  for (const line of solutionsOf(question, queue)) if (clears.push(choicesFor(question.field, line)) === most) break;
  return clears;
}

/** Up to `most` of the perfect clears that take the fewest pieces. The first of `queue` may be held. */
export function clearsFor(field: Field, queue: string, most: number): Choice[][] | "none" | "unknown" {
  const first = findClear(field, queue, { steps: STEPS });
  if (typeof first === "string") return first;
  const lines = heightsFor(field, first.length).find((height) => piecesFor({ field, lines: height }) === first.length);
  return clearsOf({ field, lines: lines as number, hold: true }, queue, most);
}
