import { expect } from "vitest";
import { draftIn } from "../../src/app/editor/editor.ts";
import { inChromium, shown, useBrowser } from "../support/browser.js";
import { DESKTOP, PHONE } from "../support/chromium.js";
import { eventually, sample } from "../support/command.js";
import { button, drop } from "../support/web-screens.js";

const open = useBrowser();
const rowsIn = (page) => (page.url().includes("fumen=") ? draftIn(page.url()).rows : undefined);

inChromium.each([DESKTOP, PHONE])(
  "the editor paints where the pointer is, and a reload keeps it: %#",
  async (device) => {
    const page = await open("editor", { device });
    const { x, y, width, height } = await page.locator(".paintable").boundingBox();
    await button(page, "Paint L").click();
    await page.mouse.move(x + 2, y + height - 2);
    await page.mouse.down();
    await page.mouse.move(x + 0.58 * width, y + height - 2);
    await page.mouse.up();
    await page.getByLabel("Pieces").fill("[i]sz");
    await page.keyboard.press("Enter");
    await button(page, "Perfect clear").click();
    await shown(page, "A perfect clear in 1");
    await eventually(() => draftIn(page.url()).held).toBe("I");
    await page.reload();
    await page.locator(".paintable").waitFor();
    expect(rowsIn(page)).toEqual(["LLLLLL...."]);
    await page.keyboard.type("c.");
    await page.keyboard.press("Space");
    await eventually(() => rowsIn(page)).toEqual([]);
  },
);

inChromium("a game of versus is reviewed, and a moment of it opens in the editor, which leads back there", async () => {
  const page = await open();
  await drop(page, "game.replay", sample("versus.v1.replay"));
  await button(page, "Review").click();
  await shown(page, "of attack");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await shown(page, "Piece 2");
  await button(page, "Edit").click();
  await eventually(() => rowsIn(page)?.join("").replaceAll(".", "").length).toBe(4);
  await page.keyboard.press("i");
  await shown(page, "For attack");
  await page.keyboard.press("q");
  await shown(page, "Piece 2");
});

inChromium("on a phone, the editor's cells can be made large enough for a finger", async () => {
  const page = await open("editor", { device: PHONE });
  await page.getByRole("button", { name: "Paint", exact: true }).click();
  await expect.poll(async () => (await page.locator(".paintable").boundingBox()).width / 10).toBeGreaterThan(20);
});

inChromium("a lesson is played with the game's keys, and counts", async () => {
  const page = await open("train/tetris/course");
  await shown(page, "Lesson 1 of");
  for (const key of [",", "ArrowRight", "Space", "ArrowUp", ".", "Space"])
    await page.keyboard.press(key, { delay: 40 });
  await shown(page, "Done.");
  await page.goto(page.url().replace("/course", ""));
  await shown(page, "1 of 7 lessons");
});
