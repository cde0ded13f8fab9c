import { expect } from "vitest";
import { generateProblem } from "../../src/mines/train/generate.ts";
import { cellsMarked, LESSONS } from "../../src/mines/train/lessons.ts";
import { downloaded, expectBoard, inChromium, shown, textOf, useBrowser } from "../support/browser.js";
import { PHONE } from "../support/chromium.js";
import { Home, jsonLines, sample } from "../support/command.js";
import { backupOf, simulatedHistory } from "../support/simulated-player.js";
import { button, cell, drop, visit } from "../support/web-screens.js";

const open = useBrowser();
const link = (page, name) => page.getByRole("link", { name });

inChromium("a first visit offers the course, which can be clicked through, and is remembered", async () => {
  const page = await open();
  await link(page, "Learn").click();
  for (const [at, lesson] of LESSONS.entries()) {
    await shown(page, `Lesson ${at + 1} of`);
    const signs = { flag: "*", chord: "o" }[lesson.teaches] ?? "sg";
    for (const place of cellsMarked(lesson, signs))
      await cell(page, ...place).click({ button: lesson.teaches === "flag" ? "right" : "left" });
    await shown(page, lesson.after);
    await button(page, "Next").click();
  }
  await link(page, "All training").click();
  await shown(page, "12 of 12 lessons");
  await visit(page, "");
  expect(await link(page, "Learn").count()).toBe(0);
});

inChromium("the offer can be skipped for good", async () => {
  const page = await open();
  await button(page, "Skip").click();
  await link(page, "Learn").waitFor({ state: "detached" });
  await page.reload();
  await link(page, "Train Minesweeper: Insights").waitFor();
  expect(await link(page, "Learn").count()).toBe(0);
});

inChromium(
  "a due puzzle from a backup comes mirrored, is answered by a finger, and goes back to the terminal",
  async () => {
    const page = await open("", { device: PHONE });
    await drop(page, "all.backup", sample("backup.v2.backup"));
    await shown(page, "and your training");
    await visit(page, "train/mines/today");
    await expectBoard(page, "#1./#1./#1.");
    await cell(page, 1, 0).tap();
    await shown(page, "No: 2,1 is a mine");
    await button(page, "Why?").tap();
    await textOf(page, ".said").not.toContain("No: ");
    await visit(page, "history");
    const home = new Home({ "browser.backup": await downloaded(page, "Save a backup") });
    expect(await home.json("import", "browser.backup")).toMatchObject({ training: 7, failed: [] });
    expect(jsonLines(home.read("training.jsonl")).at(-1)).toMatchObject({ id: "0abcdefghi-2", right: false });
  },
);

inChromium("insights fill in with charts, and a finding's digit starts its drill", async () => {
  const page = await open("insights");
  await shown(page, "Too few games");
  await drop(
    page,
    "slow.backup",
    backupOf(simulatedHistory("slow", 12, { size: "expert", slow: { reduction: 5 } }, { everyDays: 9 })),
  );
  await shown(page, "From 12 games");
  expect(await page.getByRole("img", { name: /by month/ }).count()).toBe(3);
  await textOf(page, ".ways a:first-child").toMatch(/Reductions\s+slow\s+Takes you/);
  await page.keyboard.press("1");
  await shown(page, "Reductions: 1 of 10");
  await shown(page, "in the bright part");
});

inChromium("a drill takes its answer from the keys, and a rush has no hint", async () => {
  const page = await open("train/mines/1-2");
  await shown(page, "Open a safe cell");
  await button(page, "Hint").dblclick({ delay: 150 });
  await shown(page, "Look for a 1-2");
  await page.keyboard.press("Home");
  await page.keyboard.press("PageUp");
  const [row, column] = generateProblem("1-2", "1").body.key;
  await page.keyboard.type(`${"j".repeat(row)}${"l".repeat(column)} `);
  await shown(page, "Right:");
  await page.keyboard.press("Space");
  await shown(page, "1-2: 2 of 10");
  await visit(page, "train/mines/rush");
  await button(page, "Start").click();
  await textOf(page, ".counter:last-child").toMatch(/2:5\d/);
  expect(await button(page, "Hint").isDisabled()).toBe(true);
});

inChromium("an address with no such drill says what there is", async () => {
  await shown(await open("train/mines/1-2-2"), /1-2-1|1-2-2-1/);
});
