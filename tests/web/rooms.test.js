// Rooms in the browser, against other browsers and against a terminal.
import { expect } from "vitest";
import { boardIn, inChromium, newTab, shown, textOf, useBrowser } from "../support/browser.js";
import { PHONE } from "../support/chromium.js";
import { eventually, Home, sample } from "../support/command.js";
import { button, cell, drop, paste, violations } from "../support/web-screens.js";

const open = useBrowser();
const routeOf = (page) => page.url().split("#/")[1];

async function host(game, options) {
  const page = await open("", options);
  await page.getByRole("link", { name: `Host ${game}` }).click();
  await shown(page, "Waiting for a friend");
  return page;
}

/** The cells of a kind, by row and column. */
async function cellsIn(page, sign) {
  const rows = (await boardIn(page)).split("/");
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === sign ? [[y, x]] : [])));
}

inChromium(
  "a phone plays a terminal before a spectator, is reloaded in mid-match, and all keep one replay",
  async () => {
    const phone = await host("Tetris", { device: PHONE });
    await phone.getByLabel("First to").selectOption({ label: "1" });
    const home = new Home();
    const terminal = await home.open(["join", phone.url(), "--name", "Ada"]);
    await terminal.press("r", "Waiting for Player 1");
    await button(phone, "Ready").tap();
    // The buttons go when the match ends.
    const hardDrop = () => button(phone, "Hard drop").tap({ timeout: 2000 }).then(terminal.text, terminal.text);
    await terminal.waitFor("░░");
    await eventually(hardDrop).toMatch(/Player 1.*PPS +0\.0.*PPS +(?!0\.0)\d/s);
    const watcher = await open(`${routeOf(phone)}?watch`);
    await textOf(watcher, ".name").toBe("Player 1\nAda");
    expect([await violations(phone), await violations(watcher)]).toEqual([[], []]);
    await phone.goBack();
    await shown(watcher, "Waiting for Player 1: link lost");
    await phone.goForward();
    await button(phone, "Give up").waitFor();
    await phone.reload();
    await eventually(hardDrop).toContain("You win");
    for (const page of [phone, watcher]) await textOf(page, ".card .results p").toBe("Ada wins");
    const [tab] = await Promise.all([
      phone.context().waitForEvent("page"),
      phone.getByRole("link", { name: "Watch" }).tap(),
    ]);
    await button(tab, "Share").click();
    await eventually(() => tab.getByLabel("Link", { exact: true }).inputValue()).toContain("#/replay/1.");
    const link = await tab.getByLabel("Link", { exact: true }).inputValue();
    const exported = async (game) => (await home.run(["export", game, "--to", "replay"])).stdout;
    expect(await exported(link)).toBe(await exported("last"));
    expect(await exported("last")).not.toContain("leave");
  },
);

inChromium("names and chat stay text, only the host chooses, and a pasted link joins", async () => {
  const first = await host("Minesweeper");
  const second = await open("");
  await paste(second, `come and play: ${first.url()}`);
  await second.getByLabel("Your name").fill("<img src=x>");
  await second.getByLabel("A line of chat").fill("<script>alert(1)</script>");
  await second.keyboard.press("Enter");
  await textOf(first, ".chat").toBe("<img src=x> <script>alert(1)</script>");
  expect(await second.getByLabel("Board").isDisabled()).toBe(true);
  expect(await violations(first)).toEqual([]);
  await first.getByRole("link", { name: /all games/ }).click();
  await eventually(() => second.getByLabel("Board").isDisabled()).toBe(false);
});

inChromium("in a race a rival's clicks show only as progress; together they show on the board", async () => {
  const first = await host("Minesweeper");
  const second = await open("");
  await second.getByLabel("A room's link").fill(first.url());
  await button(second, "Join").click();
  const begin = async (label) => {
    for (const page of [first, second]) await button(page, label).click();
    for (const page of [first, second]) await eventually(() => boardIn(page)).toContain(".");
    const [[row, column]] = await cellsIn(first, "#");
    await cell(first, row, column).click({ button: "right" });
    await eventually(() => cellsIn(first, "F")).toEqual([[row, column]]);
  };
  await begin("Ready");
  await first.keyboard.press("t");
  await first.keyboard.type("flagged\n");
  await shown(second, "Player 1: flagged");
  expect([await cellsIn(second, "F"), await violations(second)]).toEqual([[], []]);
  await textOf(second, ".racer").toMatch(/^Player 1\s+\d+%\s+Player 2\s+\d+%$/);
  for (const page of [first, second]) await button(page, "Give up").dblclick();
  await first.getByLabel("Game", { exact: true }).selectOption({ label: "Minesweeper together" });
  await shown(second, "Everybody clears one board");
  await begin("Rematch");
  await eventually(() => cellsIn(second, "F")).toEqual(await cellsIn(first, "F"));
});

inChromium("a tab that gets no timers and no frames keeps its game going", async () => {
  const hidden = await host("Tetris");
  const home = new Home();
  const terminal = await home.open(["join", hidden.url(), "--name", "Ada"]);
  await terminal.press("r", "Waiting for Player 1");
  await button(hidden, "Ready").click();
  await shown(hidden, "Round 1");
  await hidden.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    window.setTimeout = () => 0;
  });
  await terminal.waitFor("░░");
  await eventually(() => terminal.send(" ") ?? terminal.text()).toContain("Player 1 wins the round");
});

inChromium("a second tab with the sample ticket takes the seat from the first", async () => {
  const first = await host("Tetris");
  const code = first.url().split("1.").at(-1);
  const ticket = JSON.stringify({ ...JSON.parse(sample("ticket.v1.json")), code });
  const keep = (text) => location.host && sessionStorage.setItem("minofield-ticket", text);
  await first.context().addInitScript(keep, ticket);
  const tab = await newTab(first.context(), first.url());
  await shown(first, "sent before the reload");
  await newTab(first.context(), first.url());
  await shown(tab, "You have joined this room in another window");
});

inChromium("a room that is not there says so", async () => {
  await shown(await open("room/1.0123456789abcdef"), "There is no such room");
  await shown(await open("room/1.0123"), "This link is cut off or mistyped");
});

inChromium("a match's replay is watched, and one of its games reviewed", async () => {
  const page = await open("");
  await drop(page, "match.replay", sample("match-race.v1.replay"));
  await page.waitForSelector(".transport");
  await page.keyboard.press("End");
  await shown(page, "Ada wins");
  expect([await button(page, "Take over").count(), await violations(page)]).toEqual([0, []]);
  await button(page, "Review").click();
  await shown(page, "Round 1");
  expect(await violations(page)).toEqual([]);
  await button(page, "Review").first().click();
  await page.waitForURL(/review\/file/);
  await page.getByRole("grid").waitFor();
});
