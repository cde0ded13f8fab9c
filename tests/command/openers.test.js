import { expect, test } from "vitest";
import { bookOpener } from "../../src/tetris/openers/book.ts";
import { deal } from "../../src/tetris/openers/dealer.ts";
import { onSide } from "../../src/tetris/openers/variants.ts";
import { eventually, Home, jsonLines } from "../support/command.js";
import { fumenOf } from "../support/fumen.js";
import { gameOf, guidedKeys, TKI_FUMEN, TKI_PICTURE } from "../support/openers.js";
import { choose, select } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";
import { playOut, typed } from "../support/tetris-player.js";

const openersIn = async (home) => jsonLines((await home.run(["tetris", "openers", "--json"])).stdout);

test("DT Cannon's mirror is played with keys through its triple, and counts", async () => {
  const home = new Home({ "config.toml": "[tetris]\ndrop_guard = 0\n" });
  const keys = playOut(gameOf(deal(onSide(bookOpener("dt-cannon"), "mirror"), "a", "shape")), guidedKeys);
  const terminal = await home.open(["tetris", "--opener", "dt-cannon", "--side", "mirror", "--seed", "a"]);
  expect(terminal.text()).toMatch(/opener.*dt-cannon.*Step 0\/7/s);
  expect(await terminal.press(typed(keys), "Complete!")).toMatch(/A clean run.*/s);
  await terminal.press("r", /Pieces +0.*Step 1\/7/s);
  await terminal.quit();
  const { id, at, ...entry } = home.history()[0];
  expect(entry).toMatchObject({ mode: "opener dt-cannon", outcome: "won", practice: [], figures: { spins: 2 } });
  expect(await home.json("replay", home.path(`replays/${at.slice(0, 7)}/${id}.replay`))).toMatchObject({ lines: 5 });
  expect((await openersIn(home))[1]).toMatchObject({ name: "dt-cannon", step: 1, guide: "shape", learned: false });
});

test("an opener that was left is continued with its guide", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "opener", "--opener", "tki", "--seed", "a"]);
  await terminal.press("~z~z~z~. ", /Faults +1/);
  await terminal.quit();
  await (await home.open(["resume"])).press("p", "Step 0/7");
  expect(home.saveFiles()).toHaveLength(1);
});

test("the command adds, lists and removes an opener, and a backup carries it", async () => {
  const [home, other] = [new Home(), new Home()];
  expect(await home.run(["tetris", "openers", "add", "My TKI", "-"], { input: TKI_FUMEN })).toMatchObject({ code: 0 });
  expect((await home.run(["tetris", "openers"])).stdout).toMatch(
    /^My TKI +0\/7, whole shape +Your own: 7 pieces, 1 T-spin\.$/m,
  );
  await other.run(["import", "-"], { input: (await home.run(["backup", "-"])).stdout });
  expect((await openersIn(other)).at(-1)).toMatchObject({ name: "My TKI", own: true, rows: TKI_PICTURE });
  expect((await other.open(["tetris", "--opener", "my tki"])).text()).toContain("opener My TKI");
  expect((await home.run(["tetris", "openers", "remove", "my tki"])).stdout).toBe('Removed "My TKI".\n');
  expect(await openersIn(home)).toHaveLength(4);
});

test.each([
  [["openers", "add", "a", fumenOf({ rows: ["OOOOOO....", "OOOOOO...."] })], 1, "no bags can build this opener"],
  [["--opener", "mok"], 2, 'Did you mean "mko"?'],
  [["sprint", "--opener", "tki"], 2, "sprint does not take --opener"],
  [["drill", "--opener", "tki"], 2, "tspin-double"],
  [["sprint", "--side", "left"], 2, "--side"],
  [["opener", "--opener", "tki", "--lines", "4"], 2, "opener does not take --lines"],
  [["opener", "--lines", "4"], 2, "does not take --lines"],
  [["opener", "--fumen", TKI_FUMEN], 2, "openers add"],
])("tetris %j gets one message", async (args, code, message) => {
  const result = await new Home().run(["tetris", ...args]);
  expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr.trimEnd().split("\n")).toHaveLength(1);
});

test("the menu leads to the list, where a pasted fumen is added, played and removed", async () => {
  const home = new Home();
  const terminal = await home.open([]);
  await select(terminal, "Tetris ");
  for (let steps = 0; steps < 20 && !/‹ +openers/.test(terminal.text()); steps++) {
    const before = terminal.text();
    await terminal.press(KEYS.right, (text) => text !== before);
  }
  await terminal.press(KEYS.enter, "DT Cannon");
  await choose(terminal, "Add your own", "A name");
  await terminal.press("My TKI\r", "Paste its fumen");
  await terminal.press("hello\r", "this is not a fumen");
  await terminal.press(`\x1b[200~https://fumen.zui.jp/?${TKI_FUMEN}\x1b[201~\r`, /My TKI +0\/7/);
  await choose(terminal, "My TKI", "opener My TKI");
  await terminal.press("q", "Add your own");
  await terminal.press("\x7f", "again to remove");
  await terminal.press("\x7f", 'Removed "My TKI"');
  await eventually(() => jsonLines(home.read("training.jsonl")).map(({ type }) => type)).toEqual(["opener", "removal"]);
});
