// What else matters in a stack on the NES, where a piece has to be got over it in time.
import type { ClassicWeights } from "../bot/weights.ts";
import { WIDTH } from "../moves/rows.ts";
import { clearances, type Speeds } from "../moves/tapping.ts";

/** However slow the fall, a stack higher than this is a danger. */
const HIGHEST = 14;
/** More blocks than this in the right column are a well that has been given up, and no worse. */
const MOST_IN_WELL = 3;
const heights = new Int32Array(WIDTH);

export function classicWorth(weights: ClassicWeights, speeds: Speeds) {
  const [left, right] = clearances(speeds).map((rows) => Math.min(HIGHEST, rows));
  return (rows: Uint16Array, height: number): number => {
    let inWell = 0;
    heights.fill(0);
    for (let y = 0; y < height; y++) {
      inWell += rows[y] >> (WIDTH - 1);
      for (let x = 0; x < WIDTH; x++) if (((rows[y] >> x) & 1) === 1) heights[x] = y + 1;
    }
    let pits = Math.max(0, heights[1] - heights[0] - 2);
    for (let x = 1; x < WIDTH - 2; x++) pits += Math.max(0, Math.min(heights[x - 1], heights[x + 1]) - heights[x] - 2);
    const toLeft = Math.max(heights[1], heights[2], heights[3]);
    const toRight = Math.max(heights[6], heights[7], heights[8]);
    const middle = Math.max(heights[3], heights[4], heights[5], heights[6]);
    return (
      weights.inWell * Math.min(MOST_IN_WELL, inWell) +
      weights.pit * pits +
      weights.lowLeft * Math.max(0, toLeft - heights[0]) +
      weights.leftCutOff * (toLeft > heights[0] ? Math.max(0, toLeft + 2 - left) : 0) +
      weights.rightCutOff * Math.max(0, toRight + 2 - right) +
      weights.highMiddle * Math.max(0, middle - left)
    );
  };
}
