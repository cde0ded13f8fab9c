import { InputError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";
import { listOf, quote } from "../core/text.ts";
import type { Mode } from "./ruleset.ts";
import { mini } from "./rulesets/mini.ts";
import { FASTEST_LEVEL, modern } from "./rulesets/modern.ts";

export const MODES: readonly Mode[] = [
  {
    name: "marathon",
    about: "150 lines, faster every ten",
    unit: "score",
    levels: [1, FASTEST_LEVEL],
    rules: () => modern,
    goal: ({ lines = 150 }) => ({ lines }),
  },
  {
    name: "mini",
    about: "four small figures on 8 by 10",
    unit: "lines",
    levels: [1, 1],
    rules: () => mini,
    goal: ({ lines }) => ({ lines }),
  },
];

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name.toLowerCase());
  if (mode) return mode;
  const names = MODES.map((candidate) => candidate.name);
  throw new InputError(`${quote(name)} is not a mode: use ${listOf(names, "or")}.${didYouMean(name, names)}`);
}
