import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sizeOf } from "../../src/mines/board.ts";
import { formatTathamId, parseTathamId } from "../../src/mines/formats/tatham.ts";
import { boardRows } from "../../src/mines/formats/text/board.ts";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "mines-tatham-ids.json"), "utf8"));

test.each(cases)("$id", ({ id, width, height, mines, start, rows }) => {
  const board = parseTathamId(id);
  expect({ ...sizeOf(board), start: board.start, rows: boardRows(board) }).toEqual({
    width,
    height,
    mines,
    start,
    rows,
  });
  expect(formatTathamId(board)).toBe(id);
});
