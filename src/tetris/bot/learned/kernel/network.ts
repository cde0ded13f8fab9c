// The network, in AssemblyScript: a position is a list of features, each of which adds its weights to the hidden units.

const HIDDEN: i32 = 32;
const MOST_FEATURES: i32 = 1200;

/** For each feature, a 16-bit weight for each hidden unit. */
export const weights: usize = memory.data(2 * HIDDEN * MOST_FEATURES, 16);
/** The features of the last position, as 16-bit numbers; how many they are; and how many there could be. */
export const features: usize = memory.data(256, 16);
export let count: i32 = 0;
export let kinds: i32 = 0;

export function begin(): void {
  count = kinds = 0;
}

/** A feature of the table that `close` will end. A table that is used at many places learns from them all. */
export function add(feature: i32): void {
  store<u16>(features + 2 * count, kinds + feature);
  count++;
}

export function close(size: i32): void {
  kinds += size;
}

export function clamp(value: i32, least: i32, most: i32): i32 {
  return min(max(value, least), most) - least;
}

/** A table of its own for one number, whose last entry stands for that much or more. */
export function put(value: i32, size: i32): void {
  add(clamp(value, 0, size - 1));
  close(size);
}

function rectified(units: v128): v128 {
  return i16x8.max_s(units, i16x8.splat(0));
}

/** The first half of the units count for a position, and the second half against it. */
export function value(): i32 {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = features, end = features + 2 * count; at < end; at += 2) {
    const row = weights + 2 * HIDDEN * load<u16>(at);
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
  }
  const sums = i32x4.extadd_pairwise_i16x8_s(
    i16x8.add(i16x8.sub(rectified(a), rectified(c)), i16x8.sub(rectified(b), rectified(d))),
  );
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}
