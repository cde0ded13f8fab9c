// Reads a position sixteen cells at a time, in AssemblyScript. The build compiles it to WebAssembly; see ../reader.ts.

const VECTOR: i32 = 16;
const MOST_CELLS: i32 = 65536;
/** More than a row, so that the cells above the first row and below the last can be loaded, and are 0. */
const MARGIN: i32 = 288;

/** A byte for each cell: what it shows, and all ones if it has a neighbour to its left, and to its right. */
export const cells: usize = memory.data(MOST_CELLS, 16);
export const hasLeft: usize = memory.data(MOST_CELLS, 16);
export const hasRight: usize = memory.data(MOST_CELLS, 16);
/** The four arrays of a `Knowledge`, one after another; and its clues, in 16 bits each. */
export const knowledge: usize = memory.data(4 * MOST_CELLS, 16);
export const clues: usize = memory.data(2 * MOST_CELLS, 16);
/** In 32 bits each: how many cells are hidden, and how many of those have been settled as mines. */
export const totals: usize = memory.data(8, 16);

/** Sets of cells, as a byte of 1 for each member. */
const hiddenSet: usize = memory.data(MOST_CELLS + 2 * MARGIN, 16) + MARGIN;
const fullSet: usize = memory.data(MOST_CELLS + 2 * MARGIN, 16) + MARGIN;
const mineSet: usize = memory.data(MOST_CELLS + 2 * MARGIN, 16) + MARGIN;

function column(at: usize, width: i32): v128 {
  return i8x16.add(i8x16.add(v128.load(at - width), v128.load(at)), v128.load(at + width));
}

/** How many neighbours of each of these cells are in a set. */
function around(set: usize, cell: i32, width: i32): v128 {
  const left = v128.and(column(set + cell - 1, width), v128.load(hasLeft + cell));
  const right = v128.and(column(set + cell + 1, width), v128.load(hasRight + cell));
  return i8x16.add(i8x16.add(left, right), i8x16.add(v128.load(set + cell - width), v128.load(set + cell + width)));
}

/**
 * `room` is the cells, rounded up to whole vectors with bytes of -1. With `marksMines`, a number that needs all its
 * hidden neighbours has them settled. Returns how many clues there are.
 */
export function read(width: i32, room: i32, marksMines: bool): i32 {
  const none = i8x16.splat(0);
  const one = i8x16.splat(1);
  const mayMark = i8x16.splat(i8(marksMines));
  let count = 0;
  let unknown = 0;
  let mines = 0;
  for (let cell = 0; cell < room; cell += VECTOR) {
    const isHidden = i8x16.gt_s(v128.load(cells + cell), i8x16.splat(8));
    v128.store(hiddenSet + cell, v128.and(isHidden, one));
    v128.store(knowledge + room + cell, v128.or(v128.load(cells + cell), isHidden));
    unknown += popcnt(i8x16.bitmask(isHidden));
  }
  for (let cell = 0; cell < room; cell += VECTOR) {
    const hidden = around(hiddenSet, cell, width);
    v128.store(knowledge + 2 * room + cell, hidden);
    v128.store(fullSet + cell, v128.and(i8x16.eq(hidden, v128.load(cells + cell)), mayMark));
  }
  for (let cell = 0; cell < room; cell += VECTOR) {
    const hidden = v128.load(hiddenSet + cell);
    const mine = i8x16.min_u(around(fullSet, cell, width), hidden);
    v128.store(mineSet + cell, mine);
    // 0 is unknown, 1 safe and 2 a mine.
    v128.store(knowledge + cell, i8x16.add(i8x16.sub(one, hidden), i8x16.add(mine, mine)));
    mines += popcnt(i8x16.bitmask(i8x16.eq(mine, one)));
  }
  for (let cell = 0; cell < room; cell += VECTOR) {
    const number = v128.load(knowledge + room + cell);
    const found = around(mineSet, cell, width);
    const left = i8x16.sub(v128.load(knowledge + 2 * room + cell), found);
    v128.store(knowledge + 2 * room + cell, left);
    v128.store(knowledge + 3 * room + cell, found);
    const isSpent = v128.and(i8x16.eq(left, none), i8x16.eq(number, found));
    for (let live = ~i8x16.bitmask(v128.or(isSpent, number)) & 0xffff; live !== 0; live &= live - 1)
      store<u16>(clues + 2 * count++, cell + ctz(live));
  }
  store<i32>(totals, unknown);
  store<i32>(totals, mines, 4);
  return count;
}
