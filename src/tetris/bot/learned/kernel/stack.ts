// Measures a stack, in AssemblyScript. A stack is the address of a 16-bit mask for each row, from the floor up.

export const WIDTH: i32 = 10;
export const FULL_ROW: i32 = 1023;
const LAST_COLUMN: i32 = 512;
const MOST_SHAFTS: i32 = 5;

/** What `scan` has found. A gap under a block is an overhang if a piece can slide in from the side, and else a hole. */
export let cells: i32 = 0;
export let holes: i32 = 0;
export let overhangs: i32 = 0;
export let holeRows: i32 = 0;
/** Changes between block and gap along the rows, beyond the two that any gap needs. */
export let transitions: i32 = 0;
/** Rows with a gap right under a block. */
export let shafts: i32 = 0;
/** The lowest row of the highest slot for a T, or -1. */
export let slotRow: i32 = -1;

/** Sixteen bytes: the height of each column. */
export const heights: usize = memory.data(32, 16);
/** For the highest few shafts, a byte for the row and one for the column. */
const shaftPlaces: usize = memory.data(2 * (MOST_SHAFTS + 1), 16);
/** The T's three masks in its slot. */
const slot: usize = memory.data(12, 16);
/** Where a stack with its T put in is kept. */
export const cut: usize = memory.data(96, 16);

export function rowOf(stack: usize, y: i32): i32 {
  return load<u16>(stack + 2 * y);
}

export function heightOf(x: i32): i32 {
  return load<u8>(heights + x);
}

export function shaftRow(shaft: i32): i32 {
  return load<u8>(shaftPlaces + 2 * shaft);
}

export function shaftColumn(shaft: i32): i32 {
  return load<u8>(shaftPlaces + 2 * shaft, 1);
}

/** How many runs of gaps a row has. */
export function runsIn(row: i32): i32 {
  return popcnt(~row & ((row << 1) | 1) & FULL_ROW);
}

function setSlot(y: i32, low: i32, middle: i32, high: i32): void {
  slotRow = y;
  store<i32>(slot, low);
  store<i32>(slot, middle, 4);
  store<i32>(slot, high, 8);
}

/** Looks at row `y`, which has a roofed gap, for the row under an overhang that a T can get beneath. */
function findSlot(stack: usize, y: i32, roofed: i32): void {
  const row = rowOf(stack, y);
  const over = rowOf(stack, y + 1);
  const under = rowOf(stack, y - 1);
  // Nub down: three gaps here, a notch below the middle one, and a block over one end only.
  const notches = ~(row | (row << 1) | (row >> 1) | under | roofed) & (under << 1) & (under >> 1);
  const down = notches & (((over << 1) & ~(roofed >> 1)) | ((over >> 1) & ~(roofed << 1))) & FULL_ROW;
  if (down !== 0) {
    setSlot(y - 1, down & -down, (7 * (down & -down)) >> 1, 0);
    return;
  }
  if (y < 3) return;
  // Nub sideways: the T lies in this row with its end under the overhang, and is kicked two rows down a shaft.
  const deep = over & ~(row | under | rowOf(stack, y - 2) | rowOf(stack, y - 3));
  if (deep === 0) return;
  const free = FULL_ROW & ~(roofed | row);
  const nubs = under & ~rowOf(stack, y - 2);
  const backs = row & under & rowOf(stack, y - 3);
  const west = deep & (free << 1) & (free << 2) & (nubs << 1) & ((backs >> 1) | LAST_COLUMN);
  const east = deep & (free >> 1) & (free >> 2) & (nubs >> 1) & ((backs << 1) | 1);
  if (west !== 0) setSlot(y - 3, west & -west, (3 * (west & -west)) >> 1, west & -west);
  else if (east !== 0) setSlot(y - 3, east & -east, 3 * (east & -east), east & -east);
}

/** Goes down the rows with a mask of the columns that are roofed over. */
export function scan(stack: usize, height: i32, findsSlots: bool): void {
  const bytes = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 4, 4, 4, 4, 4);
  let columns = i8x16.splat(0);
  let roofed = 0;
  let over = 0;
  let blocks = 0;
  let runs = 0;
  holes = overhangs = holeRows = shafts = 0;
  slotRow = -1;
  for (let y = height - 1; y >= 0; y--) {
    const row = rowOf(stack, y);
    const gaps = roofed & ~row;
    blocks += popcnt(row);
    runs += runsIn(row);
    if (gaps !== 0) {
      const open = FULL_ROW & ~(roofed | row);
      const besideSky = gaps & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
      overhangs += popcnt(besideSky);
      holes += popcnt(gaps ^ besideSky);
      holeRows += i32(gaps !== besideSky);
      store<u16>(shaftPlaces + 2 * min(shafts, MOST_SHAFTS), y | (ctz(gaps & over) << 8));
      shafts += i32((gaps & over) !== 0);
      if (findsSlots && open !== 0 && slotRow < 0 && y > 0) findSlot(stack, y, roofed);
    }
    roofed |= row;
    over = row;
    const spread = v128.and(i8x16.swizzle(i16x8.splat(i16(roofed)), bytes), bits);
    columns = i8x16.sub(columns, i8x16.eq(spread, bits));
  }
  v128.store(heights, columns);
  cells = blocks;
  transitions = max(0, runs - height);
}

/** The gaps that the T leaves in the rows of its slot. */
export function gapsAtSlot(stack: usize): i32 {
  let gaps = 0;
  for (let row = 0; row < 3; row++) {
    const mask = load<i32>(slot + 4 * row);
    if (mask !== 0) gaps += WIDTH - popcnt(rowOf(stack, slotRow + row) | mask);
  }
  return gaps;
}

export function isSlotUpright(): bool {
  return load<i32>(slot, 8) !== 0;
}

/** Writes the stack with a T in its slot to `cut`, and gives its height. A slot's overhang is above the T. */
export function cutOut(stack: usize, height: i32): i32 {
  let kept = 0;
  for (let y = 0; y < height; y++) {
    const row = rowOf(stack, y) | (u32(y - slotRow) < 3 ? load<i32>(slot + 4 * (y - slotRow)) : 0);
    store<u16>(cut + 2 * kept, row);
    kept += i32(row !== FULL_ROW);
  }
  v128.store(cut + 2 * kept, i16x8.splat(0));
  return kept;
}
