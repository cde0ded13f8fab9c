import { type Knowledge, MINE, SAFE, UNKNOWN } from "./knowledge.ts";
import { applyPair, applySingle } from "./rules.ts";

/** One use of a rule. With two clues, the first is the one that needs more. */
export interface Inference {
  readonly clues: readonly number[];
  /** What each clue still needed before it. */
  readonly needs: readonly number[];
  /** The cells, settled earlier, that it relies on. */
  readonly premises: readonly number[];
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  /** The length of the trail before it, which puts inferences in order. */
  readonly depth: number;
}

/** Applies the simple rules and remembers why each cell was settled, so that a conclusion can be traced back. */
export class Derivation {
  readonly knowledge: Knowledge;
  readonly #reasons = new Map<number, Inference>();

  constructor(knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.knowledge.prune();
  }

  reasonFor(cell: number): Inference | undefined {
    return this.knowledge.status[cell] === UNKNOWN ? undefined : this.#reasons.get(cell);
  }

  /** The hidden neighbours of a clue that have been settled this way. */
  settledAround(clue: number, verdict?: number): number[] {
    const { status, numbers } = this.knowledge;
    return this.knowledge
      .neighbours(clue)
      .filter((cell) => numbers[cell] < 0 && status[cell] !== UNKNOWN && status[cell] === (verdict ?? status[cell]));
  }

  /** Settles a cell for the sake of argument. */
  suppose(cell: number): void {
    this.#reasons.delete(cell);
    this.knowledge.settle(cell, MINE);
  }

  single(clue: number): void {
    const depth = this.knowledge.trail.length;
    if (applySingle(this.knowledge, clue)) this.#record([clue], depth);
  }

  pair(clue: number): boolean {
    const depth = this.knowledge.trail.length;
    const other = applyPair(this.knowledge, clue);
    if (other >= 0) this.#record([clue, other], depth);
    return other >= 0;
  }

  /** Follows the one-number rule out from the cells settled since `depth`. Returns a clue that this breaks, if any. */
  follow(depth: number): number | undefined {
    const { knowledge } = this;
    for (let next = depth; next < knowledge.trail.length; next++) {
      const clues = knowledge.neighbours(knowledge.trail[next]).filter((cell) => knowledge.numbers[cell] >= 0);
      const broken = clues.find((clue) => knowledge.isBroken(clue));
      if (broken !== undefined) return broken;
      for (const clue of clues) this.single(clue);
    }
    return undefined;
  }

  /** Every inference that these cells rest on, each after those that it needs. */
  trace(cells: readonly number[]): Inference[] {
    const needed = new Set(cells);
    const steps = new Set<Inference>();
    for (const cell of needed) {
      const reason = this.reasonFor(cell);
      if (!reason) continue;
      steps.add(reason);
      for (const premise of reason.premises) needed.add(premise);
    }
    return [...steps].sort((a, b) => a.depth - b.depth);
  }

  #record(clues: readonly number[], depth: number): void {
    const { knowledge } = this;
    const settled = knowledge.trail.slice(depth);
    const [mines, safe] = [MINE, SAFE].map((verdict) => settled.filter((cell) => knowledge.status[cell] === verdict));
    // A full number relies only on its mines, and one that needs every cell only on the cells that are safe.
    const relied = clues.length > 1 ? undefined : safe.length > 0 ? MINE : SAFE;
    const premises = clues
      .flatMap((clue) => this.settledAround(clue, relied))
      .filter((cell) => !settled.includes(cell));
    const needs = clues.map(
      (clue) => knowledge.need(clue) + knowledge.neighbours(clue).filter((cell) => mines.includes(cell)).length,
    );
    const inference = { clues, needs, premises, mines, safe, depth };
    for (const cell of settled) this.#reasons.set(cell, inference);
  }
}
