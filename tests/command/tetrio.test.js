import { expect, test } from "vitest";
import { Home, linesOf } from "../support/command.js";
import { ttr, ttrm } from "../support/tetrio.js";

const MATCH = ttrm({ winners: [0, 1] });
const TEXT = JSON.stringify(MATCH);
const ADA = ["--round", "1", "--player", "ada"];
const { stats } = MATCH.replay.rounds[0][0].replay.results;

const DAMAGED = structuredClone(MATCH);
DAMAGED.replay.rounds[1][0].replay.results.stats.piecesplaced++;

test("a game of a match is exported, run and reviewed", async () => {
  const home = new Home({ "a.ttrm": TEXT });
  home.write("own.replay", (await home.run(["export", "a.ttrm", ...ADA, "--to", "replay"])).stdout);
  const totals = { mode: "tetrio league", outcome: "won", pieces: stats.piecesplaced, attack: stats.garbage.attack };
  expect(await home.json("replay", "own.replay")).toMatchObject(totals);
  expect((await home.json("review", "a.ttrm", ...ADA)).placements).toHaveLength(stats.piecesplaced);
  expect((await home.run(["export", "a.ttrm", ...ADA, "--to", "fumen"])).stdout).toMatch(/^v115@/);
  expect((await home.run(["review", "a.ttrm"])).stderr).toContain('give --player "ada" or "bob"');
});

test.each([
  ["indented, with CRLF and another name", "a.json", JSON.stringify(MATCH, null, 2).replaceAll("\n", "\r\n")],
  ["in UTF-16", "A.TTRM", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  [
    "with a link in a name",
    "a.txt",
    TEXT.replace('"users":[]', '"users":["http://localhost/#/replay/1.abcdefghijklmnop"]'),
  ],
])("a file that is %s is the same match", async (_, name, content) => {
  expect(await new Home({ [name]: content }).json("replay", name, ...ADA)).toMatchObject({
    pieces: stats.piecesplaced,
  });
});

test("an import adds each game once, under its player, and only your own give insights", async () => {
  const home = new Home({ "in/a.ttrm": TEXT, "in/b.ttr": JSON.stringify(ttr()) });
  expect((await home.run(["import", "in"])).stdout).toMatch(
    /^Added 5 games\. The matches have games of ada and bob\. .*own_names/,
  );
  expect(await home.json("import", "in")).toMatchObject({ added: 0, duplicates: 5, failed: [] });
  const entries = home.history().map(({ player, program, at }) => `${player} ${program} ${at.slice(0, 10)}`);
  expect(entries.sort()).toEqual([
    ...Array(3).fill("ada TETR.IO 2026-03-01"),
    ...Array(2).fill("bob TETR.IO 2026-03-01"),
  ]);
  home.write("config.toml", 'own_names = "bob"');
  expect((await home.json("insights", "tetris")).analysed).toBe(2);
  const puzzles = linesOf((await home.run(["puzzles", "tetris", "--json"])).stdout).map((line) => JSON.parse(line));
  expect(puzzles.filter(({ own }) => own).length).toBeGreaterThan(0);
});

test("a game that does not agree is named by every command, and the others are kept", async () => {
  const home = new Home({ "a.ttrm": JSON.stringify(DAMAGED) });
  const problem = expect.stringMatching(/ound 2 of "?ada"? .*does not agree with its stored totals/);
  expect(await home.run(["replay", "a.ttrm"])).toMatchObject({ code: 0, stderr: problem });
  const refused = await home.run(["export", "a.ttrm", "--round", "2", "--player", "ada", "--to", "replay"]);
  expect(refused).toMatchObject({ code: 1, stdout: "", stderr: problem });
  const imported = await home.run(["import", "a.ttrm", "--json"]);
  expect([imported.code, JSON.parse(imported.stdout)]).toMatchObject([1, { added: 3, failed: [{ reason: problem }] }]);
});

test("a match is watched side by side, and one of its games reviewed", async () => {
  const home = new Home({ "a.ttrm": TEXT });
  const terminal = await home.open(["replay", home.path("a.ttrm")]);
  await terminal.waitFor("ada [0 : 0] bob · round 1 of 2");
  await terminal.press("v", "TETR.IO match, 2 rounds");
  await terminal.press("\r", "lines of attack");
});

test("a round is watched side by side, and your own game is the one that is meant", async () => {
  const home = new Home({ "a.ttrm": TEXT, "config.toml": 'own_names = "bob"' });
  const terminal = await home.open(["replay", home.path("a.ttrm"), "--round", "2"]);
  await terminal.waitFor("bob [0 : 1] ada · round 2 of 2");
  expect(await home.json("replay", "a.ttrm", "--round", "1")).toMatchObject({ outcome: "lost" });
});

test("league rules are chosen for a game against the bot, which keeps them", async () => {
  const home = new Home();
  const terminal = await home.open(["tetris", "versus", "--rules", "league"], { settings: { "tetris.dcd": 17 } });
  await terminal.waitFor("Surge");
  await expect.poll(() => home.saveFiles().join(""), { timeout: 20_000 }).toMatch(/"dcd":17\},"ruleset":"league"/);
});
