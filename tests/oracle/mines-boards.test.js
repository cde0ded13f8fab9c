import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sizeOf } from "../../src/mines/board.ts";
import { measure, parseBoard } from "../../src/mines/index.ts";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "mines-boards.json"), "utf8"));

test.each(cases)("$id", ({ rows, width, height, mines, bbbv, openings, islands }) => {
  const board = parseBoard(rows.join("\n"));
  expect(sizeOf(board)).toEqual({ width, height, mines });
  expect(measure(board)).toMatchObject({ bbbv, openings, islands });
});
