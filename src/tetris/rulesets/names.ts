// The rules that versus can be played by. The settings import this, so it loads none of them.

export const RULESET_NAMES = ["guideline", "league"] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];

/** For a setup, which leaves the default out. */
export function rulesetField(name: RulesetName | undefined): { ruleset?: RulesetName } {
  return name === undefined || name === "guideline" ? {} : { ruleset: name };
}
