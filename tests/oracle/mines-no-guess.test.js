import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sizeOf } from "../../src/mines/board.ts";
import { indexOf } from "../../src/mines/grid.ts";
import { parseBoard } from "../../src/mines/index.ts";
import { Sweeper } from "../../src/mines/solver/logic/sweeper.ts";
import { finishes } from "../support/mines-logic.js";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "mines-no-guess.json"), "utf8"));

test.each(cases)("$id", ({ rows, start, noGuess }) => {
  const board = parseBoard(rows.join("\n"));
  const sweeper = new Sweeper(sizeOf(board), board.layout);
  sweeper.open(indexOf(board, start));
  expect(sweeper.sweep()).toBe(noGuess);
  // The other tests take this one's word on the boards that we make.
  expect(finishes({ ...board, start }, "hard")).toBe(noGuess);
});
