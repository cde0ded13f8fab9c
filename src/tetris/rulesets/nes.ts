import { nesRoll } from "../engine/randomisers.ts";
import { allFacings, type Facing, plainRotations } from "../geometry/piece.ts";
import { TETROMINOES } from "../geometry/srs.ts";
import { FRAME, frames } from "../timing/frames.ts";
import type { Ruleset } from "./ruleset.ts";

/** Clockwise, from the south facing that every piece enters in. */
const CYCLES: Record<string, readonly Facing[]> = { I: [2, 3], O: [2], S: [2, 1], Z: [2, 1] };
const FRAMES_A_ROW = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
const POINTS = [0, 40, 100, 300, 1200];

export const nes: Ruleset = {
  width: 10,
  height: 22,
  visibleRows: 20,
  dropsHiddenBlocks: true,
  shapes: Object.entries(TETROMINOES).map(([name, north]) => ({
    name,
    cells: allFacings(north),
    rotations: plainRotations(CYCLES[name] ?? [2, 3, 0, 1]),
    spawns: [{ facing: 2, x: 5, y: 19 }],
  })),
  randomiser: nesRoll,
  previews: 1,
  ghost: false,
  buttons: ["left", "right", "softDrop", "cw", "ccw"],
  timing: frames,
  gravity: (level) => FRAME * (FRAMES_A_ROW[level] ?? (level < 29 ? 2 : 1)),
  levelAt(start, lines) {
    const firstRise = Math.min(10 * start + 10, Math.max(100, 10 * start - 50));
    return lines < firstRise ? start : start + 1 + Math.floor((lines - firstRise) / 10);
  },
  points: ({ lines }, _before, after) => POINTS[lines] * (after + 1),
  mostScore: 999_999,
};
