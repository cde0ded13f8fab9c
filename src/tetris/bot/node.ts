import { attackOf, guidelinePoints, isHard } from "../engine/clear.ts";
import { type Move, SPINS, spinOf } from "../moves/rows.ts";
import { MOST_RISING } from "../versus/garbage.ts";
import { LETTERS } from "./situation.ts";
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
  readonly backToBack: boolean;
  readonly pending: number;
  /** Garbage that has risen. Where its holes are is not known, so only its height is counted. */
  readonly risen: number;
  /** In a race, the lines that are still to be cleared. */
  readonly left: number;
  /** What the locks so far were worth, and that with the worth of the position. */
  readonly reward: number;
  readonly score: number;
}

/** What a lock does to everything but the rows. It is reused from one lock to the next. */
export class Outcome {
  streak = 0;
  backToBack = false;
  pending = 0;
  risen = 0;
  reward = 0;
  readonly #byScore: boolean;

  constructor(byScore: boolean) {
    this.#byScore = byScore;
  }

  of(weights: Weights, parent: Node, shape: number, move: Move, lines: number, perfect: boolean): void {
    const spin = SPINS[spinOf(move)];
    this.reward = parent.reward + (shape === T && (spin === "none" || lines === 0) ? weights.wastedT : 0);
    if (lines === 0) {
      const rising = Math.min(parent.pending, MOST_RISING);
      this.streak = 0;
      this.backToBack = parent.backToBack;
      this.pending = parent.pending - rising;
      this.risen = parent.risen + rising;
      return;
    }
    const hard = isHard(lines, spin);
    const clear = { lines, spin, backToBack: hard && parent.backToBack, combo: parent.streak, perfect };
    const attack = this.#byScore ? guidelinePoints(clear, 1) / POINTS_A_LINE : attackOf(clear);
    const { single, double, triple, tetris, mini, spinSingle, spinDouble, spinTriple } = weights;
    const plain = lines === 1 ? single : lines === 2 ? double : lines === 3 ? triple : tetris;
    const spun = spin === "mini" ? mini * lines : lines === 1 ? spinSingle : lines === 2 ? spinDouble : spinTriple;
    this.reward += weights.attack * attack + (spin === "none" ? plain : spun) + (perfect ? weights.perfectClear : 0);
    this.streak = parent.streak + 1;
    this.backToBack = hard;
    this.pending = Math.max(0, parent.pending - attack);
    this.risen = parent.risen;
  }
}
