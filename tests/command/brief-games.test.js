// Games that are left after a few moves.
import fs from "node:fs";
import { expect, test } from "vitest";
import { actionsOf, eventually, Home, sample } from "../support/command.js";

/** Makes every save a minute older, as if that long had passed. */
function wait(home) {
  for (const name of home.list("saves")) {
    const then = new Date(fs.statSync(home.path(`saves/${name}`)).mtimeMs - 60_000);
    fs.utimesSync(home.path(`saves/${name}`), then, then);
  }
}

test("only the latest stays to be resumed, and the others can be replayed from the history", async () => {
  const home = new Home({ "saves/long.replay": sample("save.v1.replay") });
  for (const column of [1, 2, 3, 4]) {
    wait(home);
    await home.play(`f 1 ${column}\n`);
  }
  expect(home.saves().map((save) => actionsOf(save).at(-1))).toEqual([
    "flag 0 3",
    actionsOf(sample("save.v1.replay")).at(-1),
  ]);
  const listed = (await home.run(["stats", "--games", "--json"])).stdout.trim().split("\n").map(JSON.parse);
  expect(listed.map(({ outcome, file }) => `${outcome} ${actionsOf(fs.readFileSync(file, "utf8"))}`)).toEqual(
    [2, 1, 0].map((column) => `unfinished flag 0 ${column}`),
  );
});

test("a game of many moves, today's daily and the latest of the other game all stay", async () => {
  const home = new Home();
  await (await home.open(["tetris"])).quit(" q");
  await home.play("f 1 1\nu 1 1\n".repeat(6));
  await home.run(["mines", "--daily"], { input: "f 1 1\n" });
  wait(home);
  await home.play("f 1 1\n");
  expect([home.saves().length, home.history()]).toEqual([4, []]);
});

test("a pile that was there already goes when the menu opens, and the last game stays the last", async () => {
  const home = new Home();
  await home.play("f 1 1\n");
  for (const copy of "abcde") home.write(`saves/${copy}.replay`, home.saves()[0]);
  wait(home);
  await home.play("1 1\n");
  const terminal = home.launch([]);
  await eventually(() => home.saves().length).toBe(1);
  expect(await terminal.waitFor("5 earlier games of a few moves went to the history")).not.toContain(
    "Unfinished games",
  );
  expect(await home.json("replay", "last")).toMatchObject({ outcome: "lost" });
});
