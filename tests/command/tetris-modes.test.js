import { expect, test } from "vitest";
import { openerSteps } from "../../src/tetris/modes/openers.ts";
import { eventually, Home } from "../support/command.js";
import { choose } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";
import { begun } from "../support/tetris.js";
import { playOut, targetKeys, tidyKeys, typed } from "../support/tetris-player.js";

/** A burst of keys may be read in parts, and the guard would take a hard drop that begins one for a slip. */
const unguarded = (files) => new Home({ "config.toml": "[tetris]\ndrop_guard = 0\n", ...files });

/** The ghost is drawn once the countdown is over. */
const PIECE_IN_PLAY = "░░";

test("a sprint's 40th line brings a success screen with splits, and the next sprint races them", async () => {
  const home = unguarded();
  async function sprint(seed) {
    const keys = typed(playOut(begun({ mode: "sprint", seed }).play("1500"), tidyKeys));
    const terminal = await home.open(["tetris", "sprint", "--seed", seed]);
    expect(await terminal.waitFor(PIECE_IN_PLAY)).toMatch(/Lines +0\/40/);
    const screen = await terminal.press(keys, /Complete!.*best/s);
    await terminal.quit();
    return screen;
  }
  const first = await sprint("a");
  expect(first).not.toContain("Game over");
  expect(first).toMatch(/Time +\d:\d\d\.\d{3} .*Pieces\/s.*Keys\/piece.*Attack\/min.*Faults/s);
  expect(first.match(/[1-4]\/4 \d:\d\d\.\d /g)).toHaveLength(4);
  expect((await sprint("b")).match(/[1-4]\/4 \d:\d\d\.\d [+-]\d+\.\d\d/g)).toHaveLength(4);
  const { result, figures } = home.history()[1];
  expect(await home.json("replay", "last")).toMatchObject({ outcome: "won", timeMs: result, split4: figures.split4 });
});

test("ultra ends by itself when its time is up", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "ultra", "--seconds", "1"]);
  expect(await terminal.waitFor("Time is up!")).toMatch(/Time +0:01\.000/);
  await eventually(() => home.history()).toMatchObject([{ mode: "ultra 0:01", outcome: "won", timeMs: 1000 }]);
});

test("dig shows its goal, and one key starts it again", async () => {
  const terminal = await new Home().open(["tetris", "dig"]);
  await terminal.waitFor(PIECE_IN_PLAY);
  expect(await terminal.press(" ", /Pieces +1/)).toMatch(/Dug +\d\/10/);
  expect(await terminal.press("r", /Pieces +0/)).toMatch(/Dug +0\/10/);
});

test("zen is finished by a key", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "zen", "--gravity", "0"]);
  await terminal.press(" \x1b[F", "Complete!");
  await eventually(() => home.history()).toMatchObject([{ mode: "zen", outcome: "won", figures: { pieces: 1 } }]);
});

test("the trainer shows a target and counts presses, and after a fault shows the keys", async () => {
  const game = begun({ mode: "finesse", seed: "a" });
  const terminal = await unguarded().open(["tetris", "finesse", "--seed", "a"]);
  expect(terminal.text()).toContain("[]");
  await terminal.press("hl", /Presses +2/);
  const again = await terminal.press(typed(targetKeys(game.state)), "Again, with:");
  expect(again).toMatch(/Pieces +0\/50.*Faults +1.*space drop/is);
  expect(await terminal.press(typed(playOut(game, targetKeys)), "Complete!")).toMatch(/Score +49/);
});

test("an opener is drilled to its end", async () => {
  const keys = playOut(begun({ mode: "drill", steps: openerSteps("tspin-double") }), targetKeys);
  const home = unguarded();
  const terminal = await home.open(["tetris", "--opener", "tspin-double"]);
  await terminal.press(typed(keys), "Complete!");
  await eventually(() => home.history()).toMatchObject([{ mode: "drill tspin-double", figures: { spins: 1 } }]);
});

test("nes shows its own figures and no ghost, and is played to game over", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "nes", "--level", "19", "--type", "b", "--garbage", "12", "--seed", "a"]);
  expect(terminal.text()).toMatch(/Level +19.*Lines +0\/25.*Tetris rate +0%.*Drought/s);
  expect(terminal.text()).not.toMatch(/Hold|░/);
  const screen = await terminal.press("x j", "Game over");
  await terminal.quit();
  const { pieces, outcome } = await home.json("replay", "last");
  const counts = [...screen.matchAll(/^ +[IOTLJSZ] +(\d+) /gm)].map(([, count]) => Number(count));
  expect([outcome, counts.length, counts.reduce((a, b) => a + b)]).toEqual(["lost", 7, pieces + 1]);
  expect(await home.lastActions()).toEqual(["cw", "softDrop"]);
});

test("the handling screen plays by a setting as it is changed, keeps it, and records no game", async () => {
  const home = new Home();
  const terminal = await home.open([]);
  expect(await choose(terminal, "Tetris handling", "167 ms")).toMatch(
    /reports no key releases.*kitty.*enable_kitty_keyboard/s,
  );
  await terminal.press("\x1b[?15u-", /‹ +16[0-6] ms +›.*reports key releases/s);
  await terminal.press(`\t${"-".repeat(33)}`, /Auto-shift rate +‹ +(0 ms|instant)/);
  await terminal.press(KEYS.left, /│░░/);
  await terminal.press("q", "Tetris handling");
  await terminal.quit();
  expect((await home.json("config")).values["tetris.arr"]).toBe(0);
  expect([home.history(), home.saves()]).toEqual([[], []]);
});
