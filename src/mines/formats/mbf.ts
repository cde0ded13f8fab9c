// MBF and ABF boards: a size, then a list of mines. Three of the replay formats hold much the same list.
import { InputError } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { type Board, countMines } from "../board.ts";
import { type Cell, cellAt, contains, indexOf, nameOf } from "../grid.ts";
import { checkSize, type Size } from "../size.ts";
import { ByteReader } from "./bytes.ts";

export function boardWithMines(size: Size, nextMine: () => Cell): Board {
  const { width, height, mines } = checkSize(size);
  const layout = new Uint8Array(width * height);
  for (let count = 0; count < mines; count++) {
    const cell = nextMine();
    if (!contains(size, cell)) throw new InputError(`a mine at ${nameOf(cell)} is off the ${width}x${height} board`);
    const index = indexOf(size, cell);
    if (layout[index]) throw new InputError(`the mine at ${nameOf(cell)} is listed twice`);
    layout[index] = 1;
  }
  return { width, height, layout };
}

/** Width, height and count, then each mine's column and row, counted from `first`. */
export function readMineList(reader: ByteReader, first = 0): Board {
  return boardWithMines({ width: reader.u8(), height: reader.u8(), mines: reader.u16() }, () => {
    const column = reader.u8() - first;
    return [reader.u8() - first, column];
  });
}

/** Where a mine list at the very start of a file would end, if the bytes there can be one. */
export function mineListEnd(bytes: Uint8Array): number | undefined {
  const [width, height, high, low] = bytes;
  const mines = high * 0x100 + low;
  const end = 4 + 2 * mines;
  const isOnBoard = (value: number, index: number) => value < (index % 2 ? height : width);
  return mines < width * height && end <= bytes.length && bytes.subarray(4, end).every(isOnBoard) ? end : undefined;
}

export function isMbf(bytes: Uint8Array): boolean {
  return mineListEnd(bytes) === bytes.length;
}

export function parseMbf(bytes: Uint8Array): Board {
  const reader = new ByteReader(bytes);
  const board = readMineList(reader);
  if (reader.left > 0) throw new InputError(`the file goes on for ${plural(reader.left, "byte")} after its last mine`);
  return board;
}

/** The format has no room for a start cell. */
export function formatMbf(board: Board): Uint8Array {
  const { width, height, layout } = board;
  const mines = countMines(layout);
  const list = [...layout.keys()].flatMap((index) => (layout[index] ? cellAt(board, index).toReversed() : []));
  return Uint8Array.from([width, height, mines >> 8, mines & 0xff, ...list]);
}
