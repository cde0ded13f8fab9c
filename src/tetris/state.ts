import type { Outcome } from "../core/game.ts";
import type { RandomState } from "../core/random.ts";
import type { Clear } from "./engine/clear.ts";
import type { RandomiserName } from "./engine/randomisers.ts";
import type { Field } from "./geometry/field.ts";
import type { Facing, Piece, Shape } from "./geometry/piece.ts";
import type { Spin } from "./geometry/spin.ts";
import type { Goal, Script } from "./modes/mode.ts";
import type { Building, Deal } from "./openers/opener.ts";
import type { Breakdown } from "./results/breakdown.ts";
import type { RulesetName } from "./rulesets/names.ts";
import type { Ruleset } from "./rulesets/ruleset.ts";
import type { TetrioRules } from "./tetrio/rules.ts";

export const BUTTONS = [
  "left",
  "right",
  "softDrop",
  "hardDrop",
  "cw",
  "ccw",
  "flip",
  "hold",
  "wallLeft",
  "wallRight",
  "floor",
] as const;
export type Button = (typeof BUTTONS)[number];

/**
 * A `tap` is a press and its release at once: one step, with no auto-shift. A `repeat` is a tap that a held key sent,
 * on a terminal that reports no releases, so it does not count as a press.
 */
export interface Input {
  readonly type: "press" | "release" | "tap" | "repeat";
  readonly button: Button;
  /** A press of a key that was down before the game began, so that its auto-shift is charged. */
  readonly isCharged?: boolean;
}

/** The most lines that arrive in one action. */
export const MOST_ARRIVING = 99;

/** An attack that arrives from a rival's game. Another program's server may have fixed its wait, and its hole's column. */
export interface Arrival {
  readonly type: "garbage";
  readonly lines: number;
  readonly waitMs?: number;
  readonly hole?: number;
}

/** `finish` ends a game that has no end of its own, as won. `resign` ends any as lost. */
export type TetrisAction = Input | { readonly type: "finish" | "resign" } | Arrival;

export interface Handling {
  /** Milliseconds from a press until the shift starts to repeat. */
  readonly das: number;
  /** Milliseconds between repeats; 0 goes straight to the wall. */
  readonly arr: number;
  /** How many times faster than gravity soft drop is; 0 goes straight to the floor. */
  readonly softDrop: number;
  /** Milliseconds for which auto-shift pauses after a turn, and for a new piece. */
  readonly dcd?: number;
}

export const DEFAULT_HANDLING: Handling = { das: 167, arr: 33, softDrop: 20 };

/** A position to play on from. `rows` are the field's lowest, top first. */
export interface Start {
  readonly rows: readonly string[];
  readonly queue: string;
  readonly held?: string;
}

/** One placement of a drill, with the field if that is not what the last step left. */
export interface Step {
  readonly piece: string;
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
  readonly rows?: readonly string[];
}

/** What the finesse trainer deals more often: these letters, and places whose leftmost block is in these columns. */
export interface Focus {
  readonly pieces: string;
  readonly columns: readonly number[];
}

/** A mode says which of the optional fields it takes. */
export interface TetrisSetup {
  readonly mode: string;
  readonly seed: string;
  /** The player chose the seed, and so may know the pieces. */
  readonly seeded?: boolean;
  readonly level: number;
  readonly handling: Handling;
  /** The lines to clear, in place of the mode's own goal; 0 plays on without end. */
  readonly lines?: number;
  readonly seconds?: number;
  readonly width?: number;
  readonly height?: number;
  readonly randomiser?: RandomiserName;
  readonly previews?: number;
  readonly hold?: boolean;
  /** Milliseconds a row; 0 for none. */
  readonly gravity?: number;
  readonly type?: "a" | "b";
  /** Rows of scattered blocks to start with. */
  readonly garbage?: number;
  /** The score goes on past the most that the rules can show. */
  readonly uncapped?: boolean;
  /** Lines of garbage a minute; 0 for ever more. */
  readonly pressure?: number;
  /** Lines in each attack. */
  readonly burst?: number;
  readonly start?: Start;
  readonly steps?: readonly Step[];
  readonly title?: string;
  readonly deal?: Deal;
  readonly focus?: Focus;
  readonly ruleset?: RulesetName;
  readonly tetrio?: TetrioRules;
}

export interface Tally {
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  readonly keys: number;
  readonly attack: number;
  readonly tetrises: number;
  readonly spins: number;
  /** Rows of garbage cleared. */
  readonly dug: number;
  /** Pieces that took more presses than they needed. */
  readonly faults: number;
  /** Pieces since the last I. */
  readonly drought: number;
}

