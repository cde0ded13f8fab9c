// What docs/bot-authors.md offers, with its sample bot.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Home, linesOf } from "../support/command.js";
import { BIN } from "../support/terminal.js";

const script = (path) => `"${process.execPath}" "${fileURLToPath(new URL(path, import.meta.url))}"`;
const SAMPLE = script("../../examples/protocol-bot.js");
const mock = (manner) => `${script("../support/bots/mock.js")} ${manner} mock.log`;
const QUICK = ["--think-ms", "0", "--seed", "bench"];

test("the sample bot plays, and its games are saved as replays", async () => {
  const home = new Home();
  const totals = await home.json("tetris", "autoplay", "--bot", SAMPLE, ...QUICK, "--pieces", "100", "--save", "a/b");
  expect(totals).toMatchObject({ pieces: 100, toppedOut: 0 });
  expect(totals.lines).toBeGreaterThan(30);
  expect(await home.json("replay", "a/b/game-0001.replay")).toMatchObject({ pieces: 100, lines: totals.lines });
});

test("a trace has every message and the bot's standard error, which can also be shown alone", async () => {
  const home = new Home();
  const args = [
    "tetris",
    "autoplay",
    "--bot",
    SAMPLE,
    "--against",
    "level:4",
    "--rules",
    "league",
    "--games",
    "1",
    ...QUICK,
  ];
  const { stderr } = await home.run([...args, "--trace", "trace.txt", "--bot-stderr"]);
  const lines = linesOf(home.read("trace.txt")).map((line) => /^ +\d+\.\d{3} 1A ([<>!]) (.*)$/.exec(line).slice(1));
  const kinds = lines.map(([way, text]) => way + (way === "!" ? text : JSON.parse(text).type));
  expect(kinds.slice(0, 8)).toEqual([
    "<info",
    ">rules",
    "<ready",
    ">start",
    ">suggest",
    "<suggestion",
    ">play",
    ">new_piece",
  ]);
  expect(kinds).toEqual(expect.arrayContaining([">stop", "!starting afresh", ">quit"]));
  expect(JSON.parse(lines[1][1]).ruleset).toBe("league");
  expect(new Set(linesOf(stderr))).toEqual(new Set(["1A ! starting afresh"]));
});

test.each([
  ["floats", "it has nothing to rest on"],
  ["swaps", "it is not to hand"],
  ["boasts", 'its spin there is "none", not "full"'],
])("the illegal move of a bot that %s is drawn on its board, with the reason", async (manner, reason) => {
  const { code, stderr } = await new Home().run([
    "tetris",
    "autoplay",
    "--bot",
    mock(manner),
    "--games",
    "1",
    ...QUICK,
  ]);
  expect([code, stderr.match(/\[\]|></g).length]).toEqual([1, 4]);
  expect(stderr).toMatch(/ 0 1 2 3 4 5 6 7 8 9\nhold empty, queue( [IOTLJSZ]){6}\nminofield: Mock forfeits/);
  expect(stderr).toContain(reason);
});

test("a game that a bot forfeits alone is saved too, and can be played again", async () => {
  const home = new Home();
  const { stderr } = await home.run(["tetris", "autoplay", "--bot", mock("floats"), "--save", "games", ...QUICK]);
  expect([stderr.endsWith("That was game 1 of --seed bench\n"), home.list("games")]).toEqual([
    true,
    ["game-0001.replay"],
  ]);
});

test("a match stops when it is clear, at the same game on any number of cores, and saves the games that count", async () => {
  const home = new Home();
  const args = ["tetris", "autoplay", "--bot", "level:4", "--against", "level:1", "--until-clear", "--seed", "clear"];
  const result = await home.json(...args, "--workers", "2", "--save", "games");
  expect(result).toMatchObject({ games: 8, wins: 8, clear: true, players: ["level 4", "level 1"] });
  expect(await home.json(...args, "--workers", "1")).toEqual(result);
  expect(home.list("games")).toHaveLength(8);
  expect(await home.json("replay", "games/game-0008.replay")).toMatchObject({ outcome: "won" });
  expect(await home.json(...args, "--games", "3")).toMatchObject({ games: 3, clear: false });
});

test("a tournament rates its bots", async () => {
  const args = ["tetris", "tournament", "level:1", "level:4", SAMPLE, "--games", "2", "--rules", "league", ...QUICK];
  const { ratings, pairings } = await new Home().json(...args);
  expect(ratings.map(({ name }) => name).at(0)).toBe("level 4");
  expect(ratings.every(({ rating, interval: [low, high] }) => low < rating && rating < high)).toBe(true);
  expect(pairings.map(({ wins, losses, draws }) => wins + losses + draws)).toEqual([2, 2, 2]);
  expect((await new Home().run(args)).stdout).toMatch(
    /^ +rating +95% interval +B +[AC] +[AC]\nB level 4 +\+\d+ +[-+]\d+ to \+\d+ +2-0 +2-0\n/,
  );
});

test("our own bot takes the league rules through the protocol, and refuses others", async () => {
  const home = new Home();
  const ours = `"${process.execPath}" "${BIN}" tetris bot`;
  const args = [
    "tetris",
    "autoplay",
    "--bot",
    ours,
    "--against",
    "level:3",
    "--rules",
    "league",
    "--pieces",
    "80",
    "--trace",
    "t",
  ];
  expect(await home.json(...args, "--think-ms", "2")).toMatchObject({ forfeits: 0 });
  expect(home.read("t")).toMatch(/< .*"type":"[IOLJSZ]".*"spin":"mini"/);
  const { stdout } = await home.run(["tetris", "bot"], { input: '{"type":"rules","ruleset":"other"}\n' });
  expect(JSON.parse(linesOf(stdout)[1])).toEqual({ type: "error", reason: "unsupported_rules" });
});

test.each([
  [["tournament", "level:1"], "2 to 16 bots"],
  [["tournament", "level:1", "level:7"], '"level:7" is no bot of ours'],
  [["autoplay", "--bot", ""], "command is empty"],
  [["autoplay", "zen", "--rules", "league"], "--rules is for versus"],
  [["sprint", "--rules", "league"], "for versus"],
  [["versus", "--trace", "t"], "--trace is for --bot"],
])("tetris %j is bad usage", async (args, message) => {
  expect(await new Home().run(["tetris", ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
