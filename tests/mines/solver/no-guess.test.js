import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { minesKind } from "../../../src/app/games/mines.ts";
import { randomStream } from "../../../src/core/random.ts";
import { boardOf } from "../../../src/mines/deal.ts";
import { indexOf } from "../../../src/mines/grid.ts";
import {
  actionsFor,
  hintFor,
  InputError,
  mines,
  Playthrough,
  parseSize,
  playBoard,
  seededBoard,
} from "../../../src/mines/index.ts";
import { randomLayout, sparedCells } from "../../../src/mines/layout.ts";
import { noGuessLayout } from "../../../src/mines/solver/dealing/no-guess.ts";
import { finishes, numberAt } from "../../support/mines-logic.js";
import { seeds } from "../../support/mines-positions.js";

const setupOf = (size, seed, level) => ({ ...parseSize(size), seed, firstClick: "open", noGuess: true, level });
const LEVELS = ["easy", "medium", "hard"];

test.each(["beginner", "intermediate", "expert", "30x16/130", "30x16/170", "9x9/35", "1x30/3"])(
  "logic alone finishes no-guess boards of %s, from an opening",
  (size) => {
    for (const seed of seeds(5)) {
      const board = seededBoard(setupOf(size, seed));
      expect(board.layout.filter(Boolean)).toHaveLength(parseSize(size).mines);
      expect(numberAt(board, board.layout, indexOf(board, board.start))).toBe(0);
      expect(finishes(board, "hard"), seed).toBe(true);
    }
  },
);

test.each(["beginner", "expert", "30x16/130", "30x16/170"].flatMap((size) => LEVELS.map((level) => [size, level])))(
  "a board of %s at level %s needs that reasoning, and no harder",
  (size, level) => {
    for (const seed of seeds(2)) {
      const board = seededBoard(setupOf(size, seed, level));
      expect(LEVELS.find((tried) => finishes(board, tried))).toBe(level);
    }
  },
);

test.each(["beginner", "intermediate", "expert"])(
  "%s is unbiased: the first uniform layout that needs no guess",
  (name) => {
    const size = parseSize(name);
    for (const seed of seeds(3)) {
      const random = randomStream(seed, "mines");
      const draw = () => randomLayout(size, random, sparedCells(size, "open", indexOf(size, [4, 4])));
      let layout = draw();
      while (!finishes({ ...size, layout, start: [4, 4] }, "hard")) layout = draw();
      expect(noGuessLayout(size, indexOf(size, [4, 4]), randomStream(seed, "mines"))).toEqual(layout);
    }
  },
);

test("mending never loses or gains a mine", () => {
  const counts = seeds(300).map((seed) => seededBoard(setupOf("9x9/35", seed)).layout.filter(Boolean).length);
  expect([...new Set(counts)]).toEqual([35]);
});

test("30x16/250 is a proven board or a plain failure", () => {
  let verdict;
  try {
    verdict = finishes(seededBoard(setupOf("30x16/250", "dense")), "hard");
  } catch (error) {
    verdict = error instanceof InputError && error.message.startsWith("no no-guess board of 30x16/250 was found");
  }
  expect(verdict).toBe(true);
});

test("2x2/1 always needs a guess, and is refused", () => {
  expect(() => seededBoard(setupOf("2x2/1", "a"))).toThrow("no no-guess board of 2x2/1 was found");
});

test("over 200 boards of 51x50/500, no row or column is short of mines", () => {
  const [rows, columns] = [Array(50).fill(0), Array(51).fill(0)];
  for (const seed of seeds(200)) {
    seededBoard(setupOf("51x50/500", seed)).layout.forEach((mine, cell) => {
      rows[Math.floor(cell / 51)] += mine;
      columns[cell % 51] += mine;
    });
  }
  // An even spread would give each about 2,000.
  expect(Math.min(...rows, ...columns)).toBeGreaterThan(1500);
});

test("an unseeded game is proven from its first click, which two retries keep as the start", () => {
  const game = new Playthrough(mines, setupOf("intermediate", "click"));
  for (const action of actionsFor(game.state, { type: "open", cell: [15, 3] })) game.act(0, action);
  const retried = minesKind.retry(minesKind.retry(game));
  expect(mines.view(retried.state).start).toEqual([15, 3]);
  expect(retried.state.ground.layout).toEqual(game.state.ground.layout);
  expect(finishes(boardOf(retried), "hard")).toBe(true);
});

/** The mines of a 9x9 game ID of Tatham's Mines, in which each half of the bitmap is masked by a hash of the other. */
function unmasked(hex) {
  const bytes = Buffer.from(`${hex}0`, "hex");
  const mask = (half, key) => {
    const stream = createHash("sha1").update(key).update("0").digest();
    for (const at of half.keys()) half[at] ^= stream[at];
  };
  mask(bytes.subarray(5), bytes.subarray(0, 5));
  bytes[10] &= 0x80;
  mask(bytes.subarray(0, 5), bytes.subarray(5));
  return Uint8Array.from({ length: 81 }, (_, cell) => (bytes[cell >> 3] >> (7 - (cell & 7))) & 1);
}

test("hints finish a board that was taken for a forced guess, each with its reason", () => {
  const game = playBoard({ width: 9, height: 9, layout: unmasked("00b7d48a3e0231c419200") });
  expect(game.setup.mines).toBe(35);
  game.act(0, { type: "open", cell: [4, 4] });
  while (game.outcome === "unfinished") {
    const hint = hintFor(mines.view(game.state));
    expect(hint).toMatchObject({ kind: "safe", reasoning: expect.any(String) });
    game.act(0, { type: "open", cell: hint.cell });
  }
  expect(game.outcome).toBe("won");
});
