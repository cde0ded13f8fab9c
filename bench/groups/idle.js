// What the program writes and burns while no key is pressed.
import { setTimeout as sleep } from "node:timers/promises";
import { BARE, GAMES, minofield, running, usageOf } from "../support/programs.js";

const STILL_MS = 3000;
/** Longer, because a running game draws, and one garbage collection would decide a short watch. */
const RUNNING_MS = 15_000;

const SCENES = [
  { name: "menu", program: minofield(), isStill: true },
  { name: "mines, not begun", program: GAMES.mines, isStill: true },
  { name: "mines, clock running", program: GAMES.mines, key: " " },
  { name: "tetris, paused", program: GAMES.tetris, key: "p", isStill: true },
  { name: "tetris, falling", program: GAMES.tetris },
];

function watch({ program, key, isStill }) {
  return running({ ...program, probed: true }, async (terminal) => {
    if (key) terminal.send(key);
    await sleep(1000);
    const before = await usageOf(terminal);
    const [written, started] = [terminal.output.length, performance.now()];
    await sleep(isStill ? STILL_MS : RUNNING_MS);
    const { cpuMs } = await usageOf(terminal);
    const bytes = Buffer.byteLength(terminal.output.slice(written));
    return { bytes, cpuMs: cpuMs - before.cpuMs, ms: performance.now() - started };
  });
}

export async function* measure() {
  const bare = await watch({ program: BARE, isStill: true });
  for (const scene of SCENES) {
    const { bytes, cpuMs, ms } = await watch(scene);
    if (scene.isStill) {
      yield {
        name: `${scene.name}: output`,
        unit: "B",
        figure: bytes,
        baseline: bare.bytes,
        against: "bare script",
        limit: 1,
      };
    }
    yield { name: `${scene.name}: CPU`, unit: "ms", figure: cpuMs, baseline: ms, against: "time watched", limit: 0.01 };
  }
}
