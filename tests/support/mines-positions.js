// Positions for the solver: written out, or drawn from a seed.
import { randomStream } from "../../src/core/random.ts";
import { parsePosition } from "../../src/mines/formats/text/position.ts";
import { randomLayout } from "../../src/mines/layout.ts";
import { HIDDEN, numberAt } from "./mines-logic.js";

export const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

/** Rows are separated by "/". */
export const position = (text, mines) => parsePosition(text.replaceAll("/", "\n"), mines);

export function textOf({ width, cells, mines }) {
  const marks = [...cells].map((cell, at) => (at > 0 && at % width === 0 ? "/" : "") + "012345678#F?"[cell]);
  return `${marks.join("")} with ${mines}`;
}

/** A random layout with the safe cells that pass `isShown` open. The position carries its `layout`. */
export function uncovered(size, seed, isShown) {
  const random = randomStream(seed, "position");
  const layout = randomLayout(size, random);
  const cells = layout.map((mine, cell) => (!mine && isShown(cell, random) ? numberAt(size, layout, cell) : HIDDEN));
  return { ...size, cells, layout };
}

export const scattered = (size, seed, percent) => uncovered(size, seed, (_, random) => random.below(100) < percent);

/** Small enough to list every layout. */
export function smallPosition(seed) {
  const random = randomStream(seed, "size");
  const [width, height] = [2 + random.below(5), 1 + random.below(4)];
  const mines = random.below(Math.min(width * height, 8));
  return scattered({ width, height, mines }, seed, 25 + random.below(45));
}
