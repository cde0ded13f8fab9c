import { expect, test } from "vitest";
import { actionsOf, eventually, Home, sample } from "../support/command.js";
import { choose } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";

const SAVE = sample("save.v1.replay");

test("twenty games that finish at once all reach the history", async () => {
  const home = new Home();
  const runs = Array.from({ length: 20 }, () => home.start(["mines", "--board", home.board]));
  for (const run of runs) run.send("1 5\n");
  for (const run of runs) await eventually(() => run.stdout).toContain("Opened");
  for (const run of runs) run.send("5 5\n");
  for (const run of runs) expect(await run.exited).toMatchObject({ code: 0, stderr: "" });
  expect((await home.json("stats")).mines).toMatchObject({ played: 20, won: 20 });
  for (const { id, at } of home.history()) {
    expect(actionsOf(home.read(`replays/${at.slice(0, 7)}/${id}.replay`))).toEqual(["open 0 4", "open 4 4"]);
  }
  expect(home.saves()).toEqual([]);
});

const lastMoves = (home) => home.saves().map((save) => actionsOf(save).at(-1));

test("one window plays a game at a time, so three that resume it give one result", async () => {
  const home = new Home({ "saves/sample.replay": SAVE });
  const runs = Array.from({ length: 3 }, () => home.start(["resume"]));
  for (const run of runs) await eventually(() => run.stdout + run.stderr).toMatch(/Your move|another window/);
  for (const run of runs) run.child.stdin.end("5 5\n");
  const codes = (await Promise.all(runs.map((run) => run.exited))).map(({ code }) => code);
  expect(codes.sort()).toEqual([0, 1, 1]);
  expect(home.history()).toMatchObject([{ id: "sample", outcome: "won" }]);
});

test("a window that is stopped keeps its game, and one that is killed lets it go at once", async () => {
  const home = new Home({ "saves/sample.replay": SAVE });
  const first = home.start(["resume"]);
  first.send("f 4 4\n");
  await eventually(() => lastMoves(home)).toEqual(["flag 3 3"]);
  first.child.kill("SIGSTOP");
  expect(await home.run(["resume"])).toMatchObject({ code: 1, stderr: expect.stringContaining("another window") });
  first.child.kill("SIGKILL");
  await first.exited;
  expect((await home.run(["resume"], { input: "5 5\n" })).stdout).toContain("You win");
  expect(await home.lastActions()).toEqual([...actionsOf(SAVE), "flag 3 3", "open 4 4"]);
});

test("with the latest game open elsewhere, resume says so and takes the one before", async () => {
  const home = new Home({ "saves/older.replay": SAVE });
  home.start(["mines", "--board", home.board]).send("1 5\n");
  await eventually(() => lastMoves(home)).toContain("open 0 4");
  const { stdout, stderr } = await home.run(["resume"], { input: "5 5\n" });
  expect([stdout, stderr]).toEqual([expect.stringContaining("1:05"), expect.stringContaining("an earlier one")]);
});

test.each([
  ["continuing", `${KEYS.enter}qqq`],
  ["giving up", "\x7fqq"],
])("%s a game from an old list keeps what another window has played since", async (_, keys) => {
  const home = new Home({ "saves/older.replay": SAVE });
  const player = home.start(["mines", "--board", home.board]);
  player.send("1 5\n");
  await eventually(() => lastMoves(home)).toContain("open 0 4");
  const browser = await home.open([]);
  await choose(browser, "Unfinished games", "give up");
  await browser.press(keys[0], "open in another window");
  player.child.stdin.end("f 1 1\n");
  await player.exited;
  await browser.quit(keys);
  expect(await home.lastActions()).toEqual(["open 0 4", "flag 0 0"]);
});
