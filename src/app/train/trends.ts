// How a player's games have gone over the months.

import { median } from "../../core/statistics.ts";
import { rounded } from "../../core/summary.ts";
import type { Analysed } from "./analyses.ts";
import type { Subject } from "./subject.ts";

/** One month's wins in one style. */
export interface Month {
  /** "2027-01", in UTC. */
  readonly month: string;
  readonly style: string;
  /** The games that are charted, which in Tetris need not have been won. */
  readonly wins: number;
  /** By the name of each measure. */
  readonly medians: Readonly<Record<string, number>>;
}

export interface Trend {
  readonly mode: string;
  readonly wins: number;
  /** The oldest first. */
  readonly months: readonly Month[];
}

function groupsOf(games: readonly Analysed[], keyOf: (game: Analysed) => string): Analysed[][] {
  const groups = new Map<string, Analysed[]>();
  for (const game of games) if (!groups.get(keyOf(game))?.push(game)) groups.set(keyOf(game), [game]);
  return [...groups.values()];
}

function monthOf({ measures }: Subject, games: readonly Analysed[]): Month {
  const medians = measures.flatMap(({ name, of }) => {
    const values = games.map(({ entry }) => of(entry)).filter((value) => typeof value === "number");
    return values.length > 0 ? [[name, rounded(median(values))]] : [];
  });
  const [{ entry, digest }] = games;
  return { month: entry.at.slice(0, 7), style: digest.style, wins: games.length, medians: Object.fromEntries(medians) };
}

/** One for each mode, the most won first. Practice is left out. */
export function trendsIn(subject: Subject, games: readonly Analysed[]): Trend[] {
  const wins = games.filter(({ entry }) => subject.isCharted(entry) && entry.practice.length === 0);
  return groupsOf(wins, ({ entry }) => entry.mode)
    .map((ofMode) => ({
      mode: ofMode[0].entry.mode,
      wins: ofMode.length,
      months: groupsOf(ofMode, ({ entry, digest }) => entry.at.slice(0, 7) + digest.style)
        .map((ofMonth) => monthOf(subject, ofMonth))
        .sort((a, b) => Number(a.month > b.month) - Number(a.month < b.month)),
    }))
    .sort((a, b) => b.wins - a.wins);
}
