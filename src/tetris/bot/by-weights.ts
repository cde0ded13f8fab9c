import { type AttackTable, GUIDELINE_ATTACK, surgeOf } from "../engine/attack.ts";
import { HEIGHT } from "../moves/rows.ts";
import type { Appraiser, Goal } from "./beam.ts";
import { Evaluator } from "./evaluation.ts";
import type { Hand } from "./lookout.ts";
import { I, type Standing, T } from "./node.ts";
import type { Weights } from "./weights.ts";

/** A chain is worth more with each hard clear up to this many. */
const CHARGED = 5;

/** What is added for a stack, besides what the weights make of it. */
type Extra = (rows: Uint16Array, height: number) => number;

class ByWeights implements Appraiser {
  readonly stacks = [new Uint16Array(HEIGHT), new Uint16Array(HEIGHT)] as const;
  readonly #weights: Weights;
  readonly #evaluator: Evaluator;
  readonly #table: AttackTable;
  readonly #extra: Extra | undefined;
  readonly #charging: number;
  readonly #charged: number;

  constructor(weights: Weights, table: AttackTable, extra: Extra | undefined) {
    this.#weights = weights;
    this.#evaluator = new Evaluator(weights);
    this.#table = table;
    this.#extra = extra;
    this.#charging = weights.charging ?? 0;
    this.#charged = weights.charged ?? 0;
  }

  worth(stack: Uint16Array, height: number, standing: Standing, { spare, forT }: Hand): number {
    const inHand = spare === T ? this.#weights.heldT : spare === I ? this.#weights.heldI : 0;
    const shape = this.#evaluator.score(stack, height, standing.risen + standing.pending, forT);
    return inHand + this.#promise(standing) + shape + (this.#extra?.(stack, height) ?? 0);
  }

  /** What a combo and a chain are worth. */
  #promise({ streak, chain }: Standing): number {
    const combo = this.#weights.combo * streak;
    if (chain === 0) return combo;
    const charge = this.#charging * (Math.min(chain, CHARGED) - 1) + this.#charged * surgeOf(this.#table, chain);
    return combo + this.#weights.backToBack + charge;
  }
}

/** The goal that a set of weights stands for. */
export function byWeights(weights: Weights, table = GUIDELINE_ATTACK, extra?: Extra): Goal {
  return { rewards: weights, appraiser: new ByWeights(weights, table, extra) };
}
