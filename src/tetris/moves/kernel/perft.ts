// Counts the ways to place a queue, in AssemblyScript. This is the kernel's entry; see ../generator.ts.
import { entryOf, FACING, field, resting, search, word } from "./search";

export { field, fits, reached, resting, search, tables } from "./search";

const LONGEST_QUEUE: i32 = 16;
/** The bytes of the field's rows, and of all that is kept for each piece: the field, and its resting places. */
const ROWS: i32 = 80;
const KEPT: i32 = ROWS + 4 * FACING;

/** The address of each piece's table. */
export const queue: usize = memory.data(4 * LONGEST_QUEUE, 16);
const kept: usize = memory.data(KEPT * LONGEST_QUEUE, 16);

/** Removes the full rows under `height`, and gives the new height. */
function clearLines(height: i32): i32 {
  let left = 0;
  for (let y = 0; y < height; y++) {
    const row = load<u16>(field + 2 * y);
    store<u16>(field + 2 * y, 0);
    if (row !== 1023) store<u16>(field + 2 * left++, row);
  }
  return left;
}

/** The ways to place the pieces from `depth` to `last`. The places of the last are counted without being made. */
export function perft(depth: i32, last: i32, height: i32): f64 {
  const table = load<u32>(queue + 4 * depth);
  const next = load<u32>(queue + 4 * depth + 4);
  const own = search(table, height);
  if (depth === last) return own;
  const rows = kept + KEPT * depth;
  let count: i64 = 0;
  memory.copy(rows, field, ROWS);
  memory.copy(rows + ROWS, resting, 4 * FACING - 16);
  for (let facing = 0; facing < word(table, 0); facing++) {
    const entry = entryOf(table, facing);
    if (word(entry, 1) !== facing) continue;
    // Four rows of the piece in one number.
    let blocks: u64 = 0;
    for (let at = 2; at < 10; at += 2) blocks |= u64(1) << (8 * word(entry, at) + 3 - ctz(word(entry, at + 1)));
    const tall = 4 - (i32(clz(blocks)) >> 4);
    for (let y = 0; y <= min(height, 31); y++) {
      const before = load<u64>(rows + 2 * y);
      const raised = max(height, y + tall);
      for (let places = i32(load<u16>(rows + ROWS + facing * FACING + 2 * y)); places !== 0; places &= places - 1) {
        const after = before | (blocks << ctz(places));
        const clears = ((after + 0x1000100010001) & 0x400040004000400) !== 0;
        store<u64>(field + 2 * y, after);
        const top = clears ? clearLines(raised) : raised;
        count += depth + 1 === last ? search(next, top) : i64(perft(depth + 1, last, top));
        if (clears) memory.copy(field, rows, ROWS);
      }
      store<u64>(field + 2 * y, before);
    }
  }
  return f64(count);
}
