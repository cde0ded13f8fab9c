// One player's side of versus over a network. Attacks arrive as actions, so the game replays without its rivals.
import { rulesetNamed } from "../rulesets/versus.ts";
import { exchangeGarbage, receive } from "../versus/garbage.ts";
import { COUNTDOWN_MS, LIVE_FIGURES, type Mode } from "./mode.ts";

export const battle: Mode = {
  name: "battle",
  about: "Outlast your rivals",
  levels: [1, 1],
  options: ["ruleset"],
  figures: ["time", "lines", ...LIVE_FIGURES],
  unit: () => "survived",
  rules: ({ ruleset }) => rulesetNamed(ruleset),
  goal: () => ({}),
  script: () => ({ countdownMs: COUNTDOWN_MS, afterLock: exchangeGarbage, receive }),
  variant: ({ ruleset }) => [ruleset],
};
