// The move generator's inner loop, in AssemblyScript. The build compiles it to WebAssembly; see ../generator.ts.
//
// A set of positions is a 16-bit mask for each row, and a vector holds eight rows. So one operation moves every
// position in them: sideways by a shift, and up or down by loading from another row.

const VECTOR: i32 = 16;
/** Each facing has a vector of nothing for under the floor, up to four of rows, and one for the sky. */
export const FACING: i32 = 6 * VECTOR;
const MOST_ROWS: i32 = 4 * VECTOR;
/** Sets of turns, for the first facing. */
const TURNS_INTO: i32 = 0x000f;
const TURNS_FROM: i32 = 0x1111;

export const field: usize = memory.data(6 * VECTOR, 16);
export const fits: usize = memory.data(4 * FACING, 16) + VECTOR;
export const reached: usize = memory.data(4 * FACING, 16) + VECTOR;
export const resting: usize = memory.data(4 * FACING, 16) + VECTOR;
/** Room for the tables of ../shape-table.ts, which has their layout. */
export const tables: usize = memory.data(32768, 16);

export function word(table: usize, index: i32): i32 {
  return load<i32>(table + 4 * index);
}

/** The positions at `base`, moved by a term: a byte offset, and a factor of 2 ^ (3 + columns to the right). */
function moved(base: usize, term: usize): v128 {
  return i16x8.shr_u(i16x8.mul(v128.load(base + load<i32>(term)), v128.load16_splat(term, 4)), 3);
}

/** Adds the positions one shift or one row of falling away. `above` is the next vector up. */
function spread(now: v128, above: v128, fit: v128): v128 {
  const fallen = i16x8.shuffle(now, above, 1, 2, 3, 4, 5, 6, 7, 8);
  return v128.or(now, v128.and(fit, v128.or(fallen, v128.or(i16x8.shl(now, 1), i16x8.shr_u(now, 1)))));
}

/** Adds all that shifting and falling lead to. Returns whether any position that fits is still not reached. */
function slide(facing: i32, top: i32): bool {
  let above = v128.load(reached + facing + top);
  let missing = i16x8.splat(0);
  for (let at = facing + top - VECTOR; at >= facing; at -= VECTOR) {
    const fit = v128.load(fits + at);
    let now = v128.load(reached + at);
    if (v128.any_true(v128.xor(now, fit))) {
      let before = now;
      do {
        before = spread(now, above, fit);
        now = spread(before, above, fit);
      } while (v128.any_true(v128.xor(now, before)));
    }
    v128.store(reached + at, now);
    missing = v128.or(missing, v128.xor(now, fit));
    above = now;
  }
  return v128.any_true(missing);
}

/** Which of the `wanted` positions in a vector of rows a turn ends on. */
function landings(wanted: v128, row: i32, turn: usize, end: usize): v128 {
  const from = reached + row;
  let found = v128.and(wanted, moved(from, turn));
  // The later kicks seldom lead anywhere new, which one test for all of them shows.
  const some = v128.or(v128.or(moved(from, turn + 8), moved(from, turn + 16)), moved(from, turn + 24));
  const later = v128.or(some, v128.or(moved(from, turn + 32), moved(from, turn + 40)));
  if (!v128.any_true(v128.and(later, v128.xor(wanted, found)))) return found;
  for (let kick = 1, term = turn + 48; term < end; kick++) {
    let landed = v128.and(wanted, moved(from, turn + 8 * kick));
    // A kick is taken only where every earlier one fails.
    for (const next = term + 8 * kick; term < next; term += 8) landed = v128.andnot(landed, moved(fits + row, term));
    found = v128.or(found, landed);
  }
  return found;
}

/** Adds the positions that turns from a set of facings end on. Returns whether there were new ones. */
function turnInto(table: usize, index: i32, top: i32, facings: i32): bool {
  const entry = entryOf(table, index);
  let grew = i16x8.splat(0);
  for (let row = 0; row < top; row += VECTOR) {
    const at = index * FACING + row;
    const fit = v128.load(fits + at);
    const known = v128.load(reached + at);
    let wanted = v128.xor(known, fit);
    if (!v128.any_true(wanted)) continue;
    for (let left = facings; left !== 0; left &= left - 1) {
      const list = 10 + ctz(left);
      wanted = v128.xor(wanted, landings(wanted, row, table + word(entry, list), table + word(entry, list + 1)));
    }
    v128.store(reached + at, v128.xor(fit, wanted));
    grew = v128.or(grew, v128.xor(v128.xor(fit, wanted), known));
  }
  return v128.any_true(grew);
}

