import { randomStream } from "../../../core/random.ts";

/** A random number of 37 bits for each layout. Their sum names a set of layouts, and stays exact in a double. */
export class Labels {
  readonly #labels: number[] = [];
  readonly #random = randomStream("", "endgame labels");

  /** The list only grows, and always begins with the same numbers. */
  atLeast(count: number): readonly number[] {
    const random = this.#random;
    while (this.#labels.length < count) this.#labels.push(random.below(2 ** 30) * 128 + random.below(128));
    return this.#labels;
  }
}
