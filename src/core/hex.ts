export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The caller has checked that `hex` holds only digits. An odd one at the end is the high half of a byte. */
export function fromHex(hex: string): Uint8Array {
  const byteAt = (index: number) => Number.parseInt(hex.slice(2 * index, 2 * index + 2).padEnd(2, "0"), 16);
  return new Uint8Array(Math.ceil(hex.length / 2)).map((_, index) => byteAt(index));
}
