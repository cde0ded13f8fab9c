import { rulesetNamed } from "../rulesets/versus.ts";
import type { Goal } from "./beam.ts";
import { byWeights } from "./by-weights.ts";
import { PLAIN_RULES } from "./in-force.ts";
import { attackGoal, classicGoal, digGoal } from "./learned/goals.ts";
import type { Strength } from "./levels.ts";
import type { Situation } from "./situation.ts";
import { ATTACK, attackWeights, DIGGING } from "./weights.ts";

/** What a bot of this strength plays for. */
export function goalFor(
  { rules = PLAIN_RULES, toDig, hasEnd, speeds }: Situation,
  { attacks, learned, tunedFor }: Pick<Strength, "attacks" | "learned" | "tunedFor">,
): Goal {
  if (speeds) return classicGoal(speeds);
  if (!attacks) return learned && toDig ? digGoal(toDig) : byWeights(DIGGING, rules.attack);
  const weights = attackWeights(tunedFor ? rulesetNamed(tunedFor).attack : rules.attack);
  const isGuideline = weights === ATTACK && rules.attack.combo !== "multiplier";
  // The network's combos send more than Tetrises and T-spins do, but score less.
  return learned && isGuideline && !tunedFor && !hasEnd ? attackGoal() : byWeights(weights, rules.attack);
}
