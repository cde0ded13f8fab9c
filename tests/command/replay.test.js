import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { eventually, Home, jsonLines, sample, samplePath } from "../support/command.js";
import { BUTTON, boardOn, click, SMALL_CELLS } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";

/** Its moves come at 0:00, 0:04, 0:08 and 1:20. */
const MINES = samplePath("mines.v1.replay");
const AFTER = [
  "■■■■■/■■■■■/■■■■■/■■■■■/■■■■■",
  "■■■■■/■1■■■/■■■■■/■■■■■/■■■■■",
  "⚑■■■■/■1■■■/■■■■■/■■■■■/■■■■■",
  "⚑1.../11.../..122/..2■■/..2■■",
  "⚑1.../11.../..122/..2⚑⚑/..2⚑3",
];

/** The viewer, paused at the start. */
async function watch(file) {
  const home = new Home();
  const terminal = await home.open(["replay", file], SMALL_CELLS);
  await terminal.press(",0", "|| 0:00");
  return { home, terminal };
}

test("the viewer steps and seeks both ways", async () => {
  const { terminal } = await watch(MINES);
  const steps = [
    ["..", "0:04", 2],
    [".", "0:08", 3],
    [KEYS.left, "0:03", 1],
    [KEYS.right + KEYS.right, "0:13", 3],
    ["\x1b[6~", "1:13", 3],
    ["$", "1:20", 4],
    [",,", "0:04", 2],
    ["0", "0:00", 0],
  ];
  for (const [keys, clock, moves] of steps) {
    await terminal.press(keys, `|| ${clock}`);
    await eventually(() => boardOn(terminal)).toBe(AFTER[moves]);
  }
});

test("a click on the bar goes there", async () => {
  const { terminal } = await watch(MINES);
  const x = terminal.lines()[23].lastIndexOf("─") + 1;
  expect(await terminal.press(click(BUTTON.left, [x, 24]), "|| 1:20")).toContain("You win");
});

test("the speed goes down and up, and play stops at the end", async () => {
  const { home, terminal } = await watch(samplePath("tetris-modern.v1.replay"));
  await terminal.press("-", " 0.5×");
  await terminal.press("+++++", " 16×");
  await terminal.press(" ", "Complete!");
  expect(await terminal.waitFor("|| 0:11")).toMatch(/Score +882/);
  await terminal.quit();
  expect(home.list("")).toEqual(["board.txt", "settings.jsonl"]);
});

test("a Minesweeper game is taken over, as practice", async () => {
  const { home, terminal } = await watch(MINES);
  await terminal.press("$t", "The game is over here");
  await terminal.press(",tLJ ", "Practice (takeover)");
  await terminal.quit("qq");
  expect(home.history()).toMatchObject([{ outcome: "won", practice: ["takeover"] }]);
  expect((await home.json("stats")).mines).toMatchObject({ won: 1, modes: { "5x5/4 first-safe": { best: null } } });
});

test("a Tetris game is taken over paused", async () => {
  const { home, terminal } = await watch(samplePath("tetris-modern.v1.replay"));
  expect(await terminal.press("...t", "Paused")).toMatch(/Score +102 .*Keys\/piece +2\.67/s);
  await terminal.quit("p qq");
  expect(await home.json("replay", "last")).toMatchObject({ pieces: 4, practice: ["takeover"] });
});

test("a game that has just ended can be watched", async () => {
  const home = new Home();
  const terminal = await home.open(["mines", "--board", home.board], SMALL_CELLS);
  await terminal.press("KL J ", "You win");
  await terminal.press("w,0", "take over");
  await eventually(() => boardOn(terminal)).toBe(AFTER[0]);
});

test("--json runs the actions again, and believes no stored result", async () => {
  const input = sample("mines.v1.replay").replace("{", '{"outcome":"won","bbbv":99,').replace("open 4 4", "open 3 3");
  const { stdout } = await new Home().run(["replay", "-", "--json"], { input });
  expect(jsonLines(stdout)).toMatchObject([{ outcome: "lost", bbbv: 2 }]);
});

test("without a terminal the result is printed", async () => {
  expect((await new Home().run(["replay", MINES])).stdout).toMatch(
    /^Minesweeper, 5x5\/4 first-safe: won\nTime +1:20.000\n/,
  );
});

test("last is the latest game, finished or not", async () => {
  const home = new Home();
  for (const [input, outcome] of [
    ["1 1\n", "lost"],
    ["1 5\n", "unfinished"],
    ["1 5\n5 5\n", "won"],
  ]) {
    await home.play(input);
    expect((await home.json("replay", "last")).outcome).toBe(outcome);
  }
});

test.each([
  ["mines.v1.replay", "You win!"],
  ["tetris-modern.v1.replay", "Complete!"],
  ["tetris-mini.v1.replay", "Game over"],
])("%s is exported as an asciinema recording that ends on its result", async (name, verdict) => {
  const [header, ...events] = jsonLines((await new Home().run(["export", samplePath(name), "--to", "cast"])).stdout);
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  const times = events.map(([time]) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(new Set(events.map(([, kind]) => kind))).toEqual(new Set("o"));
  const player = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((resolve) => player.write(events.map(([, , text]) => text).join(""), resolve));
  const rows = Array.from({ length: 24 }, (_, y) => player.buffer.active.getLine(y).translateToString());
  expect(rows.join("\n")).toContain(verdict);
});
