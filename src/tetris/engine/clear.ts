import { capitalise } from "../../core/text.ts";
import { type Field, isEmptyRow } from "../geometry/field.ts";
import type { Spin } from "../geometry/spin.ts";
import { GUIDELINE_ATTACK, keepsChain } from "./attack.ts";

/** What locking one piece achieved. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** A hard clear, when the clear before it was hard too. */
  readonly backToBack: boolean;
  /** How many pieces in a row cleared lines before this one did; 0 if this one cleared none. */
  readonly combo: number;
  /** The field is empty afterwards. */
  readonly perfect: boolean;
}

/** What the pieces before a lock have built up. */
export interface Run {
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was a hard one. */
  readonly chain: boolean;
}

/** More lines than this go at once only if the game began with full ones, and they count as a Tetris. */
const MOST_LINES = 4;

/** What a lock achieved, from the rows that it filled and the field that it left. */
export function clearOf(
  { streak, chain }: Run,
  fullRows: number,
  spin: Spin,
  after: Field,
  table = GUIDELINE_ATTACK,
): Clear {
  const lines = Math.min(fullRows, MOST_LINES);
  const perfect = lines > 0 && after.every(isEmptyRow);
  return {
    lines,
    spin,
    backToBack: chain && keepsChain(table, lines, spin, perfect),
    combo: lines > 0 ? streak : 0,
    perfect,
  };
}

export function runAfter({ streak, chain }: Run, { lines, spin, perfect }: Clear, table = GUIDELINE_ATTACK): Run {
  return lines > 0 ? { streak: streak + 1, chain: keepsChain(table, lines, spin, perfect) } : { streak: 0, chain };
}

const POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_TETRIS = 3200;

export function guidelinePoints({ lines, spin, backToBack, combo, perfect }: Clear, level: number): number {
  const base = (POINTS[spin][lines] ?? POINTS.full[Math.min(lines, 3)]) * (backToBack ? 1.5 : 1);
  const bonus = lines === 4 && backToBack ? PERFECT_BACK_TO_BACK_TETRIS : PERFECT_POINTS[lines];
  return (base + 50 * combo + (perfect ? bonus : 0)) * level;
}

/** Only a T has two kinds of spin. */
export function spinName(spin: Spin, piece = "T"): string {
  return `${piece === "T" && spin === "mini" ? "mini " : ""}${piece}-spin`;
}

/** What players call it, the main name first: ["T-spin double", "Back-to-back", "Combo 2"]. Empty for a plain lock. */
export function namesOf({ lines, spin, backToBack, combo, perfect }: Clear, piece = "T", backToBacks = 0): string[] {
  const size = ["", "Single", "Double", "Triple", "Tetris"][lines];
  return [
    spin === "none" ? size : capitalise(`${spinName(spin, piece)} ${size.toLowerCase()}`.trim()),
    backToBack ? `Back-to-back${backToBacks > 1 ? ` ×${backToBacks}` : ""}` : "",
    combo > 0 ? `Combo ${combo}` : "",
    perfect ? "Perfect clear" : "",
  ].filter(Boolean);
}
