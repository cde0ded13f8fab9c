import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Home, headerOf, jsonLines, preloaded, sample } from "../support/command.js";
import { choose, select } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";

/** The best on 5x5/4 is 1:20, and the last game there was won. */
const HISTORY = { "history.jsonl": sample("history.v1.jsonl") };

/** A save that one more move wins, at a known time and under the first-click rule of that history. */
const winningAt = (ms) => ({
  "saves/sample.replay": sample("save.v1.replay").replace("65000", ms).replace('"safe"', '"open"'),
});

test("stats starts at nothing, and counts finished games, practice too", async () => {
  const home = new Home();
  expect(await home.json("stats")).toMatchObject({ mines: { played: 0, won: 0 }, tetris: { played: 0 } });
  expect((await home.run(["stats"])).stdout).toContain("No game has been finished");
  for (const input of ["1 5\n5 5\n", "1 1\n", "1 5\n"]) await home.play(input);
  expect((await home.json("stats")).mines).toMatchObject({ played: 2, won: 1, lost: 1 });
});

test("stats shows streaks, bests, a chart and the latest games", async () => {
  const { stdout } = await new Home(HISTORY).run(["stats"], { env: { TZ: "UTC" } });
  expect(stdout).toMatch(/^mines 5x5\/4 +5 +4 +1 +80% +1\/2 +1:20.000 +[▁-█]{3}$/m);
  expect(stdout).toMatch(/^2025-03-04 12:05 +mines 5x5\/4 +won +0:03.000 +practice$/m);
});

test("stats --games lists the latest first, with files that hold their replays", async () => {
  const home = new Home();
  for (const input of ["1 1\n", "4 4\n", "1 5\n5 5\n"]) await home.play(input);
  const games = jsonLines((await home.run(["stats", "--games", "2", "--json"])).stdout);
  expect(games.map(({ outcome }) => outcome)).toEqual(["won", "lost"]);
  expect(readFileSync(games[1].file, "utf8")).toContain("open 3 3");
});

test.each([
  [79_999, "New personal best (was 1:20.000), 2 wins in a row", 79_999],
  [80_000, "Your best is 1:20.000, 2 wins in a row", 80_000],
])("a win in %i ms is told: %s", async (ms, words, best) => {
  const home = new Home({ ...HISTORY, ...winningAt(ms) });
  expect((await home.run(["resume"], { input: "5 5\n" })).stdout).toContain(words);
  expect((await home.json("stats")).mines.modes["5x5/4"].best.result).toBe(best);
});

test("a new best is celebrated on screen", async () => {
  const terminal = await new Home({ ...HISTORY, ...winningAt(65_000) }).open(["resume"]);
  expect(await terminal.press("pLJ ", "★")).toContain("New personal best (was 1:20.000)");
});

test("the history screen charts a mode and opens its replays", async () => {
  const best = { "replays/2025-03/20250302-120000-mines-sample.replay": sample("mines.v1.replay") };
  const terminal = await new Home({ ...HISTORY, ...best }).open([]);
  expect(await choose(terminal, "History", "streak")).toMatch(/The last 3 results[\s\S]*1:35.000 █/);
  await choose(terminal, "mines 5x5/4", "★ best");
  await choose(terminal, "★ best", "take over");
  await terminal.press("$", "You win");
  // The other games have lost their files.
  await terminal.press("q", "★ best");
  await choose(terminal, "1:35.000", /no\s+such\s+file/);
});

test("a hundred thousand games are all counted", async () => {
  const [line] = sample("history.v1.jsonl").split("\n");
  const lines = Array.from({ length: 100_000 }, (_, number) => line.replace("sample", number));
  const home = new Home({ "history.jsonl": lines.join("\n") });
  expect((await home.json("stats")).mines.played).toBe(100_000);
});

test("a game starts without reading the history", async () => {
  const home = new Home({ "history.jsonl": "damaged\n" });
  const terminal = await home.open(["mines"]);
  await terminal.quit();
  expect(terminal.output).not.toContain("history.jsonl");
  expect((await home.run(["stats"])).stderr).toContain("history.jsonl");
});

const onDay = (TZ) => ({ command: preloaded("fixed-date"), env: { FIXED_DATE: "2030-06-01T23:30:00Z", TZ } });

test.each(["Pacific/Auckland", "America/Los_Angeles"])("--daily in %s is seeded by the UTC date", async (zone) => {
  const home = new Home();
  await home.run(["mines", "--daily"], { input: "f 1 1\n", ...onDay(zone) });
  await (await home.open(["tetris", "--daily"], onDay(zone))).quit(" q");
  expect(home.saves().map((save) => headerOf(save).setup.seed)).toEqual(["2030-06-01", "2030-06-01"]);
});

test("the menu starts each game as chosen, the daily one too, and comes back", async () => {
  const home = new Home();
  const terminal = await home.open([], onDay("UTC"));
  await select(terminal, "► Minesweeper");
  await terminal.press(KEYS.right + KEYS.right + KEYS.enter, "⚑ 99");
  await terminal.press("q", "Settings");
  await choose(terminal, "Daily Tetris", "Score");
  await terminal.press(" q", "Continue");
  await select(terminal, "Quit");
  expect((await terminal.quit(KEYS.enter)).exitCode).toBe(0);
  expect(home.saves().map(headerOf)).toMatchObject([{ game: "tetris", setup: { seed: "2030-06-01" } }]);
});
