import { pick, type Random, shuffle } from "../../core/random.ts";
import type { Shape } from "../geometry/piece.ts";

/** Deals one or more pieces to add to the queue. */
export type Randomiser = (shapes: readonly Shape[], random: Random, previous: Shape | undefined) => Shape[];

/** Every piece once, in random order. */
export const bag: Randomiser = (shapes, random) => {
  const order = [...shapes];
  shuffle(order, random);
  return order;
};

export const uniform: Randomiser = (shapes, random) => [pick(shapes, random)];

/** The console's order of pieces, and the number that it knows each by. */
const NES_ORDER = "TJZOSLI";
const NES_IDS = [2, 7, 8, 10, 11, 14, 18];

/** One roll of eight, and a second on an eight or a repeat. It has the console's bias, but not its tie to the frame count. */
export const nesRoll: Randomiser = (shapes, random, previous) => {
  const last = previous ? NES_ORDER.indexOf(previous.name) : -1;
  const first = random.below(8);
  const index = first < 7 && first !== last ? first : (random.below(8) + (NES_IDS[last] ?? 0)) % 7;
  return shapes.filter(({ name }) => name === NES_ORDER[index]);
};

export const RANDOMISERS = { bag, uniform, nes: nesRoll };
export type RandomiserName = keyof typeof RANDOMISERS;
export const RANDOMISER_NAMES = Object.keys(RANDOMISERS) as RandomiserName[];
