import { expect } from "vitest";
import { formatReplay, mines } from "../../src/mines/index.ts";
import { expectBoard, inChromium, shown, textOf, useBrowser } from "../support/browser.js";
import { DESKTOP, PHONE } from "../support/chromium.js";
import { COLUMN, clumsyExpert, gameOn, UNCHORDED } from "../support/mines-review.js";
import { button, drop, violations, visit } from "../support/web-screens.js";

const open = useBrowser();

async function reviewOf(game, device = DESKTOP) {
  const page = await open("", { device });
  await drop(page, "game.replay", formatReplay(mines, game.toReplay()));
  await button(page, "Review").click();
  await shown(page, "Greedy ZiNi");
  return page;
}

inChromium("on a phone the whole summary of an expert game, and every button, is in sight", async () => {
  const page = await reviewOf(clumsyExpert(), PHONE);
  await textOf(page, ".caption").toMatch(/The loss was.*Throughput.*Wasted: .*missed chords would have saved/is);
  const overflow = await page.evaluate(() => {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = document.querySelector(".caption");
    const cut = [...document.querySelectorAll("button")].filter(
      (one) => one.getBoundingClientRect().right > innerWidth,
    );
    return [scrollHeight - clientHeight, scrollWidth - clientWidth, cut.length];
  });
  expect(overflow).toEqual([0, 0, 0]);
  expect(await violations(page)).toEqual([]);
});

inChromium("a missed chord has a mark that a button reaches, and no proof to ask for", async () => {
  const page = await reviewOf(gameOn(...UNCHORDED));
  await textOf(page, ".marks i").toBe("c");
  await button(page, "Next loss of time").click();
  await shown(page, "A chord on 2,2 would have saved 1 click");
  expect(await button(page, "Why?").count()).toBe(0);
});

inChromium("Why? proves a mistake", async () => {
  const page = await reviewOf(gameOn(COLUMN, "open 0 2", "open 1 2"));
  await button(page, "Next mark").click();
  await button(page, "Why?").click();
  await shown(page, "The 1 at 1,2 needs every cell that it has left");
  await button(page, "Done").click();
  await shown(page, "was certain to hit a mine");
});

inChromium("the shortest way plays to a win, outlasts a reload, and stays out of the history", async () => {
  const page = await reviewOf(gameOn(COLUMN, "open 1 2"));
  await button(page, "Shortest way").click();
  await textOf(page, "h1").toMatch(/^Shortest way/);
  await expectBoard(page, ".11/.1F/.11");
  await page.reload();
  await expectBoard(page, ".11/.1F/.11");
  await visit(page, "history");
  await shown(page, "Finish a game, and it will be here");
});
