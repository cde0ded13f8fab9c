// The library's hint: the solver's advice, with its reason put into words.
import type { Cell } from "./grid.ts";
import type { Position } from "./position.ts";
import { type Advice, adviceFor } from "./solver/hint.ts";
import { stepsOf } from "./words/hint.ts";

export interface Hint extends Omit<Advice, "why"> {
  /** Three things to say in turn: whether there is a safe move, where to play, and why. */
  readonly steps: readonly [whether: string, where: string, why: string];
}

/** A hint on a position, about a cell `near` this one where there is a choice. `undefined` if the game is won. */
export function hintFor(position: Position, near?: Cell, { fair = false } = {}): Hint | undefined {
  const advice = adviceFor(position, near, { fair });
  if (!advice) return undefined;
  const { kind, cell, risk, why: _, ...evidence } = advice;
  return { kind, cell, risk, steps: stepsOf(advice), ...evidence };
}
