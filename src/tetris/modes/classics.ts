import { InputError } from "../../core/errors.ts";
import { raise, withModeRandom } from "../engine/garbage.ts";
import { EMPTY, GARBAGE } from "../geometry/field.ts";
import { mini as miniRules } from "../rulesets/mini.ts";
import { nes as nesRules } from "../rulesets/nes.ts";
import type { Play } from "../state.ts";
import type { Mode } from "./mode.ts";

const B_TYPE_LINES = 25;

/** Rows of scattered blocks, each with at least one gap. */
function scatter(play: Play): void {
  const { width } = play.rules;
  const row = () =>
    withModeRandom(play, (random) => {
      const gap = random.below(width);
      return Array.from({ length: width }, (_, x) => (x !== gap && random.below(8) < 5 ? GARBAGE : EMPTY)).join("");
    });
  raise(play, Array.from({ length: play.setup.garbage ?? 0 }, row));
}

export const nes: Mode = {
  name: "nes",
  about: "The 1989 rules, frame for frame",
  levels: [0, 19],
  options: ["type", "garbage"],
  figures: ["score", "level", "lines", "time", "tetrisRate", "drought"],
  unit: () => "score",
  rules: ({ type }) => (type === "b" ? { ...nesRules, levelAt: (start) => start } : nesRules),
  goal: ({ type }) => (type === "b" ? { lines: B_TYPE_LINES } : {}),
  script: () => ({ begin: scatter }),
  variant: ({ type, level, garbage }) => [
    type === "b" && "B",
    level > 0 && `from ${level}`,
    !!garbage && `+${garbage}`,
  ],
  check({ type, garbage }) {
    if (garbage && type !== "b") throw new InputError({ code: "garbageNeedsTypeB" });
  },
};

export const mini: Mode = {
  name: "mini",
  about: "Four small figures on 8 by 10",
  levels: [1, 1],
  options: ["lines"],
  figures: ["lines", "time", "pieces"],
  unit: () => "lines",
  rules: () => miniRules,
  goal: ({ lines }) => ({ lines }),
  variant: ({ lines }) => [!!lines && `${lines}`],
};
