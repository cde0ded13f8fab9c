// The bot's hands on the NES, held to the engine's own frames.
import { expect, test } from "vitest";
import { newTetrisGame } from "../../src/app/games/tetris.ts";
import { ownBot, STRONGEST } from "../../src/app/play/bot-player.ts";
import { Session } from "../../src/app/play/session.ts";
import { WatchedPlay } from "../../src/app/play/watched.ts";
import { randomStream } from "../../src/core/random.ts";
import { think } from "../../src/tetris/bot/bot.ts";
import { playAlone } from "../../src/tetris/bot/bulk.ts";
import { nextFrameMs, speedsOf, Tapper, tapFramesAt } from "../../src/tetris/bot/tapper.ts";
import { tetris } from "../../src/tetris/game.ts";
import { masksOf } from "../../src/tetris/moves/rows.ts";
import { Tapping } from "../../src/tetris/moves/tapping.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { FRAME } from "../../src/tetris/timing/frames.ts";
import { fakeServices } from "../support/host.js";

const nameOf = ({ facing, x, y }) => `${facing} ${x} ${y}`;
const frameOn = (state) => tetris.step(state, nextFrameMs(state)).state;
const tapped = (state, buttons) =>
  buttons.reduce((now, button) => tetris.step(now, Math.ceil(now.now / 1000), { type: "tap", button }).state, state);

/** A piece that has just entered, with no first wait, over a ragged stack with overhangs. */
function entered(seed, level, height) {
  const random = randomStream(seed, "stack");
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: 10 }, (_, x) => (x !== y % 10 && random.below(height + 3) <= y ? "X" : ".")).join(""),
  );
  const state = frameOn(
    tetris.step(tetris.start(tetrisSetup({ mode: "nes", level, seed, start: { rows, queue: "" } })), 0).state,
  );
  return { ...state, control: { ...state.control, waitUntil: 0, fellAt: state.control.frame } };
}

/** Runs a frame, and says where the piece locked if it did. */
function afterFrame(state) {
  const { state: next, events } = tetris.step(state, nextFrameMs(state));
  return { next, locked: events.find(({ type }) => type === "locked")?.piece };
}

const TAPS = [[], ["left"], ["right"]].flatMap((shift) => [shift, [...shift, "cw"], [...shift, "ccw"]]);

/** Every lock that the engine gives, for every way to tap no faster than this. */
function locksByEngine(start, tapFrames) {
  const locks = new Set();
  for (let layer = [{ state: start, wait: 0 }]; layer.length > 0; ) {
    const next = new Map();
    for (const { state, wait } of layer) {
      for (const buttons of wait > 0 ? [[]] : TAPS) {
        const after = afterFrame(tapped(state, buttons));
        const left = buttons.length > 0 ? tapFrames - 1 : Math.max(0, wait - 1);
        if (after.locked) locks.add(nameOf(after.locked));
        else if (left < (next.get(nameOf(after.next.piece))?.wait ?? Infinity))
          next.set(nameOf(after.next.piece), { state: after.next, wait: left });
      }
    }
    layer = [...next.values()];
  }
  return [...locks].sort();
}

const CASES = [
  [18, 5, 11],
  [19, 5, 9],
  [19, 2, 13],
  [29, 3, 6],
].flatMap((numbers) => ["a", "b", "c", "d"].map((seed) => [...numbers, `${seed}${numbers}`]));

test.each(CASES)(
  "on level %i, tapping every %i frames over %i rows (%s), it knows every place",
  (level, frames, height, seed) => {
    const state = entered(seed, level, height);
    const places = new Tapping(speedsOf(state, frames)).places(masksOf(state.field), state.piece.shape);
    expect(places.map(nameOf).sort()).toEqual(locksByEngine(state, frames));
  },
);

test.each([...CASES, [0, 12, 8, "slow"], [9, 2, 12, "quick"]])(
  "on level %i, tapping every %i frames over %i rows (%s), it reaches each",
  (level, frames, height, seed) => {
    const start = entered(seed, level, height);
    const speeds = speedsOf(start, frames);
    const places = new Tapping(speeds).places(masksOf(start.field), start.piece.shape);
    expect(places.length).toBeGreaterThan(3);
    for (const place of places) {
      const tapper = new Tapper(start, place, speeds);
      let now = { next: start };
      while (!now.locked) now = afterFrame(tapped(now.next, tapper.take(now.next)));
      expect(nameOf(now.locked)).toBe(nameOf(place));
    }
  },
);

test.each([
  [12, 5],
  [20, 3],
  [14, 5],
  [30, 2],
])("%i taps a second are one in %i frames", (hz, frames) => expect(tapFramesAt(hz)).toBe(frames));

test("a game's taps are never closer than the rate, and most of its lines are Tetrises", async () => {
  const bot = { think: async (situation) => think(situation, STRONGEST) };
  const setup = tetrisSetup({ mode: "nes", level: 18, seed: "a" });
  const { state, replay } = await playAlone(bot, setup, { pieces: 200, isRecorded: true });
  const frames = [...new Set(replay.actions.map(({ time }) => Math.floor((1000 * time) / FRAME)))];
  expect(Math.min(...frames.slice(1).map((frame, at) => frame - frames[at]))).toBe(5);
  expect(state.tally.score / state.tally.lines / (19 * 300)).toBeGreaterThan(0.55);
});

test("on screen it plays the game that it plays in bulk", async () => {
  const services = await fakeServices();
  const { host, settings } = services;
  const game = newTetrisGame(settings, { mode: "nes", level: 19, seed: "a" });
  const play = new WatchedPlay(services, Session.unrecorded(services, game), ownBot(host.work, STRONGEST), 250);
  play.session.run();
  while (play.state.tally.pieces < 25 && !play.isOver) {
    play.tick();
    await host.settle();
    await host.wait(Math.ceil(play.wakeAt - host.now()));
  }
  const bot = { think: async (situation) => think(situation, STRONGEST) };
  const { state } = await playAlone(bot, game.playthrough.state.setup, { pieces: 25 });
  expect(play.state.field).toEqual(state.field);
});
