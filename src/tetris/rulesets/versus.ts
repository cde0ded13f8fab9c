import { league } from "./league.ts";
import { steady } from "./modern.ts";
import type { RulesetName } from "./names.ts";
import type { Ruleset } from "./ruleset.ts";

const RULESETS: Record<RulesetName, Ruleset> = { guideline: steady, league };

export function rulesetNamed(name: RulesetName = "guideline"): Ruleset {
  return RULESETS[name];
}
