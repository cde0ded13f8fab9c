import type { Outcome } from "../core/game.ts";
import type { RandomState } from "../core/random.ts";
import type { Clear } from "./clear.ts";
import type { Field } from "./field.ts";
import type { Piece, Shape } from "./piece.ts";
import type { Goal, Ruleset } from "./ruleset.ts";
import type { Spin } from "./spin.ts";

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

/** A `tap` is a press and its release at once: one step, with no auto-shift. */
export interface Input {
  readonly type: "press" | "release" | "tap";
  readonly button: Button;
}

export type TetrisAction = Input;

export interface Handling {
  /** Milliseconds from a press until the shift starts to repeat. */
  readonly das: number;
  /** Milliseconds between repeats; 0 goes straight to the wall. */
  readonly arr: number;
  /** How many times faster than gravity soft drop is; 0 goes straight to the floor. */
  readonly softDrop: number;
}

export const DEFAULT_HANDLING: Handling = { das: 167, arr: 33, softDrop: 20 };

export interface TetrisSetup {
  readonly mode: string;
  readonly seed: string;
  /** The player chose the seed, and so may know the pieces. */
  readonly seeded?: boolean;
  readonly level: number;
  readonly handling: Handling;
  /** The lines to clear, in place of the mode's own goal; 0 plays on without end. */
  readonly lines?: number;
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
}

export type TetrisEvent =
  | { readonly type: "spawned"; readonly piece: Piece }
  | {
      readonly type: "locked";
      readonly timeMs: number;
      readonly piece: Piece;
      /** The rows that were full, counted before anything moved down. */
      readonly rows: readonly number[];
      readonly clear: Clear;
      readonly points: number;
    };

/** One field, one piece and one queue: a game has one player. (REQ_SinglePlayer) */
export interface TetrisState<Control = object> {
  readonly setup: TetrisSetup;
  readonly rules: Ruleset;
  readonly goal: Goal;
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
  readonly held: Shape | undefined;
  readonly holdUsed: boolean;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was a hard one. */
  readonly chain: boolean;
  readonly tally: Tally;
  readonly control: Readonly<Control>;
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The working copy of a state during one step. */
export interface Play<Control = object> extends Mutable<TetrisState<Control>> {
  tally: Mutable<Tally>;
  control: Control;
  readonly events: TetrisEvent[];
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
  readonly outcome: Outcome;
  readonly timeMs: number;
}

export interface TetrisParts {
  setup: TetrisSetup;
  state: TetrisState;
  action: TetrisAction;
  event: TetrisEvent;
  view: TetrisView;
}

export function elapsed({ now }: TetrisState): number {
  return Math.ceil(now / 1000);
}
