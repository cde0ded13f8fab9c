// From a key to its frame, and the size of that frame.
import { GAMES, running } from "../support/programs.js";
import { answersBesideBare, latencyRow, leftAndRight } from "../support/timing.js";

/** 100 and 200 bytes, since the bare script writes ten. */
const BYTE_LIMITS = { mines: 10, tetris: 20 };

export async function* measure() {
  for (const [game, program] of Object.entries(GAMES)) {
    const [ours, bare] = await running(program, (terminal) => answersBesideBare(terminal, leftAndRight));
    yield latencyRow(`${game}: key to frame`, [ours, bare]);
    yield {
      name: `${game}: bytes a key`,
      unit: "B",
      figure: ours.bytes,
      baseline: bare.bytes,
      against: "bare script",
      limit: BYTE_LIMITS[game],
    };
  }
}
