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

test("two copies that resume one game each keep their own moves", async () => {
  const home = new Home({ "saves/sample.replay": SAVE });
  const runs = [];
  for (const move of ["f 4 4\n", "f 4 5\n"]) {
    const run = home.start(["resume"]);
    run.send(move);
    await eventually(() => run.stdout).toContain("Flagged");
    runs.push(run);
  }
  for (const run of runs) run.child.stdin.end();
  await Promise.all(runs.map((run) => run.exited));
  expect(lastMoves(home)).toEqual(expect.arrayContaining(["flag 3 3", "flag 3 4"]));
});

test.each([
  ["continuing", `${KEYS.enter}qqq`],
  ["giving up", "\x7fqq"],
])("%s a game from an old list does not undo what another copy has played since", async (_, keys) => {
  const home = new Home({ "saves/older.replay": SAVE });
  const player = home.start(["mines", "--board", home.board]);
  player.send("1 5\n");
  await eventually(() => lastMoves(home)).toContain("open 0 4");
  const browser = await home.open([]);
  await choose(browser, "Unfinished games", "give up");
  player.child.stdin.end("f 1 1\n");
  await player.exited;
  await browser.quit(keys);
  expect(lastMoves(home)).toContain("flag 0 0");
});
