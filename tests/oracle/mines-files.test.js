import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { sizeOf } from "../../src/mines/board.ts";
import { boardOf } from "../../src/mines/deal.ts";
import { parseMinesFile } from "../../src/mines/formats/any-file.ts";
import { formatMbf } from "../../src/mines/formats/mbf.ts";
import { formatRawvf } from "../../src/mines/formats/replays/rawvf-writer.ts";
import { boardRows } from "../../src/mines/formats/text/board.ts";
import { formatMineFile } from "../../src/mines/formats/text/position.ts";
import { withTotal } from "../../src/mines/formats/text/sketch.ts";
import { mines } from "../../src/mines/game.ts";
import { measure } from "../../src/mines/metrics.ts";
import { elapsed } from "../../src/mines/state.ts";

const folder = join(process.env.MINOFIELD_ORACLE, "mines-files");
const cases = JSON.parse(readFileSync(`${folder}.json`, "utf8"));
const replays = cases.filter(({ outcome }) => outcome);
const bytesOf = (file) => readFileSync(join(folder, file));
// No name is given, so that every format is told by its content.
const gameIn = (bytes) => Playthrough.from(mines, parseMinesFile(bytes).replay);
const resultOf = ({ state }) => ({ outcome: state.outcome, timeMs: elapsed(state), ...state.clicks });

test.each(cases)("the board of $file", ({ file, rows, width, height, mines: count, bbbv, openings }) => {
  const content = parseMinesFile(bytesOf(file));
  const board = content.board ?? boardOf(gameIn(bytesOf(file)));
  expect(content.format).toBe(file.split(".")[1]);
  expect(boardRows(board)).toEqual(rows);
  expect({ ...sizeOf(board), ...measure(board) }).toMatchObject({ width, height, mines: count, bbbv, openings });
  expect(boardRows(parseMinesFile(formatMbf(board)).board)).toEqual(rows);
});

test.each(replays)("the game in $file", ({ file, outcome, timeMs, left, right, double }) => {
  const game = gameIn(bytesOf(file));
  expect(resultOf(game)).toEqual({ outcome, timeMs, left, right, chord: double });
  const again = gameIn(Buffer.from(formatRawvf(game, boardOf(game))));
  expect(resultOf(again)).toEqual(resultOf(game));
  expect(again.state.cells).toEqual(game.state.cells);
});

// A RAWVF file that states neither its time nor its result cannot show that its end is missing.
const canShowLoss = ({ file }) => !file.endsWith(".rawvf") || /^(Time|Status):/m.test(bytesOf(file));

test.each(replays.filter(canShowLoss))("$file, cut off, is refused or gives the same game", ({ file }) => {
  const bytes = bytesOf(file);
  const whole = resultOf(gameIn(bytes));
  const spread = Array.from({ length: 60 }, (_, step) => Math.floor((bytes.length * step) / 60));
  for (const length of [...spread, ...[1, 2, 9, 30, 124, 200].map((lost) => bytes.length - lost)]) {
    let content;
    try {
      content = parseMinesFile(bytes.subarray(0, length), file);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      continue;
    }
    expect(resultOf(Playthrough.from(mines, content.replay)), `${length} bytes`).toEqual(whole);
  }
});

test.each(readdirSync(folder).filter((file) => file.endsWith(".mine")))("%s is written back as it was", (file) => {
  const { format, sketch } = parseMinesFile(bytesOf(file));
  expect(format).toBe("mine");
  expect(formatMineFile(withTotal(sketch)).trim()).toBe(String(bytesOf(file)).trim());
});
