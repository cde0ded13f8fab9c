import { expect, test } from "vitest";
import { freshSeed, randomStream, resumeRandom, shuffle } from "../../src/core/random.ts";
import { formatBoard } from "../../src/mines/formats/text/board.ts";
import { seededBoard } from "../../src/mines/solver/dealing/dealer.ts";
import { scene } from "../support/tetris.js";

const draws = (random, count = 6) => Array.from({ length: count }, () => random.below(1000)).join(" ");

// Replays hold a seed, not their pieces. If one of these values changes, so does every stored Tetris game.
test("the streams never change", () => {
  expect(draws(randomStream("golden", "pieces"))).toBe("953 875 477 607 352 294");
  expect(draws(randomStream("golden", "mines"))).toBe("331 796 847 9 570 903");
  expect(draws(randomStream("", "start"))).toBe("509 209 337 635 395 913");
  expect(draws(randomStream("種💣", "pieces"))).toBe("283 645 395 412 379 284");
});

test("a seed's pieces never change", () => {
  const dealt = (mode, script) =>
    scene({ mode, seed: "golden" })
      .play(script)
      .locks.map(({ piece }) => piece.shape.name)
      .join("");
  const spread = "wallLeft hardDrop hardDrop wallRight hardDrop ";
  expect(dealt("marathon", spread.repeat(5))).toBe("SZJOTILITSOJZLT");
  expect(dealt("mini", "600000")).toBe("OTOTS");
});

test("a seed's board never changes", () => {
  const board = seededBoard({ width: 9, height: 4, mines: 8, seed: "golden", firstClick: "open" });
  expect(formatBoard(board)).toBe("Start at row 4, column 9\n...*.....\n.*.......\n.*..**...\n..*.**...\n");
});

test("a stream resumes from its state, also by way of JSON, and leaves that state alone", () => {
  const random = randomStream("a", "pieces");
  draws(random);
  const saved = JSON.parse(JSON.stringify(random.state()));
  const rest = draws(random);
  expect([draws(resumeRandom(saved)), draws(resumeRandom(saved))]).toEqual([rest, rest]);
});

test("neighbouring seeds shuffle into every order equally often", () => {
  const counts = new Map();
  for (let seed = 0; seed < 12_000; seed++) {
    const items = [..."abcd"];
    shuffle(items, randomStream(String(seed), "pieces"));
    counts.set(items.join(""), (counts.get(items.join("")) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(49.7);
});

test("fresh seeds are ten easily typed characters, and differ", () => {
  const seeds = Array.from({ length: 100 }, freshSeed);
  expect(new Set(seeds).size).toBe(100);
  for (const seed of seeds) expect(seed).toMatch(/^[a-z0-9]{10}$/);
});
