import { FASTEST_LEVEL, modern } from "../rulesets/modern.ts";
import { LIVE_FIGURES, type Mode } from "./mode.ts";

const LINES = 150;

export const marathon: Mode = {
  name: "marathon",
  about: "150 lines, faster every ten",
  levels: [1, FASTEST_LEVEL],
  options: ["lines", "start"],
  figures: ["score", "level", "lines", "time", ...LIVE_FIGURES],
  unit: () => "score",
  rules: () => modern,
  goal: ({ lines = LINES }) => ({ lines }),
  variant: ({ lines = LINES, level }) => [lines !== LINES && `${lines || "endless"}`, level > 1 && `from ${level}`],
};
