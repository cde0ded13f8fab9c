/** Numbers keys of several 32-bit words in the order that they are first seen. A `Map` would need a string for each. */
export class WordTable {
  count = 0;
  /** The key with number `n` starts at `n * width`. */
  keys: Int32Array;
  readonly #width: number;
  /** A key's number and one, or 0. At most half are in use. */
  #slots = new Int32Array(1024);

  constructor(width: number) {
    this.#width = width;
    this.keys = new Int32Array((width * this.#slots.length) / 2);
  }

  numberOf(key: Int32Array): number {
    const slot = this.#slotFor(key, 0);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    this.keys.set(key, this.count * this.#width);
    this.#slots[slot] = ++this.count;
    if (2 * this.count === this.#slots.length) this.#grow();
    return this.count - 1;
  }

  /** The slot that has the key at `from`, or the free one where it belongs. */
  #slotFor(words: Int32Array, from: number): number {
    const [width, slots] = [this.#width, this.#slots];
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[from + at], 0x9e3779b1);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === 0) return slot;
      const known = (slots[slot] - 1) * width;
      let same = 0;
      while (same < width && this.keys[known + same] === words[from + same]) same++;
      if (same === width) return slot;
    }
  }

  #grow(): void {
    this.keys = doubled(this.keys);
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let number = 0; number < this.count; number++)
      this.#slots[this.#slotFor(this.keys, number * this.#width)] = number + 1;
  }
}

export function doubled(words: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * words.length);
  larger.set(words);
  return larger;
}
