import { GUIDELINE_ATTACK } from "../engine/attack.ts";
import { nesRoll } from "../engine/randomisers.ts";
import { allFacings, type Facing, plainRotations, type Shape } from "../geometry/piece.ts";
import { TETROMINOES } from "../geometry/srs.ts";
import { FRAME, frames } from "../timing/frames.ts";
import type { Ruleset } from "./ruleset.ts";

/** Clockwise, from the south facing that every piece enters in. */
const CYCLES: Record<string, readonly Facing[]> = { I: [2, 3], O: [2], S: [2, 1], Z: [2, 1] };
const FRAMES_A_ROW = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
/** By the lines cleared, on level 0. */
export const NES_POINTS = [0, 40, 100, 300, 1200];
/** From here on a piece falls a row in every frame. */
export const LAST_SPEED = 29;

/**
 * The console keeps the score's last two digits in a byte, one in each half. It adds the steps, less one, as a binary
 * number, and then mends only a half that is over 9. So a sum of 16 or more in the units loses 6, and a carry into the
 * hundreds drops the units.
 */
function afterSoftDrop(score: number, steps: number): number {
  if (steps < 2) return score;
  const hundreds = score - (score % 100);
  const sum = 16 * Math.floor((score % 100) / 10) + (score % 10) + steps - 1;
  const byte = sum % 16 > 9 ? sum + 6 : sum;
  const tens = Math.floor(byte / 16);
  return hundreds + 10 * tens + (tens > 9 ? 0 : byte % 16);
}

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
  attack: GUIDELINE_ATTACK,
  gravity: (level) => FRAME * (FRAMES_A_ROW[level] ?? (level < LAST_SPEED ? 2 : 1)),
  levelAt(start, lines) {
    // The console compares the level with the tens of lines read as hexadecimal, which leap at 100 and at 200.
    const firstRise = Math.min(10 * start + 10, Math.max(100, 10 * start - 50), 200);
    return lines < firstRise ? start : start + 1 + Math.floor((lines - firstRise) / 10);
  },
  points: ({ lines }, _before, after) => NES_POINTS[lines] * (after + 1),
  afterSoftDrop,
  mostScore: 999_999,
};

export function nesShape(letter: string): Shape {
  return nes.shapes.find(({ name }) => name === letter) ?? nes.shapes[0];
}
