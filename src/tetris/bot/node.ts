import { type AttackTable, attacksOf, keepsChain, totalOf } from "../engine/attack.ts";
import { guidelinePoints } from "../engine/clear.ts";
import type { Spin } from "../geometry/spin.ts";
import { type Move, SPINS, spinOf } from "../moves/rows.ts";
import type { Beam } from "./beam.ts";
import { PLAIN_RULES } from "./in-force.ts";
import { LETTERS, type Situation } from "./situation.ts";
import type { Rewards } from "./weights.ts";

export const T = LETTERS.indexOf("T");
export const I = LETTERS.indexOf("I");

/** A back-to-back T-spin double is worth this many points at level 1 for each line that it would send. */
export const POINTS_A_LINE = 360;

/** How a position stands, apart from its rows. */
export interface Standing {
  readonly streak: number;
  /** The hard clears in a row. */
  readonly chain: number;
  readonly pending: number;
  /** The rows of garbage at the bottom of its stack. */
  readonly garbage: number;
  /** Garbage that has risen. Where its holes are is not known, so only its height is counted. */
  readonly risen: number;
  /** In a race, the lines that are still to be cleared. */
  readonly left: number;
}

/** A position in the search, and how it came about. Shapes are places in `LETTERS`. */
export interface Node extends Standing {
  readonly parent: Node | undefined;
  readonly shape: number;
  readonly move: Move;
  readonly lines: number;
  /** Where its rows are in the search's pool. */
  readonly at: number;
  readonly height: number;
  /** The piece that could be played instead of the next in the queue, or -1. */
  readonly spare: number;
  /** For how many more pieces an attack cancels double. */
  readonly doubling: number;
  /** What the locks so far were worth, and that with the worth of the position. */
  readonly reward: number;
  readonly score: number;
}

function tollFor(rewards: Rewards, shape: number, lines: number, spin: Spin): number {
  const { single, double, triple, tetris, mini, spinSingle, spinDouble, spinTriple, otherSpin } = rewards;
  if (spin === "none") return lines === 1 ? single : lines === 2 ? double : lines === 3 ? triple : tetris;
  if (spin === "mini") return (shape === T ? mini : (otherSpin ?? mini)) * lines;
  return lines === 1 ? spinSingle : lines === 2 ? spinDouble : spinTriple;
}

/** What a lock does to everything but the rows. It is reused from one lock to the next. */
export class Outcome implements Standing {
  streak = 0;
  chain = 0;
  pending = 0;
  garbage = 0;
  risen = 0;
  left = 0;
  reward = 0;
  readonly #rewards: Rewards;
  readonly #byScore: boolean;
  readonly #table: AttackTable;
  readonly #scale: number;
  readonly #digs: boolean;

  constructor({ rules = PLAIN_RULES, scale = 1 }: Situation, { rewards, byScore = false, race }: Beam) {
    this.#rewards = rewards;
    this.#byScore = byScore;
    this.#table = rules.attack;
    this.#scale = scale;
    this.#digs = race?.digs === true;
  }

  /** `dug` is how many of the `lines` were garbage. */
  of(parent: Node, shape: number, move: Move, lines: number, dug: number, perfect: boolean): void {
    const rewards = this.#rewards;
    const table = this.#table;
    const spin = SPINS[spinOf(move)];
    this.reward = parent.reward + (shape === T && (spin === "none" || lines === 0) ? rewards.wastedT : 0);
    this.garbage = parent.garbage - dug;
    this.left = parent.left - (this.#digs ? dug : lines);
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
    // The rewards are in lines of attack as they are before it is scaled.
    const worth = (rewards.attack * attack) / this.#scale;
    this.reward += worth + tollFor(rewards, shape, lines, spin) + (perfect ? rewards.perfectClear : 0);
    this.reward += (rewards.dug ?? 0) * dug;
    this.streak = parent.streak + 1;
    this.chain = isKept ? parent.chain + 1 : 0;
    this.pending = Math.max(0, parent.pending - (parent.doubling > 0 ? 2 * attack : attack));
    this.risen = parent.risen;
  }
}
