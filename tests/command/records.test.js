// Ways to a record that was not earned, and dates that cannot be trusted.
import fs from "node:fs";
import { expect, test } from "vitest";
import { Home, preloaded, sample } from "../support/command.js";

const SAVE = sample("save.v1.replay");
const finish = async (home) => (await home.run(["resume"], { input: "5 5\n" })).stdout;

test.each([
  ["export last --to board", "Practice (board)"],
  ["export copy.txt --to rawvf", "Practice (board)"],
  ["mines --board last", "Practice (board)"],
  ["mines solve last", "Practice (hint)"],
  ["mines solve saves/sample.replay --json", "Practice (hint)"],
  ["review last", "Practice (hint)"],
  ["replay last --json", "New personal best"],
  ["export last --to fumen", "New personal best"],
])('after "%s", a game that was left ends as: %s', async (command, standing) => {
  const home = new Home({ "saves/sample.replay": SAVE, "copy.txt": SAVE });
  await home.run(command.split(" "));
  expect(await finish(home)).toContain(standing);
  expect(home.list("saves")).toEqual([]);
});

test("a game that is taken over from its replay is practice when it is resumed", async () => {
  const home = new Home({ "saves/sample.replay": SAVE });
  const terminal = await home.open(["replay", "last"]);
  await terminal.press("$t", "new game");
  await terminal.quit("LJ qq");
  expect(await finish(home)).toContain("Practice (takeover)");
});

test("a save that is put back after its game has ended is a second try", async () => {
  const home = new Home({ "saves/sample.replay": SAVE });
  await home.run(["resume"], { input: "4 4\n" });
  home.write("saves/sample.replay", SAVE);
  expect(await finish(home)).toContain("Practice (retry)");
  const { mines } = await home.json("stats");
  expect(mines).toMatchObject({ won: 1, lost: 1 });
});

test("the daily game is continued on screen, and is a repeat when a pipe begins it again", async () => {
  const home = new Home();
  await home.run(["mines", "1x1/0", "--daily"], { input: "f 1 1\n" });
  const terminal = await home.open(["mines", "1x1/0", "--daily"]);
  expect(await terminal.waitFor("Paused")).toContain("⚑ -1");
  await terminal.quit();
  expect((await home.run(["mines", "1x1/0", "--daily"], { input: "1 1\n" })).stdout).toContain(
    "played this seed before",
  );
});

test("a save dated in the future hides no later game", async () => {
  const home = new Home({ "saves/sample.replay": SAVE });
  fs.utimesSync(home.path("saves/sample.replay"), 4e9, 4e9);
  await home.play("1 1\n");
  expect(await home.json("replay", "last")).toMatchObject({ outcome: "lost" });
  await home.play("1 5\n");
  expect(await home.json("replay", "last")).toMatchObject({ practice: ["board"], outcome: "unfinished" });
  expect(await finish(home)).toContain("Practice (board)");
  expect(await finish(home)).toContain("1:05");
});

test("nor does a game in the history that is dated so", async () => {
  const home = new Home();
  await home.play("1 1\n", { command: preloaded("fixed-date"), env: { FIXED_DATE: "2999-01-01T00:00:00Z" } });
  await home.play("1 5\n");
  expect(await home.json("replay", "last")).toMatchObject({ outcome: "unfinished" });
});

test("nor a brief game dated so, when it is tidied away", async () => {
  const home = new Home();
  await home.play("f 1 1\n");
  fs.utimesSync(home.path(`saves/${home.list("saves")[0]}`), 4e9, 4e9);
  expect((await home.play("1 5\n")).stderr).toContain("went to the history");
  expect(await home.lastActions()).toEqual(["open 0 4"]);
});

test.each([
  ["keeps the replay that it has", true, "open 3 3"],
  ["gets its replay from the save if it has none", false, "open 4 4"],
])("a game in the history whose ended save turns up %s", async (_, hasReplay, lastAction) => {
  const home = new Home({ "saves/sample.replay": SAVE });
  await home.run(["resume"], { input: "4 4\n" });
  if (!hasReplay) fs.rmSync(home.path("replays"), { recursive: true });
  home.write("saves/sample.replay", sample("mines.v1.replay"));
  await home.run(["resume"]);
  expect([home.saves(), home.history().length, (await home.lastActions()).at(-1)]).toEqual([[], 1, lastAction]);
});