export interface PieceLocked {
  readonly type: "locked";
  readonly timeMs: number;
  readonly piece: Piece;
  /** The field that it locked on. */
  readonly field: Field;
  /** The rows that were full, counted before anything moved down. */
  readonly rows: readonly number[];
  readonly clear: Clear;
  readonly points: number;
  /** If it was a finesse fault, the keys that would have done. */
  readonly fault: readonly Button[] | undefined;
  /** The lines of each attack that it made, before any was cancelled, and how many of them were a surge. */
  readonly attacks: readonly number[];
  readonly surge: number;
  /** The count of the chain, where the rules keep one. */
  readonly backToBacks: number;
}

export type TetrisEvent =
  { readonly type: "spawned"; readonly piece: Piece } | PieceLocked | { readonly type: "sent"; readonly lines: number };

/** One field, one piece and one queue: a game has one player. (REQ_SinglePlayer) */
export interface TetrisState<Control = object> {
  readonly setup: TetrisSetup;
  readonly rules: Ruleset;
  readonly goal: Goal;
  readonly script: Script;
  /** Microseconds, since at high levels a row takes less than a millisecond. */
  readonly now: number;
  readonly outcome: Outcome;
  readonly field: Field;
  readonly piece: Piece | undefined;
  /** What the piece would count as if it locked now. */
  readonly spin: Spin;
  readonly queue: readonly Shape[];
  readonly lastDealt: Shape | undefined;
  readonly pieceRandom: RandomState;
  readonly modeRandom: RandomState;
  readonly held: Shape | undefined;
  readonly holdUsed: boolean;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was a hard one. */
  readonly chain: boolean;
  /** How many in a row have been. */
  readonly chainLength: number;
  readonly tally: Tally;
  readonly breakdown: Breakdown;
  /** How many of each shape have entered. */
  readonly counts: Readonly<Record<string, number>>;
  /** The times at which each quarter of the goal was done. */
  readonly splits: readonly number[];
  readonly lockedAtMs: number;
  /** Garbage on its way, oldest first. */
  readonly incoming: readonly { readonly lines: number; readonly readyAt: number; readonly hole?: number }[];
  /** The lines of attack that were not spent on cancelling. */
  readonly sent: number;
  /** Where the rules keep the garbage's hole. A fresh one has been drawn for the next row. */
  readonly hole: { readonly column: number; readonly isFresh: boolean } | undefined;
  /** When a mode that attacks the player will next do so. */
  readonly attackAt: number;
  /** The presses that have steered this piece, and whether the last was a key's repeat. */
  readonly steering: { readonly presses: number; readonly flipped: boolean; readonly isRepeating: boolean };
  /** Where a training mode wants the piece and, after a miss, the keys that take it there. */
  readonly target: Piece | undefined;
  readonly correction: readonly Button[] | undefined;
  /** In an opener, from the first piece that is placed or refused. */
  readonly building: Building | undefined;
  readonly rescuedAtKeys: number | undefined;
  readonly control: Readonly<Control>;
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The working copy of a state during one step. */
export interface Play<Control = object> extends Mutable<TetrisState<Control>> {
  tally: Mutable<Tally>;
  control: Control;
  events: TetrisEvent[];
}

export interface TetrisView {
  readonly field: Field;
  readonly visibleRows: number;
  readonly piece: Piece | undefined;
  readonly ghost: Piece | undefined;
  readonly next: readonly Shape[];
  readonly held: Shape | undefined;
  readonly canHold: boolean;
  readonly streak: number;
  readonly chain: boolean;
  readonly tally: Tally;
  readonly goal: Goal;
  readonly target: Piece | undefined;
  readonly outcome: Outcome;
  readonly timeMs: number;
}

export interface TetrisTypes {
  setup: TetrisSetup;
  state: TetrisState;
  action: TetrisAction;
  event: TetrisEvent;
  view: TetrisView;
}

/** The game's clock, which starts when the countdown ends. */
export function elapsed({ now, script }: TetrisState): number {
  return Math.max(0, Math.ceil(now / 1000) - (script.countdownMs ?? 0));
}

/** The same clock, in whole sixtieths of a second. */
export function frameOf({ now, script }: TetrisState): number {
  return Math.floor((60 * (now - 1000 * (script.countdownMs ?? 0))) / 1_000_000);
}

/** As players count a chain: the second hard clear in a row is back-to-back ×1. */
export function backToBacksOf({ chainLength }: TetrisState): number {
  return Math.max(0, chainLength - 1);
}

export function countdownLeft({ now, script }: TetrisState): number {
  return Math.max(0, 1000 * (script.countdownMs ?? 0) - now);
}

export function incomingLines({ incoming }: TetrisState): number {
  return incoming.reduce((sum, { lines }) => sum + lines, 0);
}
