// From launch to the first frame.
import { BARE, GAMES, minofield } from "../support/programs.js";
import { firstFrames } from "../support/timing.js";

/** Only a command with options loads their parser. */
const STARTS = { mines: GAMES.mines, tetris: minofield("tetris", "marathon"), "tetris, with options": GAMES.tetris };

export async function* measure() {
  const [baseline, ...figures] = await firstFrames([BARE, ...Object.values(STARTS)]);
  for (const [index, name] of Object.keys(STARTS).entries()) {
    yield {
      name: `${name}: first frame`,
      unit: "ms",
      figure: figures[index],
      baseline,
      against: "bare script",
      limit: 1.5,
    };
  }
}
