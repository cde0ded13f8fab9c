import fc from "fast-check";
import { expect, test } from "vitest";
import { randomStream } from "../../../src/core/random.ts";
import { Playthrough } from "../../../src/core/record/playthrough.ts";
import { boardOf, playBoard } from "../../../src/mines/deal.ts";
import { parseMinesFile } from "../../../src/mines/formats/any-file.ts";
import { formatMbf } from "../../../src/mines/formats/mbf.ts";
import { firstPosition } from "../../../src/mines/formats/positions.ts";
import { formatRawvf } from "../../../src/mines/formats/replays/rawvf-writer.ts";
import { formatTathamId, parseTathamId } from "../../../src/mines/formats/tatham.ts";
import { boardRows, formatBoard, parseBoard } from "../../../src/mines/formats/text/board.ts";
import { formatMineFile } from "../../../src/mines/formats/text/position.ts";
import { mines } from "../../../src/mines/game.ts";
import { cellAt } from "../../../src/mines/grid.ts";
import { randomLayout } from "../../../src/mines/layout.ts";
import { Mark } from "../../../src/mines/position.ts";
import { gameIn, ROWS, resultOf } from "./samples.js";

const side = fc.oneof(fc.integer({ min: 3, max: 20 }), fc.constantFrom(17, 42, 77, 255));
const anyBoard = fc
  .tuple(side, side, fc.nat(), fc.nat(), fc.boolean())
  .map(([width, height, count, seed, hasStart]) => {
    const [size, first] = [{ width, height, mines: count % (width * height) }, seed % (width * height)];
    const layout = randomLayout(size, randomStream(String(seed), "test"), [first]);
    return { width, height, layout, ...(hasStart && { start: cellAt(size, first) }) };
  });
const read = (content) => parseMinesFile(Buffer.from(content));
const plain = ({ layout, ...rest }) => ({ ...rest, layout: layout.join("") });

test.each([
  ["mbf", formatMbf, false],
  ["tatham", formatTathamId, true],
  ["board", formatBoard, true],
])("any board comes back from %s", (format, write, keepsStart) => {
  const roundTrip = fc.property(anyBoard, (board) => {
    const file = read(write(board));
    expect(file.format).toBe(format);
    expect(plain(file.board)).toEqual(plain(keepsStart ? board : { ...board, start: undefined }));
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 60 });
});

test("any position comes back from .mine", () => {
  const roundTrip = fc.property(anyBoard.map(firstPosition), (position) => {
    const { format, sketch } = read(formatMineFile(position));
    expect({ format, ...sketch, cells: sketch.cells.join() }).toEqual({
      format: "mine",
      ...position,
      cells: position.cells.join(),
    });
  });
  fc.assert(roundTrip, { seed: 2, numRuns: 30 });
});

const BOARD = parseBoard(ROWS.join("\n"));
const anyClick = fc.record({
  wait: fc.nat(900),
  type: fc.constantFrom("open", "flag", "flag", "unflag", "question", "chord"),
  // Often the same few cells, so that every change from one mark to another comes up.
  cell: fc.oneof(
    fc.constantFrom([0, 0], [4, 5]),
    fc.tuple(fc.integer({ min: -2, max: 6 }), fc.integer({ min: -2, max: 7 })),
  ),
});

test("any game comes back from RAWVF with its result, time, clicks and flags", () => {
  const shown = ({ state }) => state.cells.map((cell) => (cell === Mark.question ? Mark.hidden : cell));
  const roundTrip = fc.property(fc.array(anyClick, { maxLength: 60, size: "max" }), fc.nat(900), (clicks, rest) => {
    const game = playBoard(BOARD);
    for (const { wait, ...click } of clicks) game.act(game.time + wait, click);
    game.advance(game.time + rest);
    const again = gameIn(formatRawvf(game, boardOf(game)));
    expect(resultOf(again)).toEqual(resultOf(game));
    expect(shown(again)).toEqual(shown(game));
  });
  fc.assert(roundTrip, { seed: 3, numRuns: 500 });
});

test("RAWVF marks a game with help as not ranked, and refuses other rules", () => {
  const game = playBoard(BOARD);
  expect(formatRawvf(game, BOARD, "A\nMode: cheat")).toMatch(/^Player: A\?Mode: cheat$.*^Mode: Classic$/ms);
  game.practice.add("hint");
  expect(formatRawvf(game, BOARD)).toContain("Mode: UPK");
  const other = new Playthrough(mines, { ...game.setup, floodThroughFlags: true });
  expect(() => formatRawvf(other, BOARD)).toThrow("spread through flags");
});

test("a game's start and its RAWVF come from the rules that it was played under", () => {
  const topRowIsDead = {
    ...mines,
    step: (state, time, action) => mines.step(state, time, action?.cell?.[0] === 0 ? undefined : action),
  };
  const game = new Playthrough(topRowIsDead, playBoard(BOARD).setup);
  game.act(0, { type: "lay", layout: BOARD.layout });
  for (const move of ["flag 0 5", "open 0 3", "open 1 2"]) game.act(0, mines.parseAction(move));
  expect(boardOf(game).start).toEqual([1, 2]);
  expect(formatRawvf(game, BOARD)).toMatch(/^Events:\n0\.000 rc 7 6 /m);
});

test.each([
  ["6x5:80000308", undefined],
  ["6x5n4a:2,1,u80000308", [1, 2]],
  ["6X5:2,1,U80000308", [1, 2]],
  ['"6x5:2,1,80000308"', [1, 2]],
  ["Game ID: 6x5:80000308", undefined],
  ["https://example.org/mines.html#6x5:2,1,u80000308", [1, 2]],
])("the ID %s is read", (id, start) => {
  expect([boardRows(read(id).board), read(id).board.start]).toEqual([ROWS, start]);
});

test("a square ID needs only its width, and may have an odd number of digits", () => {
  expect(boardRows(parseTathamId("3:818"))).toEqual(["*..", "...", ".**"]);
});

test.each([
  ["a seed and no layout", "9x9n10#123456789012345"],
  ["a seed and no layout", "9x9:r10,u,0123abcd"],
  ["a 6x5 layout has 8 digits, but this one has 7", "6x5:8000030"],
  ['found "z"', "6x5:8000030z"],
  ["not a safe cell", "6x5:0,0,80000308"],
  ["not a safe cell", "6x5:6,0,80000308"],
  ["1 to 255", "99999x99999:00"],
  ["needs a safe cell", "2x2:f"],
  ["line 1 has a game ID too", "6x5:u80000308\n6x5:u80000308"],
])("an ID is refused: %s", (message, id) => {
  expect(() => read(id)).toThrow(message);
});

test("no ID is written that Tatham's Mines would refuse", () => {
  expect(() => formatTathamId(parseBoard("*...\n...."))).toThrow("under 9 cells");
});
