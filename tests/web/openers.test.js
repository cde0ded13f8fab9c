import { expect } from "vitest";
import { bookOpener } from "../../src/tetris/openers/book.ts";
import { deal } from "../../src/tetris/openers/dealer.ts";
import { onSide } from "../../src/tetris/openers/variants.ts";
import { inChromium, linkFrom, shown, useBrowser } from "../support/browser.js";
import { Home } from "../support/command.js";
import { fumenOf } from "../support/fumen.js";
import { gameOf, guidedKeys, TKI_FUMEN } from "../support/openers.js";
import { playOut, typed } from "../support/tetris-player.js";
import { button, paste, visit } from "../support/web-screens.js";

const open = useBrowser();

inChromium("the perfect-clear opener is played with keys to its clear, and the list counts the run", async () => {
  const page = await open("tetris/opener?opener=pco&side=mirror&seed=a");
  await shown(page, "Step 0/7");
  const keys = playOut(gameOf(deal(onSide(bookOpener("pco"), "mirror"), "a", "shape")), guidedKeys);
  for (const key of typed(keys).replaceAll("~", "")) await page.keyboard.press(key, { delay: key === " " ? 70 : 0 });
  await shown(page, "A clean run.");
  expect(await new Home().json("replay", await linkFrom(page))).toMatchObject({
    mode: "opener pco",
    outcome: "won",
    lines: 4,
  });
  await visit(page, "openers");
  await shown(page, "1/7, whole shape");
});

inChromium("a pasted fumen becomes an opener whose name stays text, until it is removed", async () => {
  const name = "<i>a</i> & b?";
  const page = await open();
  await paste(page, TKI_FUMEN);
  await page.getByRole("link", { name: "Add as an opener" }).click();
  await page.getByLabel("Name").fill(name);
  await button(page, "Add").click();
  await page.getByRole("link", { name: `Play ${name}` }).click();
  await shown(page, "Step 0/7");
  expect(await page.locator("h1").innerText()).toBe(`Opener: ${name}`);
  await visit(page, "openers");
  await page.getByLabel("Name").fill("three");
  await page.getByLabel("Fumen").fill(fumenOf({ rows: ["OOOOOO....", "OOOOOO...."] }));
  await button(page, "Add").click();
  await shown(page, /no bags can build/i);
  await button(page, "Remove").click();
  await button(page, "Remove for good").click();
  await expect
    .poll(() => page.locator(".gallery h2").allInnerTexts())
    .toEqual(["TKI", "DT Cannon", "MKO", "Perfect clear"]);
});
