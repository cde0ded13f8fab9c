// Resident memory over a long autoplay run with one worker.
import { setTimeout as sleep } from "node:timers/promises";
import { minofield, running, usageOf } from "../support/programs.js";
import { inTurn, median } from "../support/timing.js";

const SECONDS = 40;
const ARGS = ["mines", "autoplay", "expert", "--seed", "bench", "--workers", "1", "--games", "1000000"];

async function watch(terminal) {
  const [samples] = await inTurn(SECONDS, [() => sleep(1000).then(() => usageOf(terminal))]);
  const [, games] = [...terminal.output.matchAll(/\] ([\d,]+)\//g)].at(-1);
  return { mb: samples.map((sample) => sample.mb), games };
}

export async function* measure() {
  const { mb, games } = await running({ ...minofield(...ARGS), ready: "won", probed: true }, watch);
  const quarter = (index) => median(mb.slice((index * SECONDS) / 4, ((index + 1) * SECONDS) / 4));
  yield {
    name: "autoplay: most memory",
    unit: "MB",
    figure: Math.max(...mb),
    baseline: 200,
    against: "goal",
    limit: 1,
    note: `over ${games} games`,
  };
  yield {
    name: "autoplay: memory, last quarter",
    unit: "MB",
    figure: quarter(3),
    baseline: quarter(1),
    against: "second quarter",
    limit: 1.1,
  };
}
