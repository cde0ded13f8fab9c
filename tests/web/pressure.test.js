// NES training, survival and the bot's pace.
import { expect } from "vitest";
import { parseLink } from "../../src/app/files/link.ts";
import { inChromium, linkFrom, useBrowser } from "../support/browser.js";
import { eventually, headerOf } from "../support/command.js";
import { fumenOf, SLOT } from "../support/fumen.js";
import { visit } from "../support/web-screens.js";

const open = useBrowser();
const setupIn = async (page) => headerOf((await parseLink(await linkFrom(page))).text).setup;
const nesFrom = (page) => `tetris/nes?uncapped&fumen=${encodeURIComponent(fumenOf(page))}`;

inChromium("nes plays from a fumen, with a meter that fills and that a setting hides", async () => {
  const page = await open(nesFrom({ rows: SLOT }));
  await page.keyboard.down("ArrowLeft");
  await eventually(() => page.getByRole("meter").evaluate(({ value }) => value)).toBe(16);
  await page.keyboard.up("ArrowLeft");
  expect(await setupIn(page)).toMatchObject({ uncapped: true, start: { rows: SLOT } });
  await visit(page, "settings/tetris");
  await page.getByLabel("Auto-shift meter").click();
  await visit(page, "tetris/nes");
  await page.getByRole("img", { name: "Pace" }).waitFor();
  expect(await page.getByRole("meter").count()).toBe(0);
  await visit(page, nesFrom({ comment: "#Q=[I](T)O" }));
  expect(await page.locator("main").innerText()).toContain("This fumen has a held piece, and nes has no hold.");
});

inChromium("survival takes its pressure from the address, and shows what is coming", async () => {
  const page = await open("tetris/survival?pressure=120&burst=3");
  await page.locator(".meter .ready").first().waitFor();
  expect(await setupIn(page)).toMatchObject({ mode: "survival", pressure: 120, burst: 3 });
});

inChromium("the bot's pace comes from the menu, or from the address", async () => {
  const page = await open();
  await page.getByLabel("Bot's pace").selectOption("1.5");
  await page.getByRole("link", { name: "Versus bot: 3" }).click();
  await page.getByRole("heading", { name: "Versus level 3 at 1.5/s" }).waitFor();
  await visit(page, "tetris/versus?level=1&pace=0.3");
  expect((await setupIn(page)).players[1]).toEqual({ kind: "bot", level: 1, pace: 0.3 });
});
