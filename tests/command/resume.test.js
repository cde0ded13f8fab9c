import { expect, test } from "vitest";
import { actionsOf, eventually, Home, headerOf, sample } from "../support/command.js";
import { boardOn, choose, SMALL_CELLS } from "../support/screens.js";

const SAVE = { "saves/sample.replay": sample("save.v1.replay") };

test("a game comes back paused, with its clock where it stopped", async () => {
  const home = new Home(SAVE);
  const terminal = await home.open(["resume"], SMALL_CELLS);
  expect(await terminal.waitFor("Paused")).toContain("1:05");
  expect(boardOn(terminal)).not.toMatch(/\d/);
  await terminal.press("pLJ ", "Time 1:05.000");
  await terminal.quit();
  expect(home.saves()).toEqual([]);
  expect(home.history()).toMatchObject([{ outcome: "won", practice: [] }]);
});

test("Tetris is continued from the menu, and not without a terminal", async () => {
  const home = new Home();
  await (await home.open(["tetris"])).quit(", . q");
  expect(await home.run(["resume"])).toMatchObject({ code: 1, stderr: expect.stringContaining("Tetris") });
  const terminal = await home.open([]);
  expect(await choose(terminal, "Continue", "Paused")).toMatch(/Score +[4-7]\d .*Keys\/piece +2\.00/s);
  await terminal.quit("p qq");
  expect(home.saves().map(actionsOf)).toEqual([["wallLeft", "hardDrop", "wallRight", "hardDrop", "hardDrop"]]);
});

test("a game is saved as it goes, so it outlives SIGKILL", async () => {
  const home = new Home();
  const terminal = await home.open(["mines", "--board", home.board]);
  terminal.send("KL ");
  await eventually(() => home.saves().map(actionsOf)).toEqual([["open 0 4"]]);
  await terminal.stop();
  expect((await home.run(["resume"], { input: "5 5\n" })).stdout).toContain("You win");
});

test("SIGTERM in line mode saves at once", async () => {
  const home = new Home();
  const run = home.start(["mines", "--board", home.board]);
  run.send("1 5\n");
  await eventually(() => run.stdout).toContain("Opened");
  run.child.kill("SIGTERM");
  expect((await run.exited).signal).toBe("SIGTERM");
  expect(home.saves().map(actionsOf)).toEqual([["open 0 4"]]);
});

test("starting other games keeps an unfinished one, and they come back latest first", async () => {
  const home = new Home(SAVE);
  await home.play("1 1\n");
  await home.play("1 5\n");
  await home.run(["resume"], { input: "5 5\n" });
  await home.run(["resume"], { input: "5 5\n" });
  expect(home.history().map(({ outcome, practice }) => `${outcome} ${practice}`)).toEqual([
    "lost board",
    "won board",
    "won ",
  ]);
});

test("a game that was never begun is not saved", async () => {
  const home = new Home();
  await (await home.open(["mines"])).quit("hjklq");
  expect(home.saves()).toEqual([]);
});

test("undo in line mode makes the game practice, and it stays so when resumed", async () => {
  const home = new Home(SAVE);
  expect((await home.run(["resume"], { input: "undo\n" })).stdout).toContain("Took back a move");
  expect(headerOf(home.saves()[0]).practice).toEqual(["undo"]);
  expect((await home.run(["resume"], { input: "c 2 2\n5 5\n" })).stdout).toContain("Practice (undo): no record");
  expect((await home.json("stats")).mines.modes["5x5/4 first-safe"]).toMatchObject({ won: 1, best: null });
});

test("an unfinished game that is given up moves to the history", async () => {
  const home = new Home({ ...SAVE, "saves/other.replay": sample("save.v1.replay") });
  const terminal = await home.open([]);
  await choose(terminal, "Unfinished games", "give up");
  await terminal.quit("\x7fqq");
  expect(home.saves()).toHaveLength(1);
  expect(home.history()).toMatchObject([{ outcome: "unfinished", timeMs: 65_000 }]);
});
