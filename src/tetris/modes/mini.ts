import { mini as miniRules } from "../rulesets/mini.ts";
import type { Mode } from "./mode.ts";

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
