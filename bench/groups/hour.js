// Resident memory over an hour of Tetris, played through the built command with its clock sped up.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tetris, tetrisSetup } from "../../dist/lib/tetris/index.js";
import { BIN } from "../../tests/support/terminal.js";
import { REPORTS_RELEASES, tap } from "../support/kitty.js";
import { bestButtons } from "../support/players.js";
import { frameCounter, minofield, running, scratch, usageOf } from "../support/programs.js";
import { median } from "../support/timing.js";

const MINUTES = 60;
const PIECES = 2 * 60 * MINUTES;
const HASTE = Number(process.env.HASTE ?? 90);
/** With no gravity and no guard against a doubled drop, the keys make the same game however late they arrive. */
const PROGRAM = minofield("tetris", "zen", "--gravity", "0", "--seed", "bench");
const CONFIG = "[tetris]\ndrop_guard = 0\n";

function plan() {
  let state = tetris.start(tetrisSetup({ mode: "zen", gravity: 0, seed: "bench" }));
  const buttons = [];
  while (state.tally.pieces < PIECES) {
    for (const button of [...bestButtons(state), "hardDrop"]) {
      buttons.push(button);
      state = tetris.step(state, 0, { type: "tap", button }).state;
    }
  }
  return buttons;
}

/** Spreads the keys evenly over the hour, and returns the memory at the end of each minute. */
async function play(terminal, buttons) {
  terminal.send(REPORTS_RELEASES);
  const [started, samples, counter] = [performance.now(), [], frameCounter(terminal)];
  for (const [index, button] of buttons.entries()) {
    const minutes = (MINUTES * (index + 1)) / buttons.length;
    const wait = started + (60_000 * minutes) / HASTE - performance.now();
    if (wait > 0) await sleep(wait);
    terminal.send(tap(button));
    if (minutes >= samples.length + 1) samples.push((await usageOf(terminal)).mb);
  }
  await terminal.quit();
  return { samples, frames: counter.frames };
}

export async function* measure() {
  const [home, buttons] = [scratch(), plan()];
  writeFileSync(join(home, "config.toml"), CONFIG);
  const program = { ...PROGRAM, home, probed: true, haste: HASTE };
  const { samples, frames } = await running(program, (terminal) => play(terminal, buttons));
  const env = { MINOFIELD_HOME: home };
  const { timeMs, pieces, lines } = JSON.parse(
    execFileSync(process.execPath, [BIN, "replay", "last", "--json"], { env }),
  );
  if (timeMs < 60_000 * MINUTES || pieces !== PIECES) throw new Error(`the game was ${pieces} pieces in ${timeMs} ms`);
  const quarters = [0, 1, 2, 3].map((index) =>
    median(samples.slice((index * MINUTES) / 4, ((index + 1) * MINUTES) / 4)),
  );
  yield {
    name: "an hour: memory, last quarter",
    unit: "MB",
    figure: quarters[3],
    baseline: quarters[1],
    against: "second quarter",
    limit: 1.1,
    note: `${quarters.map(Math.round).join(", ")} MB by quarter; ${pieces} pieces, ${lines} lines, ${buttons.length} keys, ${frames} frames`,
  };
}
