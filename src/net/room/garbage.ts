// The garbage that is between one game and another.
import { InputError } from "../../core/errors.ts";

/**
 * An attack is owed to its target from its place in the log until the target logs its arrival. What the target sends in
 * the meantime cancels it first, so two attacks that cross on the wire cancel as they would have on one machine.
 */
export class GarbageLedger {
  /** By seat, the lines that are owed to it. */
  readonly owed: number[];
  /** By seat, the lines that it has sent or taken in. A client tells from this which of its own the log still lacks. */
  readonly settled: number[];
  /** By seat, the time on its own clock since which lines have been owed to it, and it has taken none. */
  readonly owedSince: number[];
  readonly #lastTargets: number[];

  constructor(seats: number) {
    this.#lastTargets = Array.from({ length: seats }, (_, seat) => seat);
    this.owed = this.#lastTargets.map(() => 0);
    this.settled = [...this.owed];
    this.owedSince = [...this.owed];
  }

  check(seat: number, lines: number): void {
    if (lines > this.owed[seat]) throw new InputError("more garbage arrives than was sent");
  }

  arrive(seat: number, lines: number, time: number): void {
    this.owed[seat] = Math.max(0, this.owed[seat] - lines);
    this.settled[seat] += lines;
    this.owedSince[seat] = time;
  }

  /** Attacks go round the rivals who are still in, one each. `clocks` has the time of each seat that is. */
  send(seat: number, lines: number, clocks: readonly (number | undefined)[]): void {
    const crossed = Math.min(lines, this.owed[seat]);
    this.arrive(seat, crossed, clocks[seat] ?? 0);
    this.settled[seat] += lines - crossed;
    const inTurn = clocks.map((_, step) => (this.#lastTargets[seat] + 1 + step) % clocks.length);
    const target = inTurn.find((other) => other !== seat && clocks[other] !== undefined);
    if (target === undefined || lines === crossed) return;
    if (this.owed[target] === 0) this.owedSince[target] = clocks[target] ?? 0;
    this.owed[target] += lines - crossed;
    this.#lastTargets[seat] = target;
  }
}
