// What a move broke, or let go, that a better one would not have.
import { DEATH } from "../bot/beam.ts";
import { type Choice, pieceOf, type Situation } from "../bot/situation.ts";
import { isHard } from "../engine/attack.ts";
import { placed } from "../geometry/field.ts";
import type { Aim } from "./aim.ts";
import { courseOf, digIn, type Feat, reasonFor } from "./coach.ts";
import { delayOf, type Line } from "./line.ts";
import { type Stack, stackOf } from "./stack.ts";

/** These leave the stack or the game worse than they found it. */
type Damage =
  | { readonly type: "toppedOut" | "endangered" | "cappedWell" | "spoiledSlot" | "madePit" }
  | { readonly type: "buriedGarbage"; readonly isNext: boolean }
  | { readonly type: "madeHoles" | "delayedWin"; readonly count: number };

/** These only pass up something better. */
type Miss =
  | { readonly type: "missedPerfectClear" | "brokeBackToBack" | "usedUp" | "slowedDig" | "stackedHigh" | "roughened" }
  | ({ readonly type: "passedUp" } & Feat)
  | { readonly type: "burned" | "letGarbageIn"; readonly count: number };

export type Harm = Damage | Miss;

const DAMAGE: readonly Harm["type"][] = [
  "toppedOut",
  "endangered",
  "delayedWin",
  "cappedWell",
  "buriedGarbage",
  "madeHoles",
  "spoiledSlot",
  "madePit",
];

export function isDamage(harm: Harm | undefined): boolean {
  return harm !== undefined && DAMAGE.includes(harm.type);
}

interface Result extends Stack {
  readonly line: Line;
  readonly choice: Choice;
  readonly lines: number;
}

/** Of a line's first move. */
function resultOf({ field }: Situation, line: Line): Result {
  const [choice] = line.steps;
  const after = placed(field, pieceOf(choice));
  return { ...stackOf(after.field), line, choice, lines: after.cleared.length };
}

function damageBy(before: Stack, own: Result, best: Result, aim: Aim): Damage | undefined {
  const spins = aim.type === "score" || aim.type === "attack";
  const caps = ({ readyRows, lines }: Result) => before.readyRows - lines >= 2 && readyRows < before.readyRows - lines;
  const buries = (depth: 0 | 1) =>
    own.lines === 0 && own.overGarbage[depth] > Math.max(before.overGarbage[depth], best.overGarbage[depth]);
  // The roof of a slot for a T is no fault, though it may be over a well.
  const isRoof = spins && own.slot >= 2 && own.slot > before.slot;
  const holes = own.holes - before.holes;
  if (aim.type !== "dig" && caps(own) && !caps(best) && !isRoof) return { type: "cappedWell" };
  if (buries(0) && !isRoof) return { type: "buriedGarbage", isNext: false };
  if (spins && before.slot >= 2 && own.slot < 2 && own.choice.spin !== "full") {
    if (best.slot >= 2 || best.choice.spin === "full") return { type: "spoiledSlot" };
  }
  if (holes > 0 && !isRoof && (own.holes > best.holes || best.slot > own.slot))
    return { type: "madeHoles", count: holes };
  if (aim.type === "dig" && buries(1)) return { type: "buriedGarbage", isNext: true };
  // One shaft is a well, except in a dig.
  const shafts = ({ pits }: Stack) => pits.slice(aim.type === "dig" ? 0 : 1).reduce((sum, depth) => sum + depth, 0);
  return shafts(own) > 1 + Math.max(shafts(before), shafts(best)) ? { type: "madePit" } : undefined;
}

/** The point of the better line, if the player's own has lost it. */
function chanceLost(situation: Situation, aim: Aim, own: Line, best: Line): Miss | undefined {
  const point = reasonFor(situation, best, aim);
  if (point.type === "digs") {
    const { rows, wait } = digIn(courseOf(situation, own.steps));
    return rows < point.rows || (rows === point.rows && wait > point.wait + 1) ? { type: "slowedDig" } : undefined;
  }
  if (!("spin" in point && isHard(point.lines, point.spin))) return undefined;
  const { lines, spin, piece } = point;
  // A T-spin single is worth taking, but not worth building for.
  if (lines < 2 && point.type === "setsUp") return undefined;
  const count = ({ steps }: Line) => steps.filter((step) => step.lines >= lines && step.spin === spin).length;
  return count(own) < count(best) ? { type: "passedUp", lines, spin, ...(piece && { piece }) } : undefined;
}

function missBy(situation: Situation, aim: Aim, own: Result, best: Result): Miss | undefined {
  const { pending, backToBack } = situation;
  const isPlain = ({ lines, choice }: Result) => lines > 0 && !isHard(lines, choice.spin);
  if (pending > 0 && own.lines === 0 && best.lines > 0) return { type: "letGarbageIn", count: pending };
  if (aim.type === "nes" && !aim.digs && isPlain(own) && !isPlain(best)) return { type: "burned", count: own.lines };
  const builds = aim.type === "score" || aim.type === "attack";
  if (builds && backToBack && isPlain(own) && !isPlain(best)) return { type: "brokeBackToBack" };
  const use = best.line.steps.find(({ piece }) => piece === own.choice.piece);
  if (builds && use && "TI".includes(use.piece) && isHard(use.lines, use.spin) && !isHard(own.lines, own.choice.spin))
    return { type: "usedUp" };
  const chance = chanceLost(situation, aim, own.line, best.line);
  if (chance && best.lines > 0) return chance;
  if (own.height >= 12 && own.height > best.height + 1) return { type: "stackedHigh" };
  return own.roughness >= best.roughness + 4 ? { type: "roughened" } : chance;
}

/** `own` is the best line that begins with the move played, and `best` a better one. Some have no fault to name. */
export function harmOf(situation: Situation, aim: Aim, own: Line, best: Line): Harm | undefined {
  const [played, better] = [own, best].map((line) => resultOf(situation, line));
  if (own.worth < DEATH / 2 && best.worth > DEATH / 2) return { type: "endangered" };
  if (best.ending === "win") return { type: "delayedWin", count: delayOf(own, best) };
  const damage = damageBy(stackOf(situation.field), played, better, aim);
  if (best.ending === "perfect" && own.ending !== "perfect") return damage ?? { type: "missedPerfectClear" };
  return damage ?? missBy(situation, aim, played, better);
}
