// The moves that the rules allow in a situation.
import { entering, fits, spawned } from "../geometry/field.ts";
import { restingPlaces, routesOn } from "../moves/placements.ts";
import { PLAIN_RULES, shapeUnder } from "./in-force.ts";
import { type Choice, choiceOf, type Situation } from "./situation.ts";

/** The piece in play and, if it is another, the one that hold gives. */
export function lettersIn({ queue, held, hold }: Situation): string[] {
  return [...new Set(queue[0] + (hold === "free" ? (held ?? queue[1] ?? "") : ""))];
}

/** Whether a piece has no room at the top, and is let in higher up because the last one cleared lines. */
export function isClutch({ field, streak, rules = PLAIN_RULES }: Situation, letter: string): boolean {
  return rules.clutch === true && streak > 0 && !fits(field, spawned(field, shapeUnder(rules, letter)));
}

export function choicesOf(situation: Situation, letter: string): Choice[] {
  const { field, rules = PLAIN_RULES } = situation;
  const flips = situation.rules?.flips ?? true;
  const shape = shapeUnder(rules, letter);
  const places = isClutch(situation, letter)
    ? routesOn(field, entering(field, shape, true), flips).all()
    : restingPlaces(field, shape, flips);
  return places.map(({ piece, spin }) => choiceOf(piece, spin));
}
