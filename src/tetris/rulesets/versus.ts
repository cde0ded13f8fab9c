import { league } from "./league.ts";
import { steady } from "./modern.ts";
import type { Ruleset } from "./ruleset.ts";

export const RULESET_NAMES = ["guideline", "league"] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];

const RULESETS: Record<RulesetName, Ruleset> = { guideline: steady, league };

/** The rules that versus can be played by. */
export function rulesetNamed(name: RulesetName = "guideline"): Ruleset {
  return RULESETS[name];
}

/** For a setup, which leaves the default out. */
export function rulesetField(name: RulesetName | undefined): { ruleset?: RulesetName } {
  return name === undefined || name === "guideline" ? {} : { ruleset: name };
}
