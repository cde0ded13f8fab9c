import type { RulesetName } from "../rulesets/names.ts";

export interface BotLevel {
  /** Milliseconds a piece. */
  readonly paceMs: number;
  /** The beam's width, and how many pieces it looks ahead. */
  readonly width: number;
  readonly depth: number;
  /** Whether it plays for attack, or only to stay low. */
  readonly attacks: boolean;
  /** Whether it judges by a network, where there is one for the goal. */
  readonly learned?: boolean;
  /** In a hundred: how many pieces it puts in a column chosen at random. Without slips, a beginner could never bury it. */
  readonly slips?: number;
  /** The rules whose weights it plays with, if not those in force. */
  readonly tunedFor?: RulesetName;
}

export type Strength = Omit<BotLevel, "paceMs">;

/** From level 1 up. */
export const BOT_LEVELS: readonly BotLevel[] = [
  { paceMs: 2500, width: 1, depth: 1, attacks: false, slips: 30 },
  { paceMs: 1600, width: 2, depth: 2, attacks: false, slips: 20 },
  { paceMs: 1200, width: 2, depth: 2, attacks: true, slips: 4 },
  { paceMs: 800, width: 6, depth: 4, attacks: true },
  { paceMs: 500, width: 40, depth: 7, attacks: true },
  { paceMs: 250, width: 300, depth: 7, attacks: true, learned: true },
];

/** The pieces a second that a bot can be set to. Any slower, and gravity would place them for it. */
export const PACE_LIMITS = [0.2, 10] as const;

/** Milliseconds a piece, for a bot that may have a pace apart from its level. */
export function paceMsOf({ level, pace }: { readonly level: number; readonly pace?: number }): number {
  return pace === undefined ? BOT_LEVELS[level - 1].paceMs : Math.round(1000 / pace);
}

/** On the NES the bot starts where tournaments do, and taps as fast as a good player can. */
export const USUAL_NES = { level: 18, tapHz: 12 };
export const TAP_HZ_LIMITS = [5, 30] as const;
