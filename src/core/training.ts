// What the trainer needs from any game: what one game shows of its player, and puzzles.
import { rounded } from "./summary.ts";

/** How one theme went. Times are summed as natural logarithms of milliseconds, since they are far from symmetric. */
export type Tally = [met: number, errors: number, timed: number, logSum: number, logSquares: number];

/** Counts one more move of a theme, with its time if that means anything. */
export function addTo(skills: Record<string, Tally>, theme: string, isError: boolean, ms: number | undefined): void {
  const [met, errors, timed, sum, squares] = skills[theme] ?? [0, 0, 0, 0, 0];
  const log = ms ? Math.log(ms) : 0;
  skills[theme] = [met + 1, errors + Number(isError), timed + Number(Boolean(ms)), sum + log, squares + log * log];
}

/** For a digest, which is stored. */
export function roundedTallies(skills: Record<string, Tally>): Record<string, Tally> {
  return Object.fromEntries(Object.entries(skills).map(([theme, tally]) => [theme, tally.map(rounded) as Tally]));
}

/** A place in a game that is worth a puzzle. */
export interface Occasion {
  /** How many of the replay's actions came before it. */
  readonly action: number;
  readonly theme: string;
  readonly cause: "mistake" | "pause";
  /** The move that was there to be found, in the game's own terms. */
  readonly key: number;
}

/** All that is kept of a game's analysis. It is small, since every one is read for each report. */
export interface Digest {
  readonly skills: Readonly<Record<string, Tally>>;
  /** Why it was lost, if it was. */
  readonly loss?: string;
  /** A way of playing whose results are charted apart. */
  readonly style: string;
  readonly occasions: readonly Occasion[];
  /** Counts that can be added up over games. */
  readonly counts: Readonly<Record<string, number>>;
}

/** A puzzle as a game makes it. */
export interface Problem<Body = unknown> {
  readonly theme: string;
  /** From 1 to 5, by the reasoning that it needs. */
  readonly grade: number;
  readonly body: Body;
}
