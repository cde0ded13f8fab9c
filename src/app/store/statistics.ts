import { beats, type Unit } from "../../core/summary.ts";
import type { Entry } from "./history.ts";

/** How many of the latest results are kept for the chart of progress. */
const CHARTED = 60;

export interface Totals {
  played: number;
  won: number;
  lost: number;
}

/** Totals count every finished game. The rest leaves out practice. */
export interface ModeStatistics extends Totals {
  readonly unit: Unit;
  streak: number;
  longestStreak: number;
  best: {
    readonly result: number;
    readonly at: string;
    readonly id: string;
    readonly figures: Entry["figures"];
  } | null;
  readonly recent: number[];
}

export interface GameStatistics extends Totals {
  readonly modes: Map<string, ModeStatistics>;
}

function countIn(totals: Totals, won: boolean): void {
  totals.played++;
  totals[won ? "won" : "lost"]++;
}

/** Sums up a history, one game at a time. */
export class Statistics {
  readonly games = new Map<string, GameStatistics>(
    ["mines", "tetris"].map((game) => [game, { played: 0, won: 0, lost: 0, modes: new Map() }]),
  );

  readonly #seeds = new Set<string>();

  /** Whether this game's seed was played, or given up, in one that has been added. */
  isRepeat({ game, mode, seed }: Entry): boolean {
    return seed !== undefined && this.#seeds.has(`${game} ${mode} ${seed}`);
  }

  add(entry: Entry): void {
    const { game, mode, seed, outcome, practice, unit, result, at, id } = entry;
    const isRepeat = this.isRepeat(entry);
    if (seed !== undefined) this.#seeds.add(`${game} ${mode} ${seed}`);
    const totals = this.games.get(game);
    if (!totals || outcome === "unfinished") return;
    let figures = totals.modes.get(mode);
    if (!figures) {
      figures = { played: 0, won: 0, lost: 0, streak: 0, longestStreak: 0, unit, best: null, recent: [] };
      totals.modes.set(mode, figures);
    }
    const won = outcome === "won";
    countIn(totals, won);
    countIn(figures, won);
    if (practice.length > 0 || isRepeat) return;
    figures.streak = won ? figures.streak + 1 : 0;
    figures.longestStreak = Math.max(figures.longestStreak, figures.streak);
    if (result === null) return;
    if (!figures.best || beats(unit, result, figures.best.result))
      figures.best = { result, at, id, figures: entry.figures };
    if (figures.recent.push(result) > CHARTED) figures.recent.shift();
  }

  /** Every mode that has been played, the most played first within each game. */
  rows(): { game: string; mode: string; figures: ModeStatistics }[] {
    return [...this.games].flatMap(([game, { modes }]) =>
      [...modes]
        .map(([mode, figures]) => ({ game, mode, figures }))
        .sort((a, b) => b.figures.played - a.figures.played),
    );
  }

  toJSON(): object {
    const plain = (totals: GameStatistics) => ({ ...totals, modes: Object.fromEntries(totals.modes) });
    return Object.fromEntries([...this.games].map(([game, totals]) => [game, plain(totals)]));
  }
}
