// What a clear sends to a rival, by a table of the rules.
import type { Spin } from "../geometry/spin.ts";
import type { Clear } from "./clear.ts";

/** A value that starts at `base`, and gains `rise` each second once `margin` frames have passed, at 60 a second. */
export interface Rising {
  readonly base: number;
  readonly rise: number;
  readonly margin: number;
}

/**
 * A hole that is kept from row to row, and drawn afresh with the chance `within` at each row and `between` after each
 * attack. With `countsCancelled`, that is also after an attack that was cancelled.
 */
export interface KeptHole {
  readonly within: number;
  readonly between: number;
  readonly countsCancelled: boolean;
}

/** How lines are sent and received. It is plain data, so it can be sent to a thread. */
export interface AttackTable {
  /** For each spin, by the lines cleared. */
  readonly lines: Readonly<Record<Spin, readonly number[]>>;
  /** Back-to-back adds 1, or more as the chain grows. */
  readonly backToBack: "flat" | "growing";
  /** What each step of a combo adds, or else each multiplies the attack by a quarter more. */
  readonly combo: readonly number[] | "multiplier";
  /** A perfect clear sends `lines` in all if it `replaces`, and otherwise as an attack of its own. It may count as a hard clear. */
  readonly perfect: { readonly lines: number; readonly replaces?: boolean; readonly isHard?: boolean };
  /** Breaking a chain of over `past` hard clears sends `base` lines, and one for each clear over. */
  readonly surge?: { readonly past: number; readonly base: number };
  /** What is added for a hard clear that takes a row of garbage. It is not scaled. */
  readonly digBonus: number;
  /** For this many pieces an attack cancels double, if at least as many lines are coming as the player has sent. */
  readonly opening: number;
  /** What every attack is multiplied by. */
  readonly scale?: Rising;
  /** The microseconds that garbage waits, and the most rows of it that rise at one lock. */
  readonly wait: number;
  readonly mostRising: number;
  /** "scattered": drawn afresh at each lock, and for three rows in ten. */
  readonly holes: "scattered" | KeptHole;
}

export const GUIDELINE_ATTACK: AttackTable = {
  lines: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6, 8] },
  backToBack: "flat",
  combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  perfect: { lines: 10, replaces: true },
  digBonus: 0,
  opening: 0,
  wait: 500_000,
  mostRising: 8,
  holes: "scattered",
};

/** What an attack depends on, besides the clear. */
export interface Circumstances {
  /** The hard clears in a row before this one. */
  readonly chainLength: number;
  /** It takes a row of garbage. */
  readonly digs: boolean;
  readonly scale: number;
}

/** Hard clears keep a back-to-back chain going. */
export function isHard(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== "none");
}

export function keepsChain(table: AttackTable, lines: number, spin: Spin, perfect: boolean): boolean {
  return isHard(lines, spin) || (perfect && table.perfect.isHard === true);
}

/** Whether the length of a chain makes a difference. */
export function countsChain({ backToBack, surge }: AttackTable): boolean {
  return backToBack === "growing" || surge !== undefined;
}

/** The lines that breaking a chain would send. */
export function surgeOf({ surge }: AttackTable, chainLength: number, scale = 1): number {
  return surge && chainLength > surge.past ? Math.floor((chainLength - surge.past + surge.base) * scale) : 0;
}

/** Added up frame by frame as TETR.IO does, since a product would round the other way now and then. */
export function scaleAt({ scale }: AttackTable, frame: number): number {
  if (!scale) return 1;
  let value = scale.base;
  for (let passed = scale.margin; passed < frame; passed++) value += scale.rise / 60;
  return value;
}

/** The natural logarithm of 1 or more, by its series, because `Math.log` may round differently between engines. */
function ln(value: number): number {
  if (value >= 2) return Math.LN2 + ln(value / 2);
  const ratio = (value - 1) / (value + 1);
  let sum = 0;
  for (let power = 31; power > 0; power -= 2) sum = sum * ratio * ratio + 1 / power;
  return 2 * ratio * sum;
}

function chainBonus({ backToBack }: AttackTable, chainLength: number): number {
  if (backToBack === "flat" || chainLength <= 1) return 1;
  const level = 1 + ln(1 + 0.8 * chainLength);
  return Math.floor(level) + (1 + (level % 1)) / 3;
}

function withCombo({ combo: steps }: AttackTable, attack: number, combo: number): number {
  if (steps !== "multiplier") return attack + steps[Math.min(combo, steps.length - 1)];
  const multiplied = attack * (1 + combo / 4);
  return combo < 2 ? multiplied : Math.max(multiplied, ln(1 + 1.25 * combo));
}

/** The attacks that a clear makes, in order: a surge in three parts, its own, and that of a perfect clear. */
export function attacksOf(table: AttackTable, clear: Clear, { chainLength, digs, scale }: Circumstances): number[] {
  const { lines, spin, backToBack, combo, perfect } = clear;
  const forPerfect = perfect ? Math.floor(table.perfect.lines * scale) : 0;
  if (perfect && table.perfect.replaces) return [forPerfect];
  const base = table.lines[spin][lines] + (backToBack ? chainBonus(table, chainLength) : 0);
  const own = Math.floor(withCombo(table, base, combo) * scale) + (digs && isHard(lines, spin) ? table.digBonus : 0);
  const breaks = lines > 0 && !keepsChain(table, lines, spin, perfect);
  const surge = breaks ? surgeOf(table, chainLength, scale) : 0;
  if (surge + forPerfect === 0) return own > 0 ? [own] : [];
  const third = Math.round(surge / 3);
  return [third, third, surge - 2 * third, own, forPerfect].filter((attack) => attack > 0);
}

export function totalOf(attacks: readonly number[]): number {
  return attacks.reduce((sum, attack) => sum + attack, 0);
}

/** The garbage lines that a clear is worth, by the guideline's table. */
export function attackOf(clear: Clear): number {
  return totalOf(attacksOf(GUIDELINE_ATTACK, clear, { chainLength: 0, digs: false, scale: 1 }));
}
