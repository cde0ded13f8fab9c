import { expect } from "vitest";
import { parseLink } from "../../src/app/files/link.ts";
import { TETRIS_CHOICES } from "../../src/app/games/tetris-choices.ts";
import { addressOf } from "../../src/web/tetris/address.ts";
import { centreOf, fingersOn, inChromium, linkFrom, shown, textOf, useBrowser } from "../support/browser.js";
import { PHONE } from "../support/chromium.js";
import { actionsOf, eventually, Home, headerOf, linesOf } from "../support/command.js";
import { button, paste, topOut, visit } from "../support/web-screens.js";

const open = useBrowser();
const STILL = "tetris/zen?gravity=0&seed=a";

const replayIn = async (page) => (await parseLink(await linkFrom(page))).text;

inChromium("a game that is played to its end has the same result in the command", async () => {
  const page = await open("tetris/marathon?level=9");
  for (const key of ["ArrowLeft", "x", "Space", "c", "z", "ArrowRight", "ArrowDown"])
    await page.keyboard.press(key, { delay: 190 });
  await topOut(page);
  const { score, outcome, timeMs, faults } = await new Home().json("replay", await linkFrom(page));
  const figures = await page.locator(".ending dd").allInnerTexts();
  expect(outcome).toBe("lost");
  expect([figures[0], figures[3].slice(-5), figures[7]]).toEqual([
    score.toLocaleString("en"),
    (timeMs / 1000).toFixed(3).slice(-5),
    String(faults),
  ]);
});

inChromium("every mode of the menu starts from its address, and takes keys", async () => {
  const page = await open();
  for (const setup of Object.values(TETRIS_CHOICES).filter(({ mode }) => mode !== "opener")) {
    await visit(page, addressOf(setup));
    await page.keyboard.press("ArrowLeft");
    const replay = await replayIn(page);
    expect(headerOf(replay).setup).toMatchObject(setup);
    expect(actionsOf(replay)[0]).toMatch(/^\+?left$/);
  }
});

inChromium("a key is known by its place, and is timed by its event even when the page is busy", async () => {
  const page = await open(STILL);
  await page.evaluate(async () => {
    const busy = (ms) => {
      for (const end = performance.now() + ms; performance.now() < end; );
    };
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const made = (type, code, key) => new KeyboardEvent(type, { code, key });
    const events = [made("keydown", "ArrowLeft", "ArrowLeft")];
    busy(80);
    events.push(made("keyup", "ArrowLeft", "ArrowLeft"), made("keydown", "KeyZ", "w"), made("keydown", "KeyW", "z"));
    window.held = events[1].timeStamp - events[0].timeStamp;
    busy(200);
    for (const event of events) {
      dispatchEvent(event);
      for (let turn = 0; turn < 5; turn++) await undefined;
    }
  });
  const replay = await replayIn(page);
  expect(actionsOf(replay)).toEqual(["+left", "-left", "ccw"]);
  expect(
    Math.abs(Number.parseInt(linesOf(replay)[2], 10) - (await page.evaluate(() => window.held))),
  ).toBeLessThanOrEqual(1);
});

inChromium("two thumbs work at once, and one slides from left to right without lifting", async () => {
  const page = await open(STILL, { device: PHONE });
  const fingers = await fingersOn(page);
  const [left, right, turn, hold] = await Promise.all(
    ["Left", "Right", "Turn right", "Hold"].map((name) => centreOf(button(page, name))),
  );
  await fingers.down(left);
  await fingers.down(left, turn);
  await fingers.move(right, turn);
  await fingers.move(hold, turn);
  await fingers.up();
  await button(page, "Hard drop").tap();
  expect(actionsOf(await replayIn(page))).toEqual(["+left", "cw", "-left", "+right", "-right", "hardDrop"]);
});

inChromium("a gamepad plays and pauses", async () => {
  const before = () => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0], polls: 0 };
    navigator.getGamepads = () => [null, { ...window.pad, timestamp: performance.now(), polls: window.pad.polls++ }];
  };
  const page = await open(STILL, { before });
  const change = (number, pressed, axes = [0, 0]) =>
    page.evaluate(
      async ([number, pressed, axes]) => {
        Object.assign(window.pad, { axes, polls: 0 }).buttons[number].pressed = pressed;
        while (window.pad.polls < 2) await new Promise((resolve) => setTimeout(resolve, 5));
      },
      [number, pressed, axes],
    );
  for (const number of [14, 1, 4]) for (const pressed of [true, false]) await change(number, pressed);
  await change(0, false, [0.9, -0.6]);
  await change(9, true);
  await shown(page, "Paused");
  expect(actionsOf(await replayIn(page))).toEqual(["+left", "-left", "cw", "hold", "+right", "-right"]);
});

inChromium(
  "a bound key and a handling set on its own page are those of the next game, after a reload too",
  async () => {
    const page = await open("settings/keys");
    await page.getByRole("button", { name: /^Hold/ }).click();
    await page.keyboard.press("x");
    await shown(page, 'already does "Turn right"');
    await page.keyboard.press("x");
    await visit(page, "handling");
    await page.getByRole("spinbutton", { name: "Auto-shift delay" }).fill("5000");
    await page.keyboard.press("Enter");
    await shown(page, "not a whole number from 0 to 1000");
    await page.getByRole("spinbutton", { name: "Auto-shift delay" }).clear();
    await page.keyboard.type("90", { delay: 60 });
    await page.keyboard.press("Enter");
    await visit(page, STILL);
    await page.reload();
    await button(page, "Share").waitFor();
    if (await button(page, "Start").isVisible()) await page.keyboard.press("p");
    await page.keyboard.press("x");
    const replay = await replayIn(page);
    expect([headerOf(replay).setup.handling.das, actionsOf(replay)]).toEqual([90, ["hold"]]);
  },
);

inChromium("sound follows the volume", async () => {
  const before = () => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.tones++;
      start.apply(this, when);
    };
  };
  const page = await open(STILL, { before });
  const tones = () => page.evaluate(() => window.tones);
  await page.keyboard.press("Space");
  await eventually(tones).toBe(1);
  await visit(page, "settings");
  await page.getByRole("slider", { name: "Volume" }).fill("0");
  await visit(page, STILL);
  await page.keyboard.press("Space");
  await textOf(page, ".side-figures dd").not.toMatch(/^0\n/);
  await replayIn(page);
  expect(await tones()).toBe(1);
});

inChromium("the bot plays versus, and the coach advises", async () => {
  const page = await open("tetris/versus?level=6");
  await textOf(page, ".play-field:nth-child(2) dd").toMatch(/\n[1-9]\.\d$/);
  await visit(page, STILL);
  await button(page, "Coach").click();
  await textOf(page, ".advice").toMatch(/^The . .*plan.*Space drop$/s);
});

inChromium("a fumen's comment stays text, and its page can be played", async () => {
  const { encoder } = await import("tetris-fumen");
  const page = await open();
  await paste(
    page,
    `look: ${encoder.encode([{ comment: "<b>#Q</b>", operation: { type: "I", rotation: "spawn", x: 4, y: 0 } }])} ok`,
  );
  await shown(page, "<b>#Q</b>");
  await page.getByRole("link", { name: "Drill" }).click();
  await textOf(page, "h1").toBe("Drill");
  await page.keyboard.press("Space");
  await shown(page, "Complete!");
});
