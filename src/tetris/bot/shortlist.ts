/** The best few of many candidates, as slots that the caller fills in. A heap keeps the worst of them at hand. */
export class Shortlist {
  readonly scores: Float64Array;
  count = 0;
  /** A candidate has to beat this. */
  threshold = -Infinity;
  readonly #heap: Int32Array;

  constructor(capacity: number) {
    this.scores = new Float64Array(capacity);
    this.#heap = new Int32Array(capacity);
  }

  clear(): void {
    this.count = 0;
    this.threshold = -Infinity;
  }

  /** Takes a score over the threshold, in place of the worst if it is full. Returns the slot. */
  add(score: number): number {
    const heap = this.#heap;
    const isFull = this.count === heap.length;
    const slot = isFull ? heap[0] : this.count;
    const place = isFull ? this.#sink(score) : this.#rise(score);
    this.scores[slot] = score;
    heap[place] = slot;
    if (!isFull) this.count++;
    if (this.count === heap.length) this.threshold = this.scores[heap[0]];
    return slot;
  }

  /** Opens a place for a score, from the heap's end upwards. */
  #rise(score: number): number {
    const heap = this.#heap;
    let at = this.count;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (this.scores[heap[parent]] <= score) break;
      heap[at] = heap[parent];
      at = parent;
    }
    return at;
  }

  /** Opens a place for a score, from the worst one's downwards. */
  #sink(score: number): number {
    const heap = this.#heap;
    const { scores } = this;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && scores[heap[child + 1]] < scores[heap[child]]) child++;
      if (scores[heap[child]] >= score) break;
      heap[at] = heap[child];
      at = child;
    }
    return at;
  }

  /** The slots, the best first. */
  ranked(): number[] {
    return Array.from({ length: this.count }, (_, slot) => slot).sort((a, b) => this.scores[b] - this.scores[a]);
  }
}
