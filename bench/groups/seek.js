// Seeking in the replay viewer, in a game of each kind that lasts an hour.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatReplay } from "../../dist/lib/tetris/index.js";
import { HOUR_MS, sweep, tetrisHour } from "../support/players.js";
import { BARE, minofield, running, scratch } from "../support/programs.js";
import { firstFrames, inTurn, press, quantile } from "../support/timing.js";

/** 50 ms, where the bare script starts in 41. */
const LIMIT = 50 / 41;
const [END, PAGE_UP, PAGE_DOWN] = ["\x1b[F", "\x1b[5~", "\x1b[6~"];

const HOURS = {
  mines: () => sweep("255x255/13000", "bench", { clicks: HOUR_MS / 250 + 1, everyMs: 250 }),
  tetris: tetrisHour,
};

/** Pauses, goes to the end, and leaps a minute at a time to the start and back. */
async function leaps(terminal) {
  await press(terminal, ` ${END}`);
  const [answers] = await inTurn(118, [(round) => press(terminal, round < 59 ? PAGE_UP : PAGE_DOWN)]);
  return answers.map(({ ms }) => ms);
}

export async function* measure() {
  for (const [name, play] of Object.entries(HOURS)) {
    const game = play();
    if (game.time < HOUR_MS) throw new Error(`the ${name} game ended after only ${game.time} ms`);
    const file = join(scratch(), "hour.replay");
    writeFileSync(file, formatReplay(game.game, game.toReplay()));
    const figure = quantile(await running(minofield("replay", file), leaps), 0.95);
    const [baseline] = await firstFrames([BARE]);
    yield {
      name: `${name}: seek, ${game.actions.length} actions`,
      unit: "ms",
      figure,
      baseline,
      against: "bare script's start",
      limit: LIMIT,
    };
  }
}
