// A match that was played in TETR.IO. Its games have rules and seeds of their own, and its file says who won each round.
import type { TetrisSetup } from "../../tetris/state.ts";

/** One seat in one round. Without a `setup` it has no game, and then either has a `refusal` or did not play. */
export interface RecordedGame {
  /** A place in `setups`, and the seed to go with that. */
  readonly setup?: number;
  readonly seed?: string;
  readonly refusal?: string;
  readonly hasWon: boolean;
}

export interface Recorded {
  readonly setups: readonly TetrisSetup[];
  /** By round, and then by seat. */
  readonly games: readonly (readonly RecordedGame[])[];
}

export const LONGEST_REFUSAL = 200;

export function recordedGame(recorded: Recorded | undefined, round: number, seat: number): RecordedGame | undefined {
  return recorded?.games[round - 1]?.[seat];
}

export function isAbsent(game: RecordedGame | undefined): boolean {
  return game !== undefined && game.setup === undefined && game.refusal === undefined;
}
