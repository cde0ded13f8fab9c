import { freshSeed, type Random, randomStream } from "../../core/random.ts";
import { flood, numbersOf } from "../../mines/board.ts";
import { numberedGrid } from "../../mines/formats/picture.ts";
import { type Cell, contains, type Grid, indexOf } from "../../mines/grid.ts";
import { randomLayout } from "../../mines/layout.ts";
import { checkedSize } from "../checked-size.ts";
import { type LineInput, standardInput } from "./standard-input.ts";
import { EMPTY, MINE, Tile } from "./tile.ts";

export interface GameBoardOptions {
  /** Gives the next line, or `null` or `undefined` at the end of input. The default is standard input. */
  readonly input?: LineInput;
  /** Takes text of one or more lines. The default is `console.log`. */
  readonly output?: (text: string) => void;
  readonly seed?: string | number;
}

/** Minesweeper whose tiles are its whole state. The constructor creates, mines and fills the board. */
export class GameBoard {
  gameBoard: Tile[][] = [];
  readonly numRows: number;
  readonly numCols: number;
  readonly numMines: number;
  readonly #grid: Grid;
  readonly #random: Random;
  readonly #input: LineInput | undefined;
  readonly #output: (text: string) => void;

  constructor(numRows: number, numCols: number, numMines: number, options: GameBoardOptions = {}) {
    this.#grid = checkedSize({ width: numCols, height: numRows, mines: numMines });
    this.numRows = numRows;
    this.numCols = numCols;
    this.numMines = numMines;
    this.#random = randomStream(String(options.seed ?? freshSeed()), "mines");
    this.#input = options.input;
    this.#output = options.output ?? ((text) => console.log(text));
    this.createBoard();
    this.placeMines();
    this.fillBoard();
  }

  /** Replaces every tile with an empty, unflipped one. */
  createBoard(): void {
    const newRow = (row: number) => Array.from({ length: this.numCols }, (_, col) => new Tile(row, col));
    this.gameBoard = Array.from({ length: this.numRows }, (_, row) => newRow(row));
  }

  /** Adds one mine, on a tile that has none. */
  placeMine(): void {
    this.#addMines(1);
  }

  /** Adds mines until there are `numMines`. */
  placeMines(): void {
    this.#addMines(Math.max(0, this.numMines - this.gameBoard.flat().filter((tile) => tile.isMine()).length));
  }

  /** Gives each safe tile the number of mines that touch it. */
  fillBoard(): void {
    const tiles = this.gameBoard.flat();
    const layout = Uint8Array.from(tiles, (tile) => Number(tile.isMine()));
    numbersOf(this.#grid, layout).forEach((count, index) => {
      if (!layout[index]) tiles[index].value = count ? String(count) : EMPTY;
    });
  }

  /** Flips a safe tile and, if it is empty, the area around it. Counted from 0. */
  clearEmptyCells(row: number, col: number): void {
    if (!contains(this.#grid, [row, col])) throw new RangeError(`there is no tile at row ${row}, column ${col}`);
    const tiles = this.gameBoard.flat();
    const numbers = tiles.map((tile) => Number(!tile.isEmpty()));
    // The caller may have flipped tiles already, so the area is tracked apart from them.
    const reached = new Set<number>();
    flood(this.#grid, numbers, indexOf(this.#grid, [row, col]), (index) => {
      if (reached.has(index) || tiles[index].isMine()) return false;
      reached.add(index);
      tiles[index].flip();
      return true;
    });
  }

  revealMines(): void {
    for (const tile of this.gameBoard.flat()) if (tile.isMine()) tile.flip();
  }

  hasLost(): boolean {
    return this.gameBoard.some((row) => row.some((tile) => tile.isMine() && tile.isFlipped));
  }

  hasWon(): boolean {
    return this.gameBoard.every((row) => row.every((tile) => tile.isMine() !== tile.isFlipped));
  }

  lostGame(): void {
    this.revealMines();
    this.displayBoard();
    this.#output("You lose.");
  }

  wonGame(): void {
    this.displayBoard();
    this.#output("You win!");
  }

  displayBoard(): void {
    this.#output(numberedGrid({ ...this.#grid, top: 0, left: 0 }, (row, col) => this.gameBoard[row][col].display()));
  }

  /** Asks for `row col`, counted from 1, until the game or the input ends. */
  async gameLoop(): Promise<void> {
    const source = this.#input ? { read: this.#input, close() {} } : await standardInput();
    try {
      while (!this.hasLost() && !this.hasWon()) {
        this.displayBoard();
        this.#output("Row and column?");
        const line = await source.read();
        if (line === null || line === undefined) return;
        this.#guess(line);
      }
    } finally {
      source.close();
    }
    if (this.hasLost()) this.lostGame();
    else this.wonGame();
  }

  #guess(line: string): void {
    const [, row, col] = /^\s*(\d+)[\s,]+(\d+)\s*$/.exec(line) ?? [];
    const cell: Cell = [Number(row) - 1, Number(col) - 1];
    const tile = contains(this.#grid, cell) ? this.gameBoard[cell[0]][cell[1]] : undefined;
    if (!tile) this.#output(`Type a row from 1 to ${this.numRows} and a column from 1 to ${this.numCols}.`);
    else if (tile.isFlipped) this.#output("That tile is already flipped.");
    else if (tile.isMine()) tile.flip();
    else this.clearEmptyCells(...cell);
  }

  #addMines(count: number): void {
    const tiles = this.gameBoard.flat();
    const taken = [...tiles.keys()].filter((index) => tiles[index].isMine());
    if (taken.length + count > tiles.length) throw new RangeError("every tile already holds a mine");
    randomLayout({ ...this.#grid, mines: count }, this.#random, taken).forEach((mine, index) => {
      if (mine) tiles[index].value = MINE;
    });
  }
}
