import { PLAIN_RULES } from "../bot/in-force.ts";
import { type Choice, chainLengthOf, pieceOf, type Situation } from "../bot/situation.ts";
import { attacksOf, isHard, surgeOf, totalOf } from "../engine/attack.ts";
import { type Field, GARBAGE, isEmptyRow, placed } from "../geometry/field.ts";
import type { Spin } from "../geometry/spin.ts";
import { heightsFor } from "../perfect/question.ts";
import type { Aim } from "./aim.ts";
import { bestLine, type Line, perfectClearIn, type Step, searched, wantsPerfectClear } from "./line.ts";
import { holesIn, stackOf } from "./stack.ts";

/** A clear. `piece` is named for the spin of any but a T. */
export interface Feat {
  readonly lines: number;
  readonly spin: Spin;
  readonly piece?: string;
}

export function featOf({ lines, spin, piece }: Step): Feat {
  return spin === "none" || piece === "T" ? { lines, spin } : { lines, spin, piece };
}

/** A fact about a move, or about the line that follows it. `wait` counts the pieces after this one. */
export type Reason =
  | { readonly type: "survives" | "clearsField" | "makesSlot" | "fewerHoles" | "keepsWell" | "noNewHole" | "bestStack" }
  | ({ readonly type: "scores" | "keepsChain" } & Feat)
  | ({ readonly type: "cancels" | "surges"; readonly rows: number } & Feat)
  | { readonly type: "wins" | "perfectClear" | "leadsToClear" | "coversBriefly"; readonly wait: number }
  | { readonly type: "digs"; readonly rows: number; readonly wait: number }
  | ({ readonly type: "setsUp"; readonly wait: number } & Feat);

export interface Advice {
  /** The move, and those that the bot expects after it. */
  readonly plan: readonly Choice[];
  readonly reason: Reason;
  /** The stack is low enough to hope for a perfect clear, and the pieces in sight have none. */
  readonly hasNoClear?: boolean;
}

const COACH_WIDTH = 200;
/** In lines of attack. */
const NEARLY = 1;
const COVERS: readonly Reason["type"][] = ["bestStack", "coversBriefly"];
/** A stack this high is cleared down before anything is built on it. */
const DANGER_ROWS = 14;

/** For each step, the rows of garbage that it clears, and the field after it. */
export function courseOf({ field: start }: Situation, steps: readonly Step[]): { dug: number; field: Field }[] {
  let field = start;
  return steps.map((step) => {
    const before = field;
    const after = placed(before, pieceOf(step));
    field = after.field;
    return { dug: after.cleared.filter((y) => before[y].includes(GARBAGE)).length, field };
  });
}

/** The rows of garbage that a course clears, and which of its steps is the last to clear any. */
export function digIn(course: readonly { dug: number }[]): { rows: number; wait: number } {
  return { rows: course.reduce((sum, { dug }) => sum + dug, 0), wait: course.findLastIndex(({ dug }) => dug > 0) };
}

/** The most garbage that a move could cancel. */
function cancellingOf(situation: Situation, step: Step): number {
  const { streak, backToBack, rules = PLAIN_RULES, scale = 1, doubling = 0 } = situation;
  const { lines, spin } = step;
  if (lines === 0) return 0;
  const clear = { lines, spin, backToBack: backToBack && isHard(lines, spin), combo: streak, perfect: false };
  const [{ dug }] = courseOf(situation, [step]);
  const attack = totalOf(
    attacksOf(rules.attack, clear, { chainLength: chainLengthOf(situation), digs: dug > 0, scale }),
  );
  return doubling > 0 ? 2 * attack : attack;
}

/** The most telling thing that is true of a line, for its aim. */
export function reasonFor(situation: Situation, { steps, ending }: Omit<Line, "worth">, aim: Aim): Reason {
  const { field, pending, backToBack, rules = PLAIN_RULES, scale = 1 } = situation;
  const [{ lines, spin }, ...later] = steps;
  const [before, after] = [field, placed(field, pieceOf(steps[0])).field].map(stackOf);
  if (ending === "win") return { type: "wins", wait: later.length };
  if (after.height === 0) return { type: "clearsField" };
  if (ending === "perfect") return { type: "perfectClear", wait: later.length };
  const own = featOf(steps[0]);
  const cancelled = Math.min(pending, cancellingOf(situation, steps[0]));
  if (cancelled > 0) return { type: "cancels", ...own, rows: cancelled };
  const surge = lines > 0 && !isHard(lines, spin) ? surgeOf(rules.attack, chainLengthOf(situation), scale) : 0;
  if (surge > 0 && aim.type === "attack") return { type: "surges", ...own, rows: surge };
  const digs = aim.type === "dig" || (aim.type === "nes" && aim.digs);
  const builds = !digs && aim.type !== "sprint";
  if (builds && isHard(lines, spin)) return { type: own.piece && backToBack ? "keepsChain" : "scores", ...own };
  const feat = builds ? later.findIndex((step) => isHard(step.lines, step.spin)) : -1;
  if (feat >= 0 && before.height + pending < DANGER_ROWS)
    return { type: "setsUp", ...featOf(later[feat]), wait: feat + 1 };
  if (builds && after.slot >= 2 && after.slot > before.slot) return { type: "makesSlot" };
  const course = courseOf(situation, steps);
  const dig = digIn(course);
  if (dig.rows > 0) return { type: "digs", ...dig };
  if (after.holes < before.holes) return { type: "fewerHoles" };
  if (lines > 0) return { type: "scores", ...own };
  const nextClear = later.findIndex((step) => step.lines > 0);
  const isUrgent = !builds || before.holes > 0 || before.height + pending >= DANGER_ROWS;
  if (isUrgent && nextClear >= 0 && before.holes + after.holes > 0)
    return { type: "leadsToClear", wait: nextClear + 1 };
  const mended = course.findIndex((step) => holesIn(step.field) <= before.holes);
  if (mended !== 0) return mended < 0 ? { type: "bestStack" } : { type: "coversBriefly", wait: mended };
  return { type: after.readyRows > 0 && builds ? "keepsWell" : "noNewHole" };
}

/** A move that covers a gap for no reason that can be given teaches nothing, so a clean one that is nearly as good is put first. */
export function plainest(situation: Situation, aim: Aim, width: number, line: Line): Line {
  if (line.steps.length === 0 || !COVERS.includes(reasonFor(situation, line, aim).type)) return line;
  const { field } = situation;
  const holes = holesIn(field);
  const clean = searched(situation, aim, {
    width,
    allows: (choice) => holesIn(placed(field, pieceOf(choice)).field) <= holes,
  });
  return clean.steps.length > 0 && clean.worth >= line.worth - NEARLY ? clean : line;
}

export function adviceOn(situation: Situation, line: Line, aim: Aim): Advice {
  const reason = reasonFor(situation, line, aim);
  const plan = line.steps.map(({ lines, ...choice }) => choice);
  return { plan, reason };
}

export function advise(situation: Situation, aim: Aim): Advice | undefined {
  const line = plainest(situation, aim, COACH_WIDTH, bestLine(situation, aim, COACH_WIDTH));
  if (line.steps.length === 0) return undefined;
  const { field, queue, held = "" } = situation;
  const isHopeful =
    wantsPerfectClear(aim) &&
    !line.ending &&
    !isEmptyRow(field[0]) &&
    heightsFor(field, (queue + held).length).length > 0;
  return { ...adviceOn(situation, line, aim), hasNoClear: isHopeful && perfectClearIn(situation) === "none" };
}
