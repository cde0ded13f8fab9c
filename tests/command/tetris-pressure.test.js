// NES training, survival and the bot's pace, from flags, settings and the menu.
import { expect, test } from "vitest";
import { Home, headerOf } from "../support/command.js";
import { fumenOf, SLOT } from "../support/fumen.js";
import { KEYS } from "../support/terminal.js";

const KITTY_REPLY = "\x1b[?15u";
const HOLD_LEFT = "\x1b[1;1:1D";

test("nes plays from a fumen, with burn, pace and a meter that fills", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "nes", "--uncapped", "--fumen", fumenOf({ rows: SLOT })]);
  expect(terminal.text()).toMatch(/nes uncapped.*Burn +0.*Pace +-.*Auto-shift +0.*·{16}/s);
  await terminal.press(KITTY_REPLY + HOLD_LEFT, /Auto-shift +16.*■{16}/s);
  await terminal.quit("q");
  expect(home.saves().map(headerOf)).toMatchObject([{ rules: 2, setup: { uncapped: true, start: { rows: SLOT } } }]);
});

test("the settings choose the level and the cap, and hide the meter", async () => {
  const settings = { "tetris.nes_level": 29, "tetris.nes_uncapped": true, "tetris.das_meter": false };
  const terminal = await new Home().open(["tetris", "nes"], { settings });
  expect(terminal.text()).toMatch(/nes from 29.*uncapped.*Pace/s);
  expect(terminal.text()).not.toContain("Auto-shift");
});

test("survival shows the garbage that is coming, and files the time lasted", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "--pressure", "300", "--burst", "3"]);
  await terminal.waitFor(/Pressure +300\/min.*■│.*\d╰/s);
  await terminal.waitFor("Game over");
  await terminal.quit("q");
  const [entry] = home.history();
  expect(entry).toMatchObject({ mode: "survival 300/min by 3", unit: "survived", result: entry.timeMs });
});

test("the menu sets the bot's pace, and a flag goes before the setting", async () => {
  const home = new Home();
  const menu = await home.open([]);
  await menu.press(KEYS.down.repeat(3) + KEYS.right.repeat(2), "0.75/s");
  await menu.press(KEYS.enter, /level 2.*at.*0\.75\/s.*first to/s);
  await menu.quit("\x03");
  const flagged = await home.open(["tetris", "--level", "1", "--pace", "3.5"]);
  expect(flagged.text()).toMatch(/level 1.*at 3\.5\/s/s);
});

test.each([
  [["nes", "--fumen", fumenOf({ comment: "#Q=[I](T)O" })], "this --fumen has a held piece, and nes has no hold"],
  [["nes", "--fumen", fumenOf({ rows: Array(22).fill("X.........") })], "this --fumen is 22 rows high"],
  [["sprint", "--pressure", "20"], "sprint does not take --pressure, which is for survival"],
  [["sprint", "--pace", "2"], "--pace is for versus"],
  [["versus", "--two-players", "--pace", "2"], "--pace is for our own bot"],
  [["versus", "--pace", "0"], "a number from 0.2 to 10"],
])("bad usage gets one message (%#)", async (args, message) => {
  const { code, stderr } = await new Home().run(["tetris", ...args]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
});
