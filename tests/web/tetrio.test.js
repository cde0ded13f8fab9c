import { expect } from "vitest";
import { inChromium, shown, textOf, useBrowser } from "../support/browser.js";
import { ttrm } from "../support/tetrio.js";
import { button, drop, violations } from "../support/web-screens.js";

const open = useBrowser();

inChromium("a dropped TETR.IO match is watched side by side, and one of its games reviewed", async () => {
  const page = await open("");
  await drop(page, "match.ttrm", JSON.stringify(ttrm({ winners: [0, 1] })));
  await textOf(page, "h1").toContain("TETR.IO match, 2 rounds");
  await expect.poll(() => page.locator(".fields .name").allTextContents()).toEqual(["ada", "bob"]);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("v");
  await shown(page, "Round 2");
  await button(page, "Review").first().click();
  await shown(page, "lines of attack");
});

inChromium("league rules are a click from the home page, and stay through a reload", async () => {
  const page = await open("");
  await page.locator('a[href$="level=2&rules=league"]').click();
  await textOf(page, "h1").toContain("league rules");
  await page.reload();
  await textOf(page, "h1").toContain("league rules");
  await textOf(page, ".fields").toMatch(/surge/i);
});

inChromium("a game that was left out has its reason in place of its buttons", async () => {
  const match = ttrm({ winners: [0], mostFrames: 300 });
  match.replay.rounds[0][1].replay.results.stats.lines++;
  const page = await open("");
  await drop(page, "match.ttrm", JSON.stringify(match));
  await textOf(page, ".match-line").toContain("Round 1 of bob is left out");
  await page.keyboard.press("v");
  await textOf(page, ".members li:last-child").toMatch(/bob\s*left out: it does not agree/);
  expect(await button(page, "Review").count()).toBe(1);
});
