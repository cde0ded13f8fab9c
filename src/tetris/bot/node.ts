import { type AttackTable, attacksOf, keepsChain, surgeOf, totalOf } from "../engine/attack.ts";
import { guidelinePoints } from "../engine/clear.ts";
import type { Spin } from "../geometry/spin.ts";
import { type Move, SPINS, spinOf } from "../moves/rows.ts";
import { PLAIN_RULES } from "./in-force.ts";
import { LETTERS, type Situation } from "./situation.ts";
import type { Weights } from "./weights.ts";

export const T = LETTERS.indexOf("T");
export const I = LETTERS.indexOf("I");

/** A back-to-back T-spin double is worth this many points at level 1 for each line that it would send. */
export const POINTS_A_LINE = 360;

/** A position in the search, and how it came about. Shapes are places in `LETTERS`. */
export interface Node {
  readonly parent: Node | undefined;
  readonly shape: number;
  readonly move: Move;
  readonly lines: number;
  /** Where its rows are in the search's pool. */
  readonly at: number;
  readonly height: number;
  /** The piece that could be played instead of the next in the queue, or -1. */
  readonly spare: number;
  readonly streak: number;
  /** The hard clears in a row. */
  readonly chain: number;
  readonly pending: number;
  /** For how many more pieces an attack cancels double. */
  readonly doubling: number;
  /** The rows of garbage at the bottom of its stack. */
  readonly garbage: number;
  /** Garbage that has risen. Where its holes are is not known, so only its height is counted. */
  readonly risen: number;
  /** In a race, the lines that are still to be cleared. */
  readonly left: number;
  /** What the locks so far were worth, and that with the worth of the position. */
  readonly reward: number;
  readonly score: number;
}

/** A chain is worth more with each hard clear up to this many. */
const CHARGED = 5;

function tollFor(weights: Weights, shape: number, lines: number, spin: Spin): number {
  const { single, double, triple, tetris, mini, spinSingle, spinDouble, spinTriple, otherSpin } = weights;
  if (spin === "none") return lines === 1 ? single : lines === 2 ? double : lines === 3 ? triple : tetris;
  if (spin === "mini") return (shape === T ? mini : (otherSpin ?? mini)) * lines;
  return lines === 1 ? spinSingle : lines === 2 ? spinDouble : spinTriple;
}

/** What a lock does to everything but the rows. It is reused from one lock to the next. */
export class Outcome {
  streak = 0;
  chain = 0;
  pending = 0;
  risen = 0;
  reward = 0;
  readonly #weights: Weights;
  readonly #byScore: boolean;
  readonly #table: AttackTable;
  readonly #scale: number;
  readonly #charging: number;
  readonly #charged: number;

  constructor({ rules = PLAIN_RULES, scale = 1 }: Situation, weights: Weights, byScore: boolean) {
    this.#weights = weights;
    this.#byScore = byScore;
    this.#table = rules.attack;
    this.#scale = scale;
    this.#charging = weights.charging ?? 0;
    this.#charged = weights.charged ?? 0;
  }

  /** What the combo and the chain that it leaves are worth. */
  get promise(): number {
    const { chain } = this;
    const combo = this.#weights.combo * this.streak;
    if (chain === 0) return combo;
    const charge = this.#charging * (Math.min(chain, CHARGED) - 1) + this.#charged * surgeOf(this.#table, chain);
    return combo + this.#weights.backToBack + charge;
  }

  /** `dug` is how many of the `lines` were garbage. */
  of(parent: Node, shape: number, move: Move, lines: number, dug: number, perfect: boolean): void {
    const weights = this.#weights;
    const table = this.#table;
    const spin = SPINS[spinOf(move)];
    this.reward = parent.reward + (shape === T && (spin === "none" || lines === 0) ? weights.wastedT : 0);
    if (lines === 0) {
      const rising = Math.min(parent.pending, table.mostRising);
      this.streak = 0;
      this.chain = parent.chain;
      this.pending = parent.pending - rising;
      this.risen = parent.risen + rising;
      return;
    }
    const isKept = keepsChain(table, lines, spin, perfect);
    const clear = { lines, spin, backToBack: isKept && parent.chain > 0, combo: parent.streak, perfect };
    const attack = this.#byScore
      ? guidelinePoints(clear, 1) / POINTS_A_LINE
      : totalOf(attacksOf(table, clear, { chainLength: parent.chain, digs: dug > 0, scale: this.#scale }));
    // The weights are in lines of attack as they are before it is scaled.
    const worth = (weights.attack * attack) / this.#scale;
    this.reward += worth + tollFor(weights, shape, lines, spin) + (perfect ? weights.perfectClear : 0);
    this.streak = parent.streak + 1;
    this.chain = isKept ? parent.chain + 1 : 0;
    this.pending = Math.max(0, parent.pending - (parent.doubling > 0 ? 2 * attack : attack));
    this.risen = parent.risen;
  }
}
