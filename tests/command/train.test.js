import fs from "node:fs";
import { expect, test } from "vitest";
import { THEMES } from "../../src/mines/pattern.ts";
import { eventually, Home, jsonLines, linesOf, sample, samplePath } from "../support/command.js";
import { backupOf, simulatedHistory } from "../support/simulated-player.js";
import { KEYS } from "../support/terminal.js";

const NOTES = sample("training.v1.jsonl");
const SLOW = backupOf(
  simulatedHistory("slow", 60, (game) => ({ slow: { reduction: 5 }, flags: game % 2 === 0 }), { everyDays: 4 }),
);

async function puzzlesOf(home) {
  const { code, stdout, stderr } = await home.run(["puzzles", "mines", "--json"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return jsonLines(stdout);
}

async function slowPlayer() {
  const home = new Home({ "slow.backup": SLOW });
  await home.json("import", "slow.backup");
  return home;
}

/** A real click on the first place where some text stands. */
function click(terminal, text) {
  const row = terminal.lines().findIndex((line) => line.includes(text));
  const place = `${terminal.lines()[row].indexOf(text) + 1};${row + 1}`;
  terminal.send(`\x1b[<0;${place}M\x1b[<0;${place}m`);
}

test("a new player has generated puzzles of every theme, and a mistake becomes one of their own", async () => {
  const home = new Home({ "column.txt": "...\n..*\n...\n" });
  const generated = await puzzlesOf(home);
  expect([new Set(generated.map(({ theme }) => theme)), generated.some(({ own }) => own)]).toEqual([
    new Set(THEMES),
    false,
  ]);
  await home.run(["mines", "--board", "column.txt"], { input: "1 1\n2 3\n" });
  const [own, ...rest] = await puzzlesOf(home);
  expect(own).toMatchObject({
    own: true,
    goal: "safe",
    theme: "1-1",
    mines: 1,
    rows: ["01#", "01#", "01#"],
    answers: [
      [0, 2],
      [2, 2],
    ],
  });
  expect(rest).toEqual(generated);
});

test("insights name a weakness with its evidence and its command, and need no replay once the games are analysed", async () => {
  const home = await slowPlayer();
  const insights = await home.json("insights", "mines");
  expect(insights).toMatchObject({
    analysed: 60,
    needed: 0,
    findings: [{ theme: "reduction", reason: "slow" }, {}, {}],
  });
  fs.rmSync(home.path("replays"), { recursive: true });
  expect(await home.json("insights")).toEqual(insights);
  const { stdout } = await home.run(["insights"]);
  expect(stdout).toMatch(/^Time, with flags .*[▁-█].* to .*\nTime, without flags /m);
  expect(stdout).toMatch(/Reductions: slow {2}\(minofield train mines --theme reduction\)\n {3}Takes you \d/);
  expect(Math.max(...linesOf(stdout).map(({ length }) => length))).toBeLessThan(80);
});

test("with too few games, insights say so", async () => {
  expect(await new Home().run(["insights"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Too few games.*10 more\.\n$/),
  });
});

test("on screen, a finding's digit or a click on it starts its drill", async () => {
  const terminal = await (await slowPlayer()).open(["insights"]);
  await terminal.waitFor("1  Reductions: slow");
  await terminal.press("\x1b[F", "Each pattern");
  await terminal.press("1", "Reductions: 1 of 10");
  await terminal.press("q", "Most worth practising");
  click(terminal, "Takes you");
  await terminal.waitFor("Reductions: 1 of 10");
  expect((await terminal.quit("qq")).exitCode).toBe(0);
});

test("a first launch offers the course, which is played with keys and clicks, and then the menu has Train", async () => {
  const home = new Home();
  const terminal = await home.open([], { settings: { "mines.zoom": 1 } });
  await terminal.waitFor("New to Minesweeper?");
  click(terminal, "Learn Minesweeper");
  await terminal.waitFor("Lesson 1 of 12: The goal");
  await terminal.press("?", "A number counts the mines");
  await terminal.press("xh ", "Not there: 2,2 is a mine");
  await terminal.press("j h llll l ", "That is a win");
  click(terminal, "n next");
  await terminal.waitFor("Lesson 2 of 12: Flags");
  await terminal.press("q", /► Train/);
  expect(await terminal.press(KEYS.enter, "Today's training")).toMatch(/Course +1 of 12 lessons/);
});

test("the offer can be skipped for good", async () => {
  const home = new Home();
  const terminal = await home.open([]);
  await terminal.waitFor("New to Minesweeper?");
  await terminal.press("jjjjjjjjj", "backspace skip");
  expect(await terminal.press("\x7f", /► Train/)).not.toContain("New to");
  expect(jsonLines(home.read("training.jsonl"))).toMatchObject([{ version: 1, type: "skip" }]);
});

test("training of version 1 opens whole, and an answer outlasts a kill that comes straight after it", async () => {
  const home = new Home({ "training.jsonl": NOTES });
  const hub = await home.open([]);
  click(hub, "Train");
  expect(await hub.waitFor("Today's training")).toMatch(
    /1 due.*1 of 12 lessons.*best 17.*numbers +1 of the last 1 right/s,
  );
  const terminal = await home.open(["train"]);
  await terminal.waitFor("one before, another way round");
  await terminal.press("k0 ", "Right: 1,1 is safe");
  await eventually(() => linesOf(home.read("training.jsonl")).length).toBe(8);
  await terminal.stop();
  expect(Date.parse((await puzzlesOf(home))[0].due)).toBeGreaterThan(Date.now());
});

test("a torn line, a damaged puzzle and a newer line are named and skipped, and an unknown kind of note is kept", async () => {
  const later = '{"version":1,"game":"mines","at":"2026-12-02T10:00:00.000Z","type":"medal","colour":"gold"}\n';
  const damaged = linesOf(NOTES)[2].replace('"01#",', '"01",').replace("-2", "-3");
  const home = new Home({
    "training.jsonl": `\ufeff${NOTES.replaceAll("\n", "\r\n")}${later}${damaged}\n{"version":2}\n{"vers`,
  });
  const { code, stdout, stderr } = await home.run(["puzzles", "mines"]);
  expect([code, linesOf(stdout).filter((line) => line.includes("from a game")).length]).toEqual([0, 1]);
  expect(linesOf(stderr).map((line) => /line \d+/.exec(line)[0])).toEqual(["line 9", "line 10", "line 11"]);
  await home.run(["backup", "all.backup"]);
  const other = new Home();
  await other.json("import", home.path("all.backup"));
  expect(other.read("training.jsonl")).toContain(NOTES + later);
});

test("a backup of version 2 brings training, once, and two players' progress adds up", async () => {
  const home = new Home({ "training.jsonl": `${linesOf(NOTES)[5].replace("17", "9")}\n${linesOf(NOTES)[1]}\n` });
  expect((await home.run(["import", samplePath("backup.v2.backup")])).stdout).toMatch(
    /^Added 1 game, 7 settings and your training\./,
  );
  expect(await home.json("import", samplePath("backup.v2.backup"))).toEqual({
    added: 0,
    duplicates: 1,
    settings: 0,
    failed: [],
  });
  expect(linesOf(home.read("training.jsonl"))).toHaveLength(7);
});

test("imported games are analysed as they come in", async () => {
  const home = new Home();
  await home.json("import", samplePath("faults/wrong-flag.replay"));
  expect(jsonLines(home.read("cache/analyses.jsonl"))).toMatchObject([
    { id: home.history()[0].id, digest: { loss: "wrongFlag" } },
  ]);
});

test.each([
  [["train"], 1, /training needs a full-screen terminal/],
  [["train", "--theme", "1-2-2"], 2, /1-2-2-1|1-2-1/],
  [["train", "--rush", "--course"], 2, /cannot be used with/],
  [["puzzles", "chess"], 2, /mines/],
])("%j gets one clear message", async (args, code, message) => {
  const run = await new Home().run(args);
  expect([run.code, linesOf(run.stderr)]).toEqual([code, [expect.stringMatching(message)]]);
});
