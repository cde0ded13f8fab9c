import type { Summary } from "../../core/summary.ts";

export const HISTORY_VERSION = 1;

/** An id is part of a file's name, so it is strict. */
export const ID_PATTERN = /^[\w-]{1,80}$/;

/**
 * Why a game that is not practice still leaves records and streaks alone: its seed was begun in a game that is still
 * unfinished, it was against an outside bot, it was played in another program, or it is a match that the player only
 * watched, or played on one board with others.
 */
export type Unranked = "repeat" | "outsideBot" | "imported" | "watched" | "together";

/** A game in the history: one that has ended, was given up, or was left after a few moves. */
export interface Entry extends Omit<Summary, "unit"> {
  readonly id: string;
  /** A `Unit`, or one of a kind of game that a later release has added. */
  readonly unit: string;
  /** When it ended, or the date that its file gave, in ISO 8601 and UTC. */
  readonly at: string;
  readonly practice: readonly string[];
  /** An `Unranked`, or a reason that a later release has added. */
  readonly unranked?: string;
  /** The player gave it up after it had begun, which ends a streak. One that was only left does not. */
  readonly givenUp?: boolean;
  /** Who played an imported game, and in what, if its file says. Of a match, the name that the player had in it. */
  readonly player?: string;
  readonly program?: string;
}

/** It came from a file, so it may be anybody's. It is in no total, record or streak. */
export const isImported = ({ unranked }: Pick<Entry, "unranked">): boolean => unranked === "imported";
