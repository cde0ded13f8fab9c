import { I, T } from "./node.ts";
import { LETTERS } from "./situation.ts";

/** The bag's order is not known, so this is the usual wait for a piece beyond the previews. */
const UNKNOWN_WAIT = 7;

/** The piece that could be played instead of the next, or -1; and how many must be played before a T and an I can be. */
export interface Hand {
  readonly spare: number;
  readonly forT: number;
  readonly forI: number;
}

/** For each place in the queue, how many pieces must be played from there before this one comes. */
function waitsFor(shape: number, queue: readonly number[], bag: string | undefined): number[] {
  const beyond =
    bag === undefined ? UNKNOWN_WAIT : bag.includes(LETTERS[shape]) ? (bag.length - 1) / 2 : bag.length + 3;
  return [...queue, -1].map((_, from) =>
    queue.includes(shape, from) ? queue.indexOf(shape, from) - from : queue.length - from + beyond,
  );
}

/** Watches the previews and the bag for the two pieces that a stack is built to wait for. */
export class Lookout {
  readonly #forT: number[];
  readonly #forI: number[];

  constructor(queue: readonly number[], bag: string | undefined) {
    this.#forT = waitsFor(T, queue, bag);
    this.#forI = waitsFor(I, queue, bag);
  }

  handAt(depth: number, spare: number): Hand {
    return { spare, forT: spare === T ? 0 : this.#forT[depth], forI: spare === I ? 0 : this.#forI[depth] };
  }
}
