// The best way on from a position, for a mode's own goal.
import { type Beam, type Goal, WIN } from "../bot/beam.ts";
import { byWeights } from "../bot/by-weights.ts";
import { PLAIN_RULES, shapeUnder } from "../bot/in-force.ts";
import { digGoal } from "../bot/learned/goals.ts";
import { Search } from "../bot/search.ts";
import { afterMove, type Choice, choiceOf, isSameChoice, type Situation } from "../bot/situation.ts";
import { attackWeights, CLASSIC, CLASSIC_DIGGING, type ClassicWeights, SCORING, SPRINTING } from "../bot/weights.ts";
import { isEmptyRow, placed } from "../geometry/field.ts";
import { cellsKey, type Piece } from "../geometry/piece.ts";
import { restingPlaces } from "../moves/placements.ts";
import type { Speeds } from "../moves/tapping.ts";
import { findClear } from "../perfect/solver.ts";
import type { Aim } from "./aim.ts";
import { classicWorth } from "./classic.ts";
import { nesPlaces, reachOnGround } from "./reach.ts";

export type Step = Choice & { readonly lines: number };

export interface Line {
  readonly steps: readonly Step[];
  /** In about lines of attack or, in a race, pieces. Only lines from one position can be compared. */
  readonly worth: number;
  /** Its last step ends the race, or leaves the field empty. */
  readonly ending?: "win" | "perfect";
}

/** A soft drop breaks a sprinter's rhythm, and on the NES a tuck is a risk. */
const TUCK = { sprint: -2, nes: -0.8 };
/** The bot gladly takes garbage on a low stack, since it digs without a slip. A player is better off cancelling. */
const GARBAGE_ROW = -0.3;
/** A perfect clear is looked for in no more steps than this, which no player would notice. */
const PERFECT_STEPS = 20_000;

function goalOf(situation: Situation, aim: Aim): Goal {
  switch (aim.type) {
    case "sprint":
      return { ...byWeights(SPRINTING), race: { lines: aim.left }, tuck: TUCK.sprint };
    case "dig":
      return digGoal(aim.left);
    case "score":
      return { ...byWeights(SCORING), byScore: true, allows: aim.isInstant ? reachOnGround(situation) : undefined };
    case "attack": {
      const { attack } = situation.rules ?? PLAIN_RULES;
      return { ...byWeights(attackWeights(attack), attack), garbage: GARBAGE_ROW };
    }
    case "nes":
      return classicByWeights(aim.digs ? CLASSIC_DIGGING : CLASSIC, aim);
  }
}

export function classicByWeights(weights: ClassicWeights, speeds: Speeds): Goal {
  const reach: Beam["reach"] = (rows, piece) => nesPlaces(rows, piece, speeds);
  return { ...byWeights(weights, undefined, classicWorth(weights, speeds)), reach, tuck: TUCK.nes };
}

/** Pieces that are placed in turn, each with the best spin that it can have. */
export function choicesFor(start: Situation["field"], pieces: readonly Piece[], rules = PLAIN_RULES): Choice[] {
  let field = start;
  return pieces.map((piece) => {
    const places = restingPlaces(field, shapeUnder(rules, piece.shape.name), rules.flips);
    const ways = places.filter((way) => cellsKey(way.piece) === cellsKey(piece));
    const after = placed(field, piece);
    const spin = ways.at(after.cleared.length > 0 ? -1 : 0)?.spin ?? "none";
    field = after.field;
    return choiceOf(piece, spin);
  });
}

/** The pieces that are known, in the solver's order: the held one comes after the one in play. */
function piecesInSight({ queue, held = "", bag = "" }: Situation): string {
  return queue.slice(0, 1) + held + queue.slice(1) + (bag.length === 1 ? bag : "");
}

/** A perfect clear with the pieces in sight. Garbage that is on its way would spoil it. */
export function perfectClearIn(situation: Situation): Choice[] | "none" | "unknown" {
  const { field, hold, pending } = situation;
  if (pending > 0) return "none";
  const options = { hold: hold !== "never", mayHoldFirst: hold === "free", steps: PERFECT_STEPS };
  const line = findClear(field, piecesInSight(situation), options);
  return typeof line === "string" ? line : choicesFor(field, line, situation.rules);
}

/** The beam search alone, which finds few perfect clears. */
export function searched(
  situation: Situation,
  aim: Aim,
  own: Pick<Beam, "width" | "depth" | "follows" | "allows">,
): Line {
  const goal = goalOf(situation, aim);
  const allows = (choice: Choice) => (own.allows?.(choice) ?? true) && (goal.allows?.(choice) ?? true);
  const search = new Search(situation, { ...goal, ...own, allows: own.follows?.length ? undefined : allows }).work();
  const steps = search.line;
  return search.wins ? { steps, worth: WIN - steps.length, ending: "win" } : { steps, worth: search.score };
}

export function wantsPerfectClear(aim: Aim): boolean {
  return aim.type === "attack" || (aim.type === "score" && !aim.isInstant);
}

/** A perfect clear, which begins with the move `first` if one is given. */
function perfectLine(situation: Situation, aim: Aim, first: Choice | undefined): Line | undefined {
  const after = first ? afterMove(situation, first) : situation;
  const rest = first && after.field.every(isEmptyRow) ? [] : perfectClearIn(after);
  if (typeof rest === "string") return undefined;
  const follows = first ? [first, ...rest] : rest;
  // Its last piece may come out of hold, for which a search needs one more in the queue. Any will do.
  const { queue, bag } = situation;
  const longer = { ...situation, queue: `${queue}${bag?.length === 1 ? bag : ""}O`, bag: undefined };
  return { ...searched(longer, aim, { width: 1, depth: follows.length, follows }), ending: "perfect" };
}

/** The best line that begins with `follows`. It has no steps if there is no move. */
export function bestLine(situation: Situation, aim: Aim, width: number, follows: readonly Choice[] = []): Line {
  const found = searched(situation, aim, { width, follows });
  const perfect = wantsPerfectClear(aim) && follows.length <= 1 && perfectLine(situation, aim, follows[0]);
  return perfect ? { ...perfect, worth: Math.max(perfect.worth, found.worth) } : found;
}

export function beginsWith({ steps: [first] }: Line, choice: Choice): boolean {
  return first !== undefined && isSameChoice(first, choice);
}

/** How many more pieces one line takes than another, which wins. A finish that is out of sight is taken to be just beyond it. */
export function delayOf(own: Line, winning: Line): number {
  return Math.max(0, own.steps.length + Number(own.ending !== "win") - winning.steps.length);
}
