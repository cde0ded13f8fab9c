import type { Outcome } from "../core/game.ts";
import type { Layout } from "./board.ts";
import type { Cell } from "./grid.ts";
import type { FirstClick } from "./layout.ts";
import type { Position } from "./position.ts";
import type { Size } from "./size.ts";

/** The kinds of reasoning: one number; two overlapping numbers; anything that logic can prove, the total included. */
export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface MinesSetup extends Size {
  readonly seed: string;
  readonly firstClick: FirstClick;
  /** The mines are given, not dealt, so the first click has no protection: a board from a file, or a retry. */
  readonly fixed?: boolean;
  /** A safe cell marked for the first click. The layout then does not depend on where that click really is. */
  readonly start?: Cell;
  /** Logic alone finishes the board from its first cell, and needs reasoning of just this `level` if there is one. */
  readonly noGuess?: boolean;
  readonly level?: Level;
  /** A forced guess is always safe, and a needless one always loses. */
  readonly fair?: boolean;
  /** An opening spreads through flags and removes them, instead of stopping at them. */
  readonly floodThroughFlags?: boolean;
}

export const CLICKS = ["open", "flag", "unflag", "question", "chord"] as const;

export interface Click {
  readonly type: (typeof CLICKS)[number];
  readonly cell: Cell;
}

/** Laying the mines is an action like any other, so a replay never depends on how they were chosen. */
export type MinesAction = Click | { readonly type: "lay"; readonly layout: Layout };

/** Why a click changed nothing. */
export type Refusal =
  "offBoard" | "alreadyOpen" | "flagged" | "notFlagged" | "notOpen" | "wrongFlagCount" | "nothingToOpen" | "over";

/** A click gives exactly one of these. Cells in lists are indexes. */
export type MinesEvent =
  | { readonly type: "opened"; readonly opened: readonly number[]; readonly hit: readonly number[] }
  | { readonly type: "marked"; readonly mark: number }
  | { readonly type: "refused"; readonly reason: Refusal };

export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly chord: number;
}

export interface MinesState {
  readonly setup: MinesSetup;
  /** The layout with its numbers, once the mines are laid. */
  readonly ground: { readonly layout: Layout; readonly numbers: Uint8Array } | undefined;
  readonly cells: Uint8Array;
  readonly opened: number;
  readonly flags: number;
  /** Clicks that changed something. */
  readonly moves: number;
  /** Every click, since efficiency counts the wasted ones too. */
  readonly clicks: Clicks;
  readonly outcome: Outcome;
  readonly time: number;
  /** When the first cell opened, which starts the game's clock. */
  readonly startedAt: number | undefined;
}

export interface MinesView extends Position {
  readonly flags: number;
  readonly outcome: Outcome;
  readonly timeMs: number;
  /** The marked start cell, until something is open. */
  readonly start: Cell | undefined;
}

export interface MinesTypes {
  setup: MinesSetup;
  state: MinesState;
  action: MinesAction;
  event: MinesEvent;
  view: MinesView;
}

export function elapsed({ time, startedAt }: MinesState): number {
  return startedAt === undefined ? 0 : time - startedAt;
}
