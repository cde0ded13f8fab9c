// Resident memory after a spell of play.
import { BARE, GAMES, running, usageOf } from "../support/programs.js";
import { leftAndRight, press } from "../support/timing.js";

/** 70 MB, where the bare script holds 42. */
const LIMIT = 70 / 42;

function residentMb(program) {
  return running({ ...program, probed: true }, async (terminal) => {
    await press(terminal, " ");
    for (let round = 0; round < 100; round++) await press(terminal, leftAndRight(round));
    return (await usageOf(terminal)).mb;
  });
}

export async function* measure() {
  const baseline = await residentMb(BARE);
  for (const [game, program] of Object.entries(GAMES)) {
    const figure = await residentMb(program);
    yield { name: `${game}: memory`, unit: "MB", figure, baseline, against: "bare script", limit: LIMIT };
  }
}
