import { type Field, isEmptyRow } from "../geometry/field.ts";
import type { Spin } from "../geometry/spin.ts";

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

/** Hard clears keep a back-to-back chain going. */
export function isHard(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== "none");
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
export function clearOf({ streak, chain }: Run, fullRows: number, spin: Spin, after: Field): Clear {
  const lines = Math.min(fullRows, MOST_LINES);
  return {
    lines,
    spin,
    backToBack: chain && isHard(lines, spin),
    combo: lines > 0 ? streak : 0,
    perfect: lines > 0 && after.every(isEmptyRow),
  };
}

export function runAfter({ streak, chain }: Run, { lines, spin }: Pick<Clear, "lines" | "spin">): Run {
  return lines > 0 ? { streak: streak + 1, chain: isHard(lines, spin) } : { streak: 0, chain };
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

const PLAIN_ATTACK = [0, 0, 1, 2, 4];
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK = 10;

/** The garbage lines that a clear is worth. */
export function attackOf({ lines, spin, backToBack, combo, perfect }: Clear): number {
  if (perfect) return PERFECT_ATTACK;
  const base = spin === "full" ? 2 * lines : PLAIN_ATTACK[lines];
  return base + Number(backToBack) + COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)];
}

/** What players call it, the main name first: ["T-spin double", "Back-to-back", "Combo 2"]. Empty for a plain lock. */
export function namesOf({ lines, spin, backToBack, combo, perfect }: Clear): string[] {
  const size = ["", "Single", "Double", "Triple", "Tetris"][lines];
  const kind = spin === "mini" ? "Mini T-spin" : "T-spin";
  return [
    spin === "none" ? size : `${kind} ${size.toLowerCase()}`.trim(),
    backToBack ? "Back-to-back" : "",
    combo > 0 ? `Combo ${combo}` : "",
    perfect ? "Perfect clear" : "",
  ].filter(Boolean);
}
