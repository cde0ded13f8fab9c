/** Whether more than one bit is set. */
export function moreThanOne(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}

/** The least power of two that is greater than `value`, which is positive. */
export function powerOfTwoAbove(value: number): number {
  return 1 << (32 - Math.clz32(value));
}

/** The bit at a place in some bytes, counting from the high bit of the first. */
export function bitFromHigh(bytes: Uint8Array, place: number): number {
  return (bytes[place >> 3] >> (7 - (place & 7))) & 1;
}

/** The same, counting from the low bit of each byte. */
export function bitFromLow(bytes: Uint8Array, place: number): number {
  return (bytes[place >> 3] >> (place & 7)) & 1;
}

/** The low `width` bits of a value, read as two's complement. */
export function signed(value: number, width: number): number {
  return (value << (32 - width)) >> (32 - width);
}
