import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { GUIDELINE_ATTACK } from "../engine/attack.ts";
import { guidelinePoints } from "../engine/clear.ts";
import { bag } from "../engine/randomisers.ts";
import type { Shape } from "../geometry/piece.ts";
import { GUIDELINE_PIECES, standardShapes } from "../geometry/srs.ts";
import { BUTTONS } from "../state.ts";
import { continuous } from "../timing/continuous.ts";
import type { Ruleset } from "./ruleset.ts";

export const FASTEST_LEVEL = 20;

/** (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds. Multiplied out, because `**` may round differently between engines. */
function rowTime(level: number): number {
  const steps = level - 1;
  let seconds = 1;
  for (let step = 0; step < steps; step++) seconds *= 0.8 - 0.007 * steps;
  return Math.round(seconds * 1_000_000);
}

const ROW_TIMES = Array.from({ length: FASTEST_LEVEL + 1 }, (_, level) => rowTime(level));

export const modern: Ruleset = {
  width: 10,
  height: 40,
  visibleRows: 20,
  shapes: standardShapes(GUIDELINE_PIECES),
  randomiser: bag,
  previews: 5,
  ghost: true,
  buttons: BUTTONS,
  timing: continuous,
  attack: GUIDELINE_ATTACK,
  gravity: (level) => ROW_TIMES[Math.min(level, FASTEST_LEVEL)],
  levelAt: (startLevel, lines) => startLevel + Math.floor(lines / 10),
  points: guidelinePoints,
};

export function shapeNamed(name: string): Shape {
  const shape = modern.shapes.find((candidate) => candidate.name === name.toUpperCase());
  if (!shape) throw new InputError(`${quote(name)} is not a piece: use I, O, T, L, J, S or Z`);
  return shape;
}

/** The modern rules with no levels. */
export const steady: Ruleset = { ...modern, levelAt: undefined };

/** Fixes the milliseconds a row, if they are given. 0 turns gravity off. */
export function withGravity(rules: Ruleset, ms: number | undefined): Ruleset {
  return ms === undefined ? rules : { ...rules, gravity: () => (ms === 0 ? Infinity : 1000 * ms) };
}
