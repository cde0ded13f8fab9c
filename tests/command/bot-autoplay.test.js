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

test.each([
  [["nes"], "no bot can play nes"],
  [["sprint", "--against", "rival"], "--against is for versus"],
  [["--level", "0"], "the bot's level is from 1"],
])("autoplay %j is refused", async (args, message) => {
  const run = await new Home().run([...BULK, ...args]);
  expect(run).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
