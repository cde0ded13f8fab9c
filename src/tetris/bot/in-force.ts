import { type AttackTable, GUIDELINE_ATTACK } from "../engine/attack.ts";
import type { Shape } from "../geometry/piece.ts";
import { GUIDELINE_PIECES, type PieceRules, pieceRulesOf, standardShapes } from "../geometry/srs.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";

/** What a bot has to know of the rules, as plain data. */
export interface InForce extends Pick<Ruleset, "noLockOut" | "clutch"> {
  readonly pieces: PieceRules;
  /** There is a 180° turn. */
  readonly flips: boolean;
  readonly attack: AttackTable;
}

/** What the Tetris Bot Protocol takes for granted. */
export const PLAIN_RULES: InForce = { pieces: GUIDELINE_PIECES, flips: false, attack: GUIDELINE_ATTACK };

/** `undefined` for rules with another field, or other pieces. */
export function inForceOf({ shapes, buttons, attack, noLockOut, clutch }: Ruleset): InForce | undefined {
  const pieces = pieceRulesOf(shapes[0]);
  return pieces && { pieces, flips: buttons.includes("flip"), attack, noLockOut, clutch };
}

export function shapeUnder({ pieces }: InForce, letter: string): Shape {
  const shapes = standardShapes(pieces);
  return shapes.find(({ name }) => name === letter) ?? shapes[0];
}
