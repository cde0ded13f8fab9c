// The move generator's inner loop, in AssemblyScript. The build compiles it to WebAssembly; see ../generator.ts.
//
// A set of positions is a 16-bit mask for each row, and a vector holds eight rows. So one operation moves every
// position in them: sideways by a shift, and up or down by loading from another row.

const VECTOR: i32 = 16;
/** Each facing has a vector of nothing for under the floor, up to four of rows, and one for the sky. */
const FACING: i32 = 6 * VECTOR;
const MOST_ROWS: i32 = 4 * VECTOR;

export const field: usize = memory.data(6 * VECTOR, 16);
export const fits: usize = memory.data(4 * FACING, 16) + VECTOR;
export const reached: usize = memory.data(4 * FACING, 16) + VECTOR;
export const resting: usize = memory.data(4 * FACING, 16) + VECTOR;
/** Room for the tables of ../shape-table.ts, which has their layout. */
export const tables: usize = memory.data(32768, 16);

function word(table: usize, index: i32): i32 {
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
    let before = now;
    do {
      before = spread(spread(now, above, fit), above, fit);
      now = spread(before, above, fit);
    } while (v128.any_true(v128.xor(now, before)));
    v128.store(reached + at, now);
    missing = v128.or(missing, v128.xor(now, fit));
    above = now;
  }
  return v128.any_true(missing);
}

/** Adds the positions that a turn ends on. Returns whether there were new ones. */
function turnInto(facing: i32, top: i32, kicks: usize, end: usize): bool {
  let grew = false;
  for (let row = 0; row < top; row += VECTOR) {
    const known = v128.load(reached + facing + row);
    const wanted = v128.xor(known, v128.load(fits + facing + row));
    if (!v128.any_true(wanted)) continue;
    let found = i16x8.splat(0);
    for (let kick = kicks; kick < end; ) {
      let landed = moved(reached + row, kick + 4);
      const next = kick + load<i32>(kick);
      // A kick is taken only where every earlier one fails.
      for (kick += 12; kick < next; kick += 8) landed = v128.andnot(landed, moved(fits + row, kick));
      found = v128.or(found, landed);
    }
    found = v128.and(found, wanted);
    v128.store(reached + facing + row, v128.or(known, found));
    if (v128.any_true(found)) grew = true;
  }
  return grew;
}

function blockedBy(entry: usize, block: i32, row: i32): v128 {
  return i16x8.shr_u(v128.load(field + row + word(entry, 4 + 2 * block)), word(entry, 5 + 2 * block));
}

function findFits(entry: usize, facing: i32, top: i32, isLow: bool): void {
  const columns = v128.load16_splat(entry);
  const nothing = i16x8.splat(0);
  let sky = isLow ? columns : nothing;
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
    v128.store(reached + facing + row, sky);
  }
}

function entryOf(table: usize, facing: i32): usize {
  return table + 32 + 48 * facing;
}

/** Fills `resting` for a field whose blocks are all under row `height`, and counts the distinct places. */
export function search(table: usize, height: i32): i32 {
  const facings = word(table, 0);
  // Over a low stack the whole sky is reached, and the rows above it need no search.
  const isLow = height <= word(table, 1);
  const top = isLow ? VECTOR * ((height >> 3) + 1) : MOST_ROWS;
  for (let index = 0; index < facings; index++) findFits(entryOf(table, index), index * FACING, top, isLow);
  for (let spawn = 2; !isLow && spawn < 6; spawn += 2) {
    const place = load<u16>(fits + word(table, spawn)) & word(table, spawn + 1);
    store<u16>(reached + word(table, spawn), place);
    if (place !== 0) break;
  }
  let unsettled = 0;
  for (let index = 0; index < facings; index++) unsettled |= i32(slide(index * FACING, top)) << index;
  // A facing is tried again whenever another has grown since it last was.
  for (let waiting = unsettled; waiting !== 0; ) {
    const index = ctz(waiting);
    const entry = entryOf(table, index);
    waiting ^= 1 << index;
    if (!turnInto(index * FACING, top, table + word(entry, 2), table + word(entry, 3))) continue;
    if (!slide(index * FACING, top)) unsettled ^= 1 << index;
    waiting |= unsettled & ~(1 << index);
  }
  let count = i16x8.splat(0);
  for (let index = facings - 1; index >= 0; index--) {
    const facing = index * FACING;
    const twin = word(entryOf(table, index), 1) * FACING;
    let below = i16x8.splat(0);
    for (let row = 0; row < top; row += VECTOR) {
      const fit = v128.load(fits + facing + row);
      const known = v128.load(reached + facing + row);
      const rests = v128.andnot(known, i16x8.shuffle(below, fit, 7, 8, 9, 10, 11, 12, 13, 14));
      below = fit;
      v128.store(resting + facing + row, rests);
      // A facing with the same cells as an earlier one hands its places to that one.
      if (twin !== facing) v128.store(reached + twin + row, v128.or(known, v128.load(reached + twin + row)));
      else count = i16x8.add(count, i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(rests)));
    }
  }
  const sums = i32x4.extadd_pairwise_i16x8_u(count);
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}
