import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sizeOf } from "../../src/mines/board.ts";
import { formatBoardUrl, parseBoardUrl } from "../../src/mines/formats/board-url.ts";
import { measure, parseBoard } from "../../src/mines/index.ts";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "mines-boards.json"), "utf8"));

test.each(cases)("$id", ({ rows, width, height, mines, bbbv, openings, islands }) => {
  const board = parseBoard(rows.join("\n"));
  expect(sizeOf(board)).toEqual({ width, height, mines });
  expect(measure(board)).toMatchObject({ bbbv, openings, islands });
});

const links = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "mines-zini.json"), "utf8"));

test.each(links.filter(({ link }) => link))("the link of $id", ({ id, link }) => {
  const board = parseBoard(cases.find((other) => other.id === id).rows.join("\n"));
  expect([parseBoardUrl(link), formatBoardUrl(board).split("?")[1]]).toEqual([board, link]);
});
