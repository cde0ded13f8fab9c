// The files in samples/ are frozen. If one stops giving its result, so do the files that players have kept.
import { expect, test } from "vitest";
import { Home, sample, samplePath } from "../support/command.js";

const RESULTS = {
  "mines.v1.replay": {
    ...{
      game: "mines",
      mode: "5x5/4 first-safe",
      outcome: "won",
      timeMs: 80_000,
      practice: [],
      bbbv: 2,
      solvedBbbv: 2,
    },
    ...{ bbbvPerSecond: 0.025, efficiency: 0.5, leftClicks: 2, rightClicks: 1, chords: 1 },
  },
  "save.v1.replay": { game: "mines", outcome: "unfinished", timeMs: 65_000, bbbv: 2, solvedBbbv: 1 },
  "save.v2.replay": { outcome: "unfinished", timeMs: 1505, practice: ["board", "undo"], rightClicks: 1, chords: 1 },
  "tetris-modern.v1.replay": {
    ...{ game: "tetris", mode: "marathon 4", outcome: "won", timeMs: 11_602 },
    ...{ score: 882, lines: 4, level: 1, pieces: 14, keys: 54 },
  },
  "tetris-mini.v1.replay": { game: "tetris", mode: "mini", outcome: "lost", timeMs: 10_272, lines: 2, pieces: 12 },
  "tetris-nes.v1.replay": { mode: "nes from 5", outcome: "lost", timeMs: 32_347, score: 1579, lines: 5, pieces: 28 },
  "tetris-sprint.v1.replay": {
    ...{ mode: "sprint 8", outcome: "won", timeMs: 9578, score: 1998, pieces: 29, keys: 84, faults: 0 },
    ...{ split1: 1951, split2: 4781, split3: 8856, split4: 9578 },
  },
  "tetris-dig.v1.replay": { mode: "dig", outcome: "won", timeMs: 70_384, dug: 10, lines: 128, pieces: 301 },
  "tetris-drill.v1.replay": { mode: "drill tspin-triple", outcome: "won", timeMs: 2324, score: 1928, spins: 1 },
  "mines-fair.v1.replay": { mode: "8x8/16 fair first-safe", outcome: "won", timeMs: 12_600, bbbv: 25, leftClicks: 29 },
};

test.each(Object.entries(RESULTS))("%s gives its result", async (name, result) => {
  expect(await new Home().json("replay", samplePath(name))).toMatchObject(result);
});

test("the save is resumed and won", async () => {
  const home = new Home({ "saves/sample.replay": sample("save.v1.replay") });
  expect((await home.run(["resume"], { input: "5 5\n" })).stdout).toContain("You win");
  expect(home.history()).toMatchObject([{ outcome: "won", timeMs: 65_000, practice: [] }]);
});

test.each([
  ["as it was written", (text) => text],
  ["as Notepad saves it", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
])("the save with a torn end, %s, is played on and opens again", async (_, saved) => {
  const home = new Home({ "saves/sample.replay": saved(sample("save.v2.replay")) });
  await home.run(["resume"], { input: "f 4 4\n" });
  expect((await home.run(["resume"], { input: "5 5\n" })).stdout).toContain("You win");
  expect(await home.lastActions()).toEqual(["open 1 1", "flag 0 0", "chord 1 1", "flag 3 3", "open 4 4"]);
});

test("continuing a save only adds to it", async () => {
  const home = new Home({ "saves/sample.replay": sample("save.v2.replay") });
  await home.run(["resume"], { input: "f 4 4\nundo\n" });
  expect(home.read("saves/sample.replay").startsWith(`${sample("save.v2.replay")}\n{`)).toBe(true);
});

test("the history gives its statistics", async () => {
  const { mines, tetris } = await new Home({ "history.jsonl": sample("history.v1.jsonl") }).json("stats");
  expect(mines).toMatchObject({ played: 5, won: 4, lost: 1 });
  expect(mines.modes["5x5/4"]).toMatchObject({
    streak: 1,
    longestStreak: 2,
    best: { result: 80_000, at: "2025-03-02T12:05:00.000Z", id: "20250302-120000-mines-sample" },
    recent: [95_000, 80_000, 88_000],
  });
  expect(tetris).toMatchObject({ played: 1, modes: { "marathon 4": { best: { result: 882 } } } });
});

const WRITTEN = {
  theme: "paper",
  "mines.size": "12x10/15",
  "mines.question_marks": true,
  "tetris.das": 120,
  "tetris.arr": 0,
  "keys.tetris.hold": ["v", "leftshift"],
};

test("config.toml gives its values", async () => {
  const home = new Home({ "config.toml": sample("config.v1.toml") });
  expect((await home.json("config")).values).toMatchObject(WRITTEN);
});

test("the changes made on screen stand over it, but for one that it has since overruled and one that was reset", async () => {
  const home = new Home({ "config.toml": sample("config.v1.toml"), "settings.jsonl": sample("settings.v1.jsonl") });
  const changed = { theme: "ascii", "keys.mines.flag": ["f", "b"], "tetris.level": 1 };
  expect((await home.json("config")).values).toMatchObject({ ...WRITTEN, ...changed });
});
