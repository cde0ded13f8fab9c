import { expect, test } from "vitest";
import { Home } from "../support/command.js";

const BULK = ["tetris", "autoplay", "--nodes", "500", "--pieces", "25", "--games", "3"];

test("a seed and a node budget give the same games on any number of workers", async () => {
  const home = new Home();
  const play = async (seed, workers) => {
    const { nodesPerSecond, seed: _, ...result } = await home.json(...BULK, "--seed", seed, "--workers", workers);
    expect(nodesPerSecond).toBeGreaterThan(0);
    return result;
  };
  const [one, two, other] = await Promise.all([play("a", "1"), play("a", "2"), play("b", "1")]);
  expect(one).toMatchObject({ games: 3, pieces: 75, toppedOut: 0 });
  expect(one.attackPerPiece).toBeCloseTo(one.attack / 75, 2);
  expect(two).toEqual(one);
  expect(other).not.toEqual(one);
});

test("dig plays to the end of --lines rows, and says how many pieces that took", async () => {
  const home = new Home();
  const args = ["tetris", "autoplay", "dig", "--lines", "25", "--nodes", "2000", "--seed", "a", "--games", "2"];
  const result = await home.json(...args, "--save", "games");
  expect(result).toMatchObject({ finished: 2, toppedOut: 0, piecesToFinish: result.pieces / 2 });
  expect(await home.json("replay", "games/game-0001.replay")).toMatchObject({ outcome: "won", dug: 25 });
  expect(await home.json(...args, "--pieces", "5")).toMatchObject({ finished: 0, piecesToFinish: null });
});

test("nes is played from --level until level 29, and its replay has the same score", async () => {
  const home = new Home();
  const result = await home.json(
    "tetris",
    "autoplay",
    "nes",
    "--level",
    "15",
    "--tap-hz",
    "20",
    "--seed",
    "a",
    "--save",
    "games",
  );
  expect(result.lines).toBeGreaterThanOrEqual(230);
  expect(result.lines).toBeLessThan(234);
  expect(result.meanCappedScore).toBe(Math.min(999_999, result.meanScore));
  expect(await home.json("replay", "games/game-0001.replay")).toMatchObject({ score: result.meanScore, level: 29 });
});

test.each([
  [["mini"], "no bot can play mini"],
  [["nes"], "at its one strength, so there is no --nodes"],
  [["dig", "--tap-hz", "20"], "--tap-hz is for nes"],
  [["dig", "--lines", "0"], "dig needs a goal above 0"],
  [["ultra", "--lines", "10"], "--lines"],
  [["versus", "--lines", "10"], "--lines is not for versus"],
  [["sprint", "--against", "rival"], "--against is for versus"],
  [["--level", "0"], "the bot's level is from 1"],
])("autoplay %j is refused", async (args, message) => {
  const run = await new Home().run([...BULK, ...args]);
  expect(run).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
