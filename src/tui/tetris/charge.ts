import type { Charge } from "../../tetris/rulesets/ruleset.ts";
import { type Line, pairLine } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

/** The auto-shift meter: its count, over a bar with a character for each frame. */
export function chargeLines({ frames, full, kept }: Charge): Line[] {
  const bar: Line = [
    ["■".repeat(frames), frames >= kept ? Ink.good : Ink.gold],
    ["·".repeat(full - frames), Ink.dim],
  ];
  return [pairLine("Auto-shift", String(frames), full), bar];
}
