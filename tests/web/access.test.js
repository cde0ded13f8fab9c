import { expect } from "vitest";
import { inChromium, shown, useBrowser } from "../support/browser.js";
import { DESKTOP, PHONE } from "../support/chromium.js";
import { SCREENS, violations } from "../support/web-screens.js";

const open = useBrowser();

/** On a busy machine axe holds the page for over a second. By the calendar that looks like a sleep, which pauses a game. */
function stopTheCalendar() {
  const now = Date.now();
  Date.now = () => now;
}

inChromium.each([
  ["a dark desktop", { device: DESKTOP, colorScheme: "dark" }],
  ["a light phone", { device: PHONE, colorScheme: "light", reducedMotion: "reduce" }],
])(
  "on %s, no screen has an axe violation or is wider than the window",
  async (_, options) => {
    const page = await open("", { ...options, before: stopTheCalendar });
    const found = {};
    for (const [name, go] of Object.entries(SCREENS)) {
      await go(page);
      const excess = await page.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
      const faults = [...(await violations(page)), ...(excess > 0 ? ["too wide"] : [])];
      if (faults.length > 0) found[name] = faults;
    }
    expect(found).toEqual({});
    await page.evaluate(() => document.querySelector("main").append(document.createElement("button")));
    expect(await violations(page)).toEqual([expect.stringMatching(/^button-name/)]);
  },
  600_000,
);

inChromium("the keyboard alone goes from the menu to a game, its help, a link to it and back", async () => {
  const page = await open();
  const tabTo = async (name) => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.evaluate(() => document.activeElement.textContent)).startsWith(name))
        return page.keyboard.press("Enter");
    }
    throw new Error(`Tab never reaches ${name}`);
  };
  await tabTo("Intermediate");
  await page.waitForSelector("[role=grid]:focus");
  for (const key of ["Space", "Shift+Slash"]) await page.keyboard.press(key);
  await shown(page, "Five left");
  await page.keyboard.press("Escape");
  await page.waitForSelector("[role=grid]:focus");
  await tabTo("Share");
  await shown(page, "This game is unfinished");
  await tabTo("Make a link");
  await shown(page, "Copy link");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("q");
  await shown(page, "Minesweeper intermediate");
});
