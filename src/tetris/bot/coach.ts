import { isHard } from "../engine/clear.ts";
import { GARBAGE, placed } from "../geometry/field.ts";
import type { Spin } from "../geometry/spin.ts";
import { heightOf, masksOf } from "../moves/rows.ts";
import { Evaluator } from "./evaluation.ts";
import { Search } from "./search.ts";
import { type Choice, pieceOf, type Situation } from "./situation.ts";
import { ATTACK, DIGGING } from "./weights.ts";

/** A fact about a move, or about the line that the bot expects after it. `wait` counts the pieces after this one. */
export type Reason =
  | { readonly type: "clearsField" | "clearsGarbage" | "fewerHoles" | "keepsWell" | "noNewHole" | "bestStack" }
  | { readonly type: "scores"; readonly lines: number; readonly spin: Spin }
  | { readonly type: "leadsToClear"; readonly wait: number }
  | { readonly type: "setsUp"; readonly lines: number; readonly spin: Spin; readonly wait: number };

export interface Advice {
  readonly choice: Choice;
  readonly reason: Reason;
}

const COACH_WIDTH = 200;

function factsOf(field: Situation["field"]): { holes: number; readyRows: number; height: number } {
  const rows = masksOf(field);
  const height = heightOf(rows);
  const evaluator = new Evaluator(DIGGING);
  evaluator.inspect(rows, height);
  return { holes: evaluator.holes, readyRows: evaluator.readyRows, height };
}

/** The most telling thing that is true of the line's first move. */
export function reasonFor({ field }: Situation, line: Search["line"], digs: boolean): Reason {
  const [first, ...later] = line;
  const { field: next, cleared } = placed(field, pieceOf(first));
  const before = factsOf(field);
  const after = factsOf(next);
  const scores: Reason = { type: "scores", lines: first.lines, spin: first.spin };
  if (after.height === 0) return { type: "clearsField" };
  if (cleared.some((y) => field[y].includes(GARBAGE))) return { type: "clearsGarbage" };
  if (digs ? first.lines > 0 : isHard(first.lines, first.spin)) return scores;
  if (after.holes < before.holes) return { type: "fewerHoles" };
  const nextClear = later.findIndex(({ lines }) => lines > 0);
  if (digs && nextClear >= 0) return { type: "leadsToClear", wait: nextClear + 1 };
  const feat = later.find(({ lines, spin }) => isHard(lines, spin));
  if (feat && (feat.spin !== "none" || after.readyRows < 2))
    return { type: "setsUp", lines: feat.lines, spin: feat.spin, wait: later.indexOf(feat) + 1 };
  if (after.readyRows > 0) return { type: "keepsWell" };
  if (first.lines > 0) return scores;
  return { type: after.holes === before.holes ? "noNewHole" : "bestStack" };
}

export function advise(situation: Situation, digs: boolean): Advice | undefined {
  const { line } = new Search(situation, { weights: digs ? DIGGING : ATTACK, width: COACH_WIDTH }).work();
  return line[0] && { choice: line[0], reason: reasonFor(situation, line, digs) };
}
