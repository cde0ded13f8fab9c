// What a long game costs to save, to open and to undo in, beside a short one.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { formatReplay, Playthrough, tetris, tetrisSetup } from "../../dist/lib/tetris/index.js";
import { BIN } from "../../tests/support/terminal.js";
import { REPORTS_RELEASES, tap } from "../support/kitty.js";
import { HOUR_MS, tetrisHour } from "../support/players.js";
import { BARE, minofield, running, scratch } from "../support/programs.js";
import { inTurn, median, press } from "../support/timing.js";

const KEYS = 200;
const KEY_MS = 40;
/** Longer than the wait between two saves. */
const SAVED_MS = 1200;
/** Three times as fast as 969c6a5, which takes as long as 32 starts of the bare script. */
const OPEN_LIMIT = 32 / 3;

/** Two pieces a second, each with a turn and three held shifts. It never ends, since zen sweeps a full field away. */
function zenGame(ms) {
  const game = new Playthrough(tetris, tetrisSetup({ mode: "zen", gravity: 0, seed: "bench" }));
  for (let piece = 0; game.time < ms; piece++) {
    const button = piece % 2 === 0 ? "left" : "right";
    const shift = ["press", "release"].map((type) => ({ type, button }));
    const actions = [{ type: "tap", button: "cw" }, ...shift, ...shift, ...shift, { type: "tap", button: "hardDrop" }];
    for (const action of actions) game.act(game.time + 62, action);
  }
  return game;
}

/** Resumes a game, and calls `work` once it is running and its save is up to date. */
function resumed(game, work) {
  const home = scratch();
  mkdirSync(join(home, "saves"));
  writeFileSync(join(home, "saves/long.replay"), formatReplay(tetris, game.toReplay()));
  return running({ ...minofield("resume"), home }, async (terminal) => {
    terminal.send(`${REPORTS_RELEASES}p`);
    await sleep(2 * SAVED_MS);
    return work(terminal);
  });
}

/** The bytes that reach the saves while `work` runs. A file that is replaced counts whole. */
async function bytesStored({ home }, work) {
  const folder = join(home, "saves");
  const known = new Map();
  let bytes = 0;
  const look = () => {
    for (const name of existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".replay")) : []) {
      const { ino, size } = statSync(join(folder, name));
      bytes += size - (known.get(name)?.ino === ino ? known.get(name).size : 0);
      known.set(name, { ino, size });
    }
  };
  look();
  bytes = 0;
  const timer = setInterval(look, 50);
  await work();
  await sleep(SAVED_MS);
  clearInterval(timer);
  return bytes;
}

async function storing(terminal) {
  const keys = await bytesStored(terminal, async () => {
    for (let key = 0; key < KEYS; key++) {
      terminal.send(tap(key % 2 === 0 ? "left" : "right"));
      await sleep(KEY_MS);
    }
  });
  if (keys === 0) throw new Error("the keys were not saved");
  return { perKey: keys / KEYS, idle: await bytesStored(terminal, () => sleep(3000)) };
}

async function undoMs(terminal) {
  const [answers] = await inTurn(40, [() => press(terminal, "u")]);
  return median(answers.map(({ ms }) => ms));
}

export async function* measure() {
  const short = zenGame(30_000);
  const young = await resumed(short, storing);
  const old = await resumed(zenGame(HOUR_MS), storing);
  yield {
    name: "an hour old: bytes stored a key",
    unit: "B",
    figure: old.perKey,
    baseline: young.perKey,
    against: "a new game",
    limit: 1.1,
  };
  yield {
    name: "only the clock: bytes stored",
    unit: "B",
    figure: old.idle,
    baseline: old.perKey,
    against: "one key",
    limit: 0,
  };

  const long = zenGame(10 * HOUR_MS);
  yield {
    name: "ten hours old: undo",
    unit: "ms",
    figure: await resumed(long, undoMs),
    baseline: await resumed(short, undoMs),
    against: "half a minute old",
    limit: 1.25,
    note: `${long.actions.length} actions`,
  };

  const file = join(scratch(), "hour.replay");
  writeFileSync(file, formatReplay(tetris, tetrisHour().toReplay()));
  const open = () => {
    const started = performance.now();
    execFileSync(process.execPath, [BIN, "replay", file, "--json"], { env: { MINOFIELD_HOME: scratch() } });
    return performance.now() - started;
  };
  const [figure, baseline] = (await inTurn(9, [open, () => running(BARE, ({ firstFrameMs }) => firstFrameMs)])).map(
    median,
  );
  yield {
    name: "opening an hour of Tetris",
    unit: "ms",
    figure,
    baseline,
    against: "bare script's start",
    limit: OPEN_LIMIT,
  };
}
