// The garbage that is between one game and another.
import { InputError } from "../../core/errors.ts";
import { totalOf } from "../../tetris/engine/attack.ts";

/** Attacks, less their first so many lines. */
function without(attacks: readonly number[], lines: number): number[] {
  let left = lines;
  return attacks.flatMap((attack) => {
    const taken = Math.min(attack, left);
    left -= taken;
    return taken < attack ? [attack - taken] : [];
  });
}

/**
 * An attack is owed to its target from its place in the log until the target logs its arrival. What the target sends in
 * the meantime cancels it first, so two attacks that cross on the wire cancel as they would have on one machine.
 */
export class GarbageLedger {
  /** By seat, the lines that it has sent or taken in. A client tells from this which of its own the log still lacks. */
  readonly settled: number[];
  /** By seat, the time on its own clock since which lines have been owed to it, and it has taken none. */
  readonly owedSince: number[];
  /** By seat, the attacks that it is owed, oldest first. Some rules give each a hole of its own. */
  readonly #attacks: number[][];
  readonly #lastTargets: number[];

  constructor(seats: number) {
    this.#lastTargets = Array.from({ length: seats }, (_, seat) => seat);
    this.settled = this.#lastTargets.map(() => 0);
    this.owedSince = [...this.settled];
    this.#attacks = this.settled.map(() => []);
  }

  /** By seat, the lines that are owed to it. */
  get owed(): number[] {
    return this.#attacks.map(totalOf);
  }

  check(seat: number, lines: number): void {
    if (lines > this.owed[seat]) throw new InputError("more garbage arrives than was sent");
  }

  /** What is left of the next attack that a seat is owed, once it has settled so many more lines. */
  nextFor(seat: number, settled: number): number {
    return without(this.#attacks[seat], settled)[0] ?? 0;
  }

  arrive(seat: number, lines: number, time: number): void {
    this.#attacks[seat] = without(this.#attacks[seat], lines);
    this.settled[seat] += lines;
    this.owedSince[seat] = time;
  }

  /** The attacks of each lock go to the next rival who is still in. `clocks` has the time of each seat that is. */
  send(seat: number, attacks: readonly number[], clocks: readonly (number | undefined)[]): void {
    const lines = totalOf(attacks);
    const crossed = Math.min(lines, this.owed[seat]);
    this.arrive(seat, crossed, clocks[seat] ?? 0);
    this.settled[seat] += lines - crossed;
    const inTurn = clocks.map((_, step) => (this.#lastTargets[seat] + 1 + step) % clocks.length);
    const target = inTurn.find((other) => other !== seat && clocks[other] !== undefined);
    if (target === undefined || lines === crossed) return;
    if (this.owed[target] === 0) this.owedSince[target] = clocks[target] ?? 0;
    this.#attacks[target].push(...without(attacks, crossed));
    this.#lastTargets[seat] = target;
  }
}
