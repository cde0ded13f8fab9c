// The goals for which a network appraises the positions. `npm run train:bot` trains them; docs/bot.md has the method.
import { clearances, type Speeds, Tapping } from "../../moves/tapping.ts";
import { NES_POINTS, nesShape } from "../../rulesets/nes.ts";
import type { Appraiser, Goal } from "../beam.ts";
import { dangerAt } from "../evaluation.ts";
import type { Hand } from "../lookout.ts";
import type { Standing } from "../node.ts";
import type { Rewards } from "../weights.ts";
import attacking from "./attacking.json" with { type: "json" };
import classic from "./classic.json" with { type: "json" };
import digging from "./digging.json" with { type: "json" };
import { Network, ONE } from "./network.ts";

export const ROWS = { attacking, digging, classic };
const networks = new Map<keyof typeof ROWS, Network>();

export function networkFor(name: keyof typeof ROWS): Network {
  const network = networks.get(name) ?? new Network(ROWS[name]);
  networks.set(name, network);
  return network;
}

const NOTHING: Rewards = {
  attack: 0,
  single: 0,
  double: 0,
  triple: 0,
  tetris: 0,
  mini: 0,
  spinSingle: 0,
  spinDouble: 0,
  spinTriple: 0,
  perfectClear: 0,
  wastedT: 0,
};

/** What height costs an attacker, since a burst of garbage may come at any time. */
const DANGER = { height: 0, high: -0.6, veryHigh: -2 };

class Attacker implements Appraiser {
  readonly #network = networkFor("attacking");
  readonly stacks = this.#network.stacks;

  worth(stack: Uint16Array, height: number, standing: Standing, { spare, forT, forI }: Hand): number {
    const { chain, streak, risen, pending } = standing;
    const value = this.#network.kernel.attacking(
      this.#network.addressOf(stack),
      height,
      spare,
      chain,
      streak,
      forT | 0,
      forI | 0,
    );
    return value / ONE + dangerAt(DANGER, height + risen + pending);
  }
}

/** In lines of attack, by the guideline's table. */
export function attackGoal(): Goal {
  return { rewards: { ...NOTHING, attack: 1 }, appraiser: new Attacker() };
}

class Digger implements Appraiser {
  readonly #network = networkFor("digging");
  readonly stacks = this.#network.stacks;

  worth(stack: Uint16Array, height: number, { garbage, left }: Standing, { spare }: Hand): number {
    return this.#network.kernel.digging(this.#network.addressOf(stack), height, spare, garbage, left) / ONE;
  }
}

/** About the pieces that a row of garbage takes. */
const PIECES_A_ROW = 1.95;

/** In pieces saved, in a race through so many more rows of garbage. */
export function digGoal(rows: number): Goal {
  return { rewards: { ...NOTHING, dug: PIECES_A_ROW }, appraiser: new Digger(), race: { lines: rows, digs: true } };
}

/** The rows that a piece falls between taps, up to which each grade of haste goes. */
const HASTES = [1, 1.4, 1.7, 2, 2.5];

class ClassicPlayer implements Appraiser {
  readonly #network = networkFor("classic");
  readonly stacks = this.#network.stacks;
  readonly #haste: number;
  readonly #toLeft: number;
  readonly #toRight: number;

  constructor(speeds: Speeds) {
    this.#haste = HASTES.filter((most) => speeds.tapFrames / speeds.fallFrames > most).length;
    [this.#toLeft, this.#toRight] = clearances(speeds);
  }

  worth(stack: Uint16Array, height: number): number {
    const at = this.#network.addressOf(stack);
    return this.#network.kernel.classic(at, height, this.#haste, this.#toLeft, this.#toRight) / ONE;
  }
}

/** A game on the NES has only so many lines, so each costs what it would usually score, as a share of the most. */
const USUAL_SHARE = 0.72;
const [, single, double, triple, tetris] = NES_POINTS.map(
  (points, lines) => (4 * points) / NES_POINTS[4] - USUAL_SHARE * lines,
);

/** In the points of one line of a Tetris. */
export function classicGoal(speeds: Speeds): Goal {
  const tapping = new Tapping(speeds);
  return {
    rewards: { ...NOTHING, single, double, triple, tetris },
    appraiser: new ClassicPlayer(speeds),
    reach: (rows, piece) => tapping.places(rows, nesShape(piece)),
  };
}
