import { pick, type Random, shuffle } from "../core/random.ts";
import type { Shape } from "./piece.ts";

/** Deals one or more pieces to add to the queue. */
export type Randomiser = (shapes: readonly Shape[], random: Random, previous: Shape | undefined) => Shape[];

/** Every piece once, in random order. */
export const bag: Randomiser = (shapes, random) => {
  const order = [...shapes];
  shuffle(order, random);
  return order;
};

export const uniform: Randomiser = (shapes, random) => [pick(shapes, random)];
