// How soon the browser app draws input, and whether it keeps up with the display on a slow processor.
import { setTimeout as sleep } from "node:timers/promises";
import { formatReplay, mines } from "../../dist/lib/mines/index.js";
import { Playthrough, tetris, tetrisSetup } from "../../dist/lib/tetris/index.js";
import { DESKTOP, PHONE } from "../../tests/support/chromium.js";
import { drop } from "../../tests/support/web-screens.js";
import { bestButtons, sweep } from "../support/players.js";
import { inBrowser } from "../support/web.js";
import { inputRow } from "../support/web-input.js";

const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;
const WATCHED_MS = 15_000;
const KEYS = { left: "ArrowLeft", right: "ArrowRight", cw: "x", ccw: "z", flip: "a", hold: "c", hardDrop: "Space" };
const KEY_MS = 45;

/** `act` is called over and over while the frames are counted. */
async function missedRow(name, page, act) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => window.frameTimes.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  for (let turn = 0, end = performance.now() + WATCHED_MS; performance.now() < end; turn++) await act(turn, session);
  const times = await page.evaluate(() => window.frameTimes);
  const due = Math.round((times.at(-1) - times[0]) / FRAME_MS);
  return {
    name,
    unit: "frames",
    figure: Math.max(0, due - (times.length - 1)),
    baseline: due,
    against: "frames due",
    limit: 0.01,
  };
}

/** The keys of a tidy game at level 20, where a piece is on the ground at once. */
function topSpeedKeys(seed) {
  const game = new Playthrough(tetris, tetrisSetup({ seed, level: 20, lines: 0 }));
  const keys = [];
  while (keys.length < WATCHED_MS / KEY_MS && game.outcome === "unfinished") {
    game.advance(game.time + KEY_MS);
    const next = [...bestButtons(game.state), "hardDrop"];
    for (const button of next) game.act(game.time + KEY_MS, { type: "tap", button });
    keys.push(...next.map((button) => KEYS[button]));
  }
  return keys;
}

async function topSpeedRow(name, open, device) {
  const keys = topSpeedKeys("bench");
  const page = await open("tetris/marathon?level=20&lines=0&seed=bench", device);
  // The first key starts the sound, which is not part of steady play.
  await page.keyboard.press("t");
  let [next, lines] = [0, 0];
  const row = await missedRow(name, page, async (turn) => {
    await Promise.all([page.keyboard.press(keys[next++] ?? "t"), sleep(KEY_MS)]);
    if (next > keys.length) next = 0;
    if (turn % 50 === 0)
      lines = Math.max(lines, Number(await page.evaluate(() => document.querySelectorAll("dd")[2].textContent)));
  });
  return { ...row, note: `${lines} lines cleared` };
}

/** It goes round in a circle, so that it never rests against an edge. */
const circling = (turn, radius) => ({ x: radius * Math.cos(turn / 25), y: radius * Math.sin(turn / 25) });

/** A hand does not wait for the page to answer. */
function eachFrame(sending) {
  sending.catch(() => {});
  return sleep(FRAME_MS - 1);
}

/** Played for 3,000 clicks, so that a pan meets numbers and flags as well as hidden cells. */
async function largeBoard(open, device) {
  const page = await open("", device);
  await drop(
    page,
    "large.replay",
    formatReplay(mines, sweep("255x255/12000", "bench", { clicks: 3000, everyMs: 1 }).toReplay()),
  );
  await page.waitForSelector(".transport");
  for (const key of ["End", "t"]) await page.keyboard.press(key);
  await page.waitForSelector(".face");
  await sleep(1500);
  return page;
}

export const measure = () =>
  inBrowser(async function* (open) {
    const stack = await open("tetris/zen?gravity=0");
    yield await inputRow("tetris, a key to its picture", stack, "keydown", (turn) =>
      stack.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight"),
    );
    const board = await open("mines/expert");
    yield await inputRow("mines, a click to its picture", board, "mousedown", () =>
      board.mouse.click(640, 400, { button: "right" }),
    );
    yield await topSpeedRow("missed, top speed, desktop", open, DESKTOP);
    yield await topSpeedRow("missed, top speed, phone", open, PHONE);
    yield await missedRow("missed, 255x255, wheel", await largeBoard(open, DESKTOP), (turn, session) => {
      const { x: deltaX, y: deltaY } = circling(turn / 2, 15);
      return eachFrame(
        session.send("Input.dispatchMouseEvent", { type: "mouseWheel", x: 640, y: 400, deltaX, deltaY }),
      );
    });
    yield await missedRow("missed, 255x255, finger", await largeBoard(open, PHONE), (turn, session) => {
      const { x, y } = circling(1.5 * turn, 170);
      return eachFrame(
        session.send("Input.dispatchTouchEvent", {
          type: turn ? "touchMove" : "touchStart",
          touchPoints: [{ x: 195 + x, y: 420 + 1.6 * y }],
        }),
      );
    });
  });
