// A game in play is stored as a log: a header, and then a line for each change. No line is ever rewritten.
import type { Game, GameTypes } from "../game.ts";
import { jsonLine } from "../text.ts";
import { type Aid, actionLines, type Replay } from "./replay.ts";

export const SAVE_FORMAT = "minofield-save";
/** A save of version 1 is a replay that has not ended. */
export const SAVE_VERSION = 2;

/**
 * The game is now its first `keep` actions and then these. So one kind of line holds both moves and undo, and a line
 * that could not be written is made good by the next.
 */
export interface Change {
  readonly keep: number;
  readonly actions: readonly string[];
  readonly timeMs: number;
  readonly practice?: readonly Aid[];
}

export function formatSaveHeader<P extends GameTypes>({ name }: Game<P>, { rules = 1, setup }: Replay<P>): string {
  return jsonLine({ format: SAVE_FORMAT, version: SAVE_VERSION, game: name, rules, setup });
}

export function formatChange<P extends GameTypes>(game: Game<P>, replay: Replay<P>, keep: number): string {
  const { actions, timeMs, practice } = replay;
  const change = { keep, actions: actionLines(game, actions, keep), timeMs, ...(practice.length > 0 && { practice }) };
  return jsonLine(change satisfies Change);
}

/** Whether lines can be added to this text, as they cannot to a save of version 1. */
export function isLog(text: string): boolean {
  return text.startsWith(`{"format":"${SAVE_FORMAT}"`);
}