function sideways(now: v128, fit: v128): v128 {
  return v128.or(now, v128.and(fit, v128.or(i16x8.shl(now, 1), i16x8.shr_u(now, 1))));
}

function blockedBy(entry: usize, block: i32, row: i32): v128 {
  return moved(field + row, entry + 8 + 8 * block);
}

/** Also makes a start on `reached`. Returns whether any position that fits is not reached yet. */
function findFits(entry: usize, facing: i32, top: i32, isLow: bool): bool {
  const columns = v128.load16_splat(entry);
  let missing = i16x8.splat(0);
  let sky = isLow ? columns : missing;
  v128.store(fits + facing + top, sky);
  v128.store(reached + facing + top, sky);
  for (let row = top - VECTOR; row >= 0; row -= VECTOR) {
    const low = v128.or(blockedBy(entry, 0, row), blockedBy(entry, 1, row));
    const fit = v128.andnot(columns, v128.or(low, v128.or(blockedBy(entry, 2, row), blockedBy(entry, 3, row))));
    // What a straight drop reaches: the positions that fit with all those above them, in three doublings.
    let open = v128.and(fit, i16x8.shuffle(fit, sky, 1, 2, 3, 4, 5, 6, 7, 8));
    open = v128.and(open, i16x8.shuffle(open, sky, 2, 3, 4, 5, 6, 7, 8, 9));
    open = v128.and(open, i16x8.shuffle(open, sky, 4, 5, 6, 7, 8, 9, 10, 11));
    sky = v128.and(open, i16x8.shuffle(sky, sky, 0, 0, 0, 0, 0, 0, 0, 0));
    v128.store(fits + facing + row, fit);
    const near = sideways(sideways(sky, fit), fit);
    v128.store(reached + facing + row, near);
    missing = v128.or(missing, v128.xor(near, fit));
  }
  return v128.any_true(missing);
}

export function entryOf(table: usize, facing: i32): usize {
  return table + 32 + 64 * facing;
}

/** Fills `resting` for a field whose blocks are all under row `height`, and counts the distinct places. */
export function search(table: usize, height: i32): i32 {
  const facings = word(table, 0);
  // Over a low stack the whole sky is reached, and the rows above it need no search.
  const isLow = height <= word(table, 1);
  const top = isLow ? VECTOR * ((height + 7) >> 3) : MOST_ROWS;
  let unsettled = 0;
  for (let index = 0; index < facings; index++)
    unsettled |= i32(findFits(entryOf(table, index), index * FACING, top, isLow)) << index;
  for (let spawn = 2; !isLow && spawn < 6; spawn += 2) {
    const place = load<u16>(fits + word(table, spawn)) & word(table, spawn + 1);
    store<u16>(reached + word(table, spawn), place);
    if (place !== 0) break;
  }
  // A turn is tried if the facing that it leads to has positions missing, and again when the one it leaves has grown.
  let useful = 0;
  for (; unsettled !== 0; unsettled &= unsettled - 1)
    useful |= (TURNS_INTO * i32(slide(ctz(unsettled) * FACING, top))) << (4 * ctz(unsettled));
  useful &= word(table, 6);
  for (let waiting = useful; waiting !== 0; ) {
    const index = ctz(waiting) >> 2;
    const grew = turnInto(table, index, top, (waiting >> (4 * index)) & TURNS_INTO);
    waiting &= ~(TURNS_INTO << (4 * index));
    if (!grew) continue;
    if (!slide(index * FACING, top)) useful &= ~(TURNS_INTO << (4 * index));
    waiting |= useful & (TURNS_FROM << index);
  }
  const last = isLow ? VECTOR * (height >> 3) : top - VECTOR;
  let count: i64 = 0;
  for (let index = facings - 1; index >= 0; index--) {
    const facing = index * FACING;
    const twin = word(entryOf(table, index), 1) * FACING;
    let below = i16x8.splat(0);
    for (let row = 0; row <= last; row += VECTOR) {
      const fit = v128.load(fits + facing + row);
      const known = v128.load(reached + facing + row);
      const rests = v128.andnot(known, i16x8.shuffle(below, fit, 7, 8, 9, 10, 11, 12, 13, 14));
      below = fit;
      v128.store(resting + facing + row, rests);
      // A facing with the same cells as an earlier one hands its places to that one.
      if (twin !== facing) v128.store(reached + twin + row, v128.or(known, v128.load(reached + twin + row)));
      else count += popcnt(i64x2.extract_lane(rests, 0)) + popcnt(i64x2.extract_lane(rests, 1));
    }
  }
  return i32(count);
}
