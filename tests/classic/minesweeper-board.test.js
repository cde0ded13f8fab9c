import { afterEach, expect, test, vi } from "vitest";
import { Board, Cell, TurnOperation, TurnResult } from "../../src/classic/minesweeper/index.ts";
import { randomStream } from "../../src/core/random.ts";

const { Expose, Flag, Unflag, Quit, Unknown } = TurnOperation;

function boardOf(text, turns = []) {
  const flags = [...text.replaceAll("/", "")].map((mark) => mark === "*");
  const board = new Board(text.split("/").length, flags);
  for (const turn of turns) board.onTurn(...turn);
  return board;
}

function rowsOf(board, mark) {
  const indexes = [...Array(board.size).keys()];
  return indexes.map((row) => indexes.map((column) => mark(board.getCell(row, column))).join("")).join("/");
}

const picture = (board) =>
  rowsOf(board, (cell) => (cell.exposed ? (cell.bomb ? "*" : cell.adjacentBombCount) : cell.flagged ? "F" : "#"));
const bombs = (board) => rowsOf(board, (cell) => (cell.bomb ? "*" : "."));

const LAYOUT = "..*./..../..*./....";

afterEach(() => vi.restoreAllMocks());

test("a cell has four settable values, and no position", () => {
  const cell = new Cell();
  expect({ ...cell }).toEqual({ exposed: false, flagged: false, bomb: false, adjacentBombCount: 0 });
  cell.bomb = true;
  expect(cell.bomb).toBe(true);
});

test("bomb flags go row by row, and getCell gives a copy or null", () => {
  const board = boardOf(LAYOUT);
  expect([board.size, board.bombCount, bombs(board)]).toEqual([4, 2, LAYOUT]);
  board.getCell(1, 2).exposed = true;
  expect(board.getCell(1, 2)).toStrictEqual(Object.assign(new Cell(), { adjacentBombCount: 2 }));
  expect([board.getCell(-1, 0), board.getCell(0, 4), board.getCell(0.5, 0)]).toEqual([null, null, null]);
});

test.each([
  [0, 0],
  [2.5, 1],
  [256, 1],
  [3, -1],
  [3, 9],
  [3, Number.NaN],
  [2, [true, false, false]],
  [1, [true]],
])("new Board(%j, %j) throws a RangeError", (size, given) => {
  expect(() => new Board(size, given)).toThrow(RangeError);
});

test.each([
  ["InvalidCellSelected", Expose, 4, 0],
  ["InvalidCellSelected", Unknown, 0, -1],
  ["UnknownError", Unknown, 0, 0],
  ["UnknownError", Quit, 0, 0],
  ["CellIsAlreadyExposed", Expose, 1, 1],
  ["CellIsAlreadyExposed", Flag, 1, 1],
  ["CellIsAlreadyFlagged", Flag, 0, 2],
  ["CellIsAlreadyFlagged", Expose, 0, 2],
  ["CellIsNotFlagged", Unflag, 0, 0],
  ["CellIsNotFlagged", Unflag, 1, 1],
])("%s answers %s at %i, %i, and nothing changes", (result, ...turn) => {
  const board = boardOf(LAYOUT);
  expect([board.onTurn(Expose, 1, 1), board.onTurn(Flag, 0, 2)]).toEqual(["CellExposed", "CellFlagged"]);
  expect(board.onTurn(...turn)).toBe(result);
  expect([TurnResult[result], picture(board)]).toEqual([result, "##F#/#2##/####/####"]);
});

test("flags count against the bombs, below zero if there are too many", () => {
  const board = boardOf(LAYOUT);
  for (const column of [0, 1, 2]) board.onTurn(Flag, 0, column);
  expect(board.getUnflaggedBombCountRemaining()).toBe(-1);
  expect([board.onTurn(Unflag, 0, 0), board.getUnflaggedBombCountRemaining()]).toEqual([TurnResult.CellUnflagged, 0]);
});

test("a blank cell opens its area and border, through flags", () => {
  const board = boardOf(LAYOUT, [[Flag, 1, 0]]);
  board.onTurn(Expose, 0, 0);
  expect([picture(board), board.getUnflaggedBombCountRemaining()]).toEqual(["01##/02##/01##/01##", 2]);
});

test("the first move can lose, which exposes that bomb alone and ends the game", () => {
  const board = boardOf(LAYOUT);
  expect([board.onTurn(Expose, 2, 2), board.onTurn(Expose, 0, 0)]).toEqual(["PlayerLoses", "UnknownError"]);
  expect(picture(board)).toBe("####/####/##*#/####");
});

test("a win exposes every cell, on the largest board too", () => {
  const board = boardOf("..*/.../...");
  expect([board.onTurn(Expose, 2, 0), picture(board)]).toEqual([TurnResult.PlayerWins, "01*/011/000"]);
  expect(board.onTurn(Flag, 0, 2)).toBe(TurnResult.UnknownError);
  expect(new Board(255, 0).onTurn(Expose, 0, 0)).toBe(TurnResult.PlayerWins);
});

test("initBoard starts again with the given bombs, whatever became of the caller's list", () => {
  const flags = [true, false, false, false];
  const board = new Board(2, flags);
  board.onTurn(Expose, 0, 0);
  flags.reverse();
  board.initBoard();
  expect([picture(board), bombs(board), board.onTurn(Expose, 1, 1)]).toEqual(["##/##", "*./..", "CellExposed"]);
});

test("initBoard places random bombs afresh, and the first cell is as likely as any", () => {
  const random = randomStream("board", "test");
  vi.spyOn(Math, "random").mockImplementation(() => random.below(2 ** 30) / 2 ** 30);
  const board = new Board(9, 10);
  let hits = 0;
  for (let game = 0; game < 3000; game++) {
    board.initBoard();
    hits += Number(board.getCell(0, 0).bomb);
  }
  expect(Math.abs(hits / 3000 - 10 / 81)).toBeLessThan(0.02);
  expect(bombs(board).match(/\*/g)).toHaveLength(10);
});
