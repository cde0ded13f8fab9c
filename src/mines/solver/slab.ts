const BYTES = 1 << 16;

/** Hands out zeroed memory. A buffer of its own for each small array would cost a quarter of an expert board's count. */
export class Slab {
  buffer = new ArrayBuffer(0);
  #used = 0;

  /** Gives the offset in `buffer`, which may be a new one. */
  take(bytes: number): number {
    if (this.#used + bytes > this.buffer.byteLength) {
      this.buffer = new ArrayBuffer(Math.max(BYTES, bytes));
      this.#used = 0;
    }
    const offset = this.#used;
    this.#used += 8 * Math.ceil(bytes / 8);
    return offset;
  }
}
