// A Tetris puzzle, and when it is solved.
import type { Aim } from "../advice/aim.ts";
import type { Reason } from "../advice/coach.ts";
import type { Harm } from "../advice/harm.ts";
import { type Choice, choiceOf, isSameChoice } from "../bot/situation.ts";
import { GARBAGE } from "../geometry/field.ts";
import { type PieceRules, standardShapes } from "../geometry/srs.ts";
import { steady } from "../rulesets/modern.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { PieceLocked, Start } from "../state.ts";

export const THEMES = ["stacking", "tspin", "dig", "perfect-clear"] as const;
export type Theme = (typeof THEMES)[number];

export type Goal =
  /** Within so many pieces: a Tetris, a perfect clear, or that many lines by a T-spin or of garbage. */
  | { readonly type: "tetris" | "perfect"; readonly pieces: number }
  | { readonly type: "tspin" | "dig"; readonly pieces: number; readonly lines: number }
  /** Any one of these moves, with so many rows of garbage coming. */
  | { readonly type: "move"; readonly answers: readonly Choice[]; readonly aim: Aim["type"]; readonly pending: number };

export interface Task extends Start {
  readonly chain?: boolean;
  readonly streak?: number;
  /** From a game with other kicks or spins than the guideline's: those, and the hard clears in a row. */
  readonly pieces?: PieceRules;
  readonly chainLength?: number;
  readonly goal: Goal;
  /** One way to do it. For a single move, the plan that follows it too. */
  readonly solution: readonly Choice[];
  /** In a puzzle from a game: what was played, what was wrong with that, and the point of the solution. */
  readonly origin?: { readonly played: Choice; readonly harm: Harm; readonly reason: Reason };
}

export function rulesOfTask({ pieces }: Task): Ruleset {
  return pieces ? { ...steady, shapes: standardShapes(pieces) } : steady;
}

function isMet(goal: Goal, locks: readonly PieceLocked[]): boolean {
  const { piece, clear } = locks[locks.length - 1];
  switch (goal.type) {
    case "tetris":
      return clear.lines === 4;
    case "perfect":
      return clear.perfect;
    case "tspin":
      return clear.spin === "full" && clear.lines >= goal.lines;
    case "dig":
      return locks.flatMap(({ field, rows }) => rows.filter((y) => field[y].includes(GARBAGE))).length >= goal.lines;
    case "move":
      return goal.answers.some((answer) => isSameChoice(answer, choiceOf(piece, clear.spin)));
  }
}

export function piecesAllowed(goal: Goal): number {
  return goal.type === "move" ? 1 : goal.pieces;
}

/** After these locks, of which there is at least one. `undefined` while it is open. */
export function isSolved({ goal }: Task, locks: readonly PieceLocked[]): boolean | undefined {
  return isMet(goal, locks) || (locks.length >= piecesAllowed(goal) ? false : undefined);
}
