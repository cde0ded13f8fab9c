// From launch to the first frame.
import { BARE, GAMES } from "../support/programs.js";
import { firstFrames } from "../support/timing.js";

export async function* measure() {
  const [baseline, ...figures] = await firstFrames([BARE, ...Object.values(GAMES)]);
  for (const [index, game] of Object.keys(GAMES).entries()) {
    yield {
      name: `${game}: first frame`,
      unit: "ms",
      figure: figures[index],
      baseline,
      against: "bare script",
      limit: 1.75,
    };
  }
}
