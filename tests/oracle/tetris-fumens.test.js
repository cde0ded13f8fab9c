import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseFumen } from "../../src/tetris/fumen/read.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "tetris-fumens.json"), "utf8"));

const ours = ({ rows, comment, piece, locks }) => [
  rows,
  comment,
  piece?.shape.name,
  piece && cellsOf(piece).sort(),
  locks,
];
const theirs = ({ rows, comment, operation, flags }) => [
  rows,
  comment,
  operation?.type,
  operation?.cells.toSorted(),
  flags.lock,
];

test.each(cases)("$id", ({ fumen, pages, first, last = first }) => {
  const read = parseFumen(fumen);
  expect(read).toHaveLength(pages);
  expect([read[0], read.at(-1)].map(ours)).toEqual([first, last].map(theirs));
});
