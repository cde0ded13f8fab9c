/** Something that is slow to draw, kept from frame to frame for as long as all that it is made from stays the same. */
export class Kept<T> {
  #last: { readonly from: readonly unknown[]; readonly value: T } | undefined;

  of(from: readonly unknown[], make: () => T): T {
    if (!this.#last || !isSame(this.#last.from, from)) this.#last = { from, value: make() };
    return this.#last.value;
  }
}

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}
