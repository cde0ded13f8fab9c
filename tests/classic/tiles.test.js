import { describe, expect, test } from "vitest";
import { GameBoard, Tile } from "../../src/classic/tiles/index.ts";

/** A board drawn as text, that reads `typed` and keeps what it prints. */
function boardOf(text, typed = []) {
  const rows = text.split("/");
  const printed = [];
  const options = { input: async () => typed.shift(), output: (line) => printed.push(line) };
  const board = new GameBoard(rows.length, rows[0].length, text.split("*").length - 1, options);
  board.createBoard();
  for (const tile of board.gameBoard.flat()) if (rows[tile.row][tile.col] === "*") tile.value = "*";
  board.fillBoard();
  return { board, printed };
}

const rowsOf = (board, mark) => board.gameBoard.map((row) => row.map(mark).join("")).join("/");
const picture = (board) => rowsOf(board, (tile) => tile.display());
const values = (board) => rowsOf(board, (tile) => tile.value);
const mineCount = (board) => values(board).split("*").length - 1;

test.each([
  [undefined, " ", false, true],
  ["3", "3", false, false],
  ["*", "*", true, false],
])("a tile of %j shows # until it is flipped", (value, shown, isMine, isEmpty) => {
  const tile = new Tile(1, 2, value);
  expect([tile.row, tile.col, tile.isFlipped, tile.display()]).toEqual([1, 2, false, "#"]);
  tile.flip();
  tile.flip();
  expect([tile.isFlipped, tile.display(), tile.isMine(), tile.isEmpty()]).toEqual([true, shown, isMine, isEmpty]);
});

test("a new board is mined, numbered and hidden, and its seed decides the mines", () => {
  const [board, same, other] = [7, "7", 8].map((seed) => new GameBoard(3, 5, 4, { seed }));
  expect([board.numRows, board.numCols, board.numMines, mineCount(board)]).toEqual([3, 5, 4, 4]);
  expect(picture(board)).toBe("#####/#####/#####");
  expect(values(board)).toBe(values(boardOf(values(same)).board));
  expect(values(board)).not.toBe(values(other));
  expect(() => new GameBoard(2, 2, 4)).toThrow(RangeError);
});

test("placeMine always finds a free tile, and placeMines adds only those that are missing", () => {
  const board = new GameBoard(3, 3, 4, { seed: 1 });
  board.createBoard();
  const counts = ["placeMine", "placeMines", "placeMines", ...Array(5).fill("placeMine")].map((method) => {
    board[method]();
    return mineCount(board);
  });
  expect(counts).toEqual([1, 4, 4, 5, 6, 7, 8, 9]);
  expect(() => board.placeMine()).toThrow(RangeError);
});

test("fillBoard counts the mines that touch each tile", () => {
  expect(values(boardOf("***../*.*../***..").board)).toBe("***2 /*8*3 /***2 ");
});

test("clearEmptyCells opens an area from its tile, even one flipped already, and never a mine", () => {
  const { board } = boardOf("...*./...../...*.");
  board.clearEmptyCells(0, 3);
  board.clearEmptyCells(1, 4);
  expect(picture(board)).toBe("#####/####2/#####");
  board.gameBoard[0][0].flip();
  board.clearEmptyCells(0, 0);
  expect(picture(board)).toBe("  1##/  2#2/  1##");
  expect(() => board.clearEmptyCells(3, 0)).toThrow(RangeError);
});

test("hasWon and hasLost read the tiles that a caller flips", () => {
  const { board } = boardOf(".*.");
  const after = (col) => {
    board.gameBoard[0][col].flip();
    return { won: board.hasWon(), lost: board.hasLost() };
  };
  expect([0, 2, 1].map(after)).toEqual([
    { won: false, lost: false },
    { won: true, lost: false },
    { won: false, lost: true },
  ]);
});

describe("gameLoop", () => {
  test("takes row and column from 1, and ends with the winning board", async () => {
    const { board, printed } = boardOf("..*/...", ["1 1", " 2,3 ", "1 3"]);
    await board.gameLoop();
    expect(printed.slice(0, 2)).toEqual(["    1 2 3\n1 | # # # |\n2 | # # # |", "Row and column?"]);
    expect(printed.slice(4)).toEqual(["    1 2 3\n1 |   1 # |\n2 |   1 1 |", "You win!"]);
  });

  test("shows every mine after a loss", async () => {
    const { board, printed } = boardOf("*.*", ["1 1"]);
    await board.gameLoop();
    expect(printed.slice(-2)).toEqual(["    1 2 3\n1 | * # * |", "You lose."]);
  });

  test("answers bad lines, and stops quietly at the end of input", async () => {
    const { board, printed } = boardOf("*..*", ["", "0 1", "1 5", "one two", "1 2", "1 2"]);
    await board.gameLoop();
    expect(printed.filter((line) => line.endsWith("."))).toEqual([
      ...Array(4).fill("Type a row from 1 to 1 and a column from 1 to 4."),
      "That tile is already flipped.",
    ]);
    expect([picture(board), printed.at(-1)]).toEqual(["#1##", "Row and column?"]);
  });
});
