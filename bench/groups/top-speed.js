// The CPU that the fastest start levels take in real time, with a player's keys and with a key for every frame.
import { setTimeout as sleep } from "node:timers/promises";
import { down, REPORTS_RELEASES, tap, up } from "../support/kitty.js";
import { frameCounter, minofield, running, usageOf } from "../support/programs.js";

const FRAME_MS = 1000 / 60;
const WARM_UP_FRAMES = 120;
const WATCHED_FRAMES = 600;
const LEVELS = { marathon: 20, nes: 19 };

const side = (count) => (Math.floor(count) % 2 === 0 ? "left" : "right");

/** What each sends in a given sixtieth of a second. */
const PLAYERS = {
  "held keys": (frame) => ({ 0: down(side(frame / 30)), 8: tap("cw"), 27: up(side(frame / 30)) })[frame % 30],
  "60 keys/s": (frame) => tap(side(frame)),
};

async function play(terminal, player, frames) {
  const started = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const keys = frame % 10 === 5 && terminal.text().includes("Game over") ? tap("restart") : player(frame);
    if (keys) terminal.send(keys);
    await sleep(Math.max(0, started + (frame + 1) * FRAME_MS - performance.now()));
  }
  return performance.now() - started;
}

async function watch(terminal, player) {
  terminal.send(REPORTS_RELEASES);
  await play(terminal, player, WARM_UP_FRAMES);
  const before = await usageOf(terminal);
  const counter = frameCounter(terminal);
  const ms = await play(terminal, player, WATCHED_FRAMES);
  const { frames } = counter;
  return { ms, frames, cpuMs: (await usageOf(terminal)).cpuMs - before.cpuMs };
}

export async function* measure() {
  for (const [mode, level] of Object.entries(LEVELS)) {
    const program = { ...minofield("tetris", mode, "--level", String(level), "--seed", "bench"), probed: true };
    for (const [name, player] of Object.entries(PLAYERS)) {
      const { ms, frames, cpuMs } = await running(program, (terminal) => watch(terminal, player));
      yield {
        name: `${mode} ${level}, ${name}: CPU`,
        unit: "ms",
        figure: cpuMs,
        baseline: ms,
        against: "time watched",
        limit: mode === "nes" ? 0.08 : 0.1,
        note: `${Math.round((1000 * frames) / ms)} frames a second`,
      };
    }
  }
}
