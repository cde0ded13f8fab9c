// What a player's games show, taken together.
import { rounded } from "../../core/summary.ts";
import { ratio } from "../../core/text.ts";
import type { Tally } from "../../core/training.ts";
import { isImported } from "../store/entry.ts";
import type { Analysed } from "./analyses.ts";
import { type FacetRow, facetRows } from "./facets.ts";
import { type Finding, findingsIn, type Measured, typicalMs } from "./findings.ts";
import type { Skill, Subject } from "./subject.ts";
import { type Trend, trendsIn } from "./trends.ts";

/** It is also what `insights --json` prints. */
export interface Insights {
  readonly game: string;
  readonly analysed: number;
  /** How many different names the imported ones are under. */
  readonly players: number;
  /** The latest games that had no help. All below but `trends` is of these. */
  readonly judged: number;
  /** How many more it takes before anything is advised. */
  readonly needed: number;
  readonly trends: readonly Trend[];
  /** How many were lost in each way, the commonest first. */
  readonly losses: Readonly<Record<string, number>>;
  /** The mean of each count in a game, the largest first. */
  readonly counts: Readonly<Record<string, number>>;
  readonly skills: readonly { theme: string; met: number; errors: number; typicalMs: number | null }[];
  readonly findings: readonly Finding[];
  /** By the name of each of the subject's facets, if it has any. */
  readonly facets?: Readonly<Record<string, readonly FacetRow[]>>;
}

const FEWEST_GAMES = 10;
/** Older games are of another player than the one who is asking. */
const LATEST_GAMES = 500;
const MOST_LAPSES = 2;

/** A board from a file is played like any other. With any other aid, the player knew more than the board showed. */
const isUnaided = ({ entry }: Analysed) => entry.practice.every((aid) => aid === "board");

function totalsOf(
  games: readonly Analysed[],
  names: readonly string[],
  amountIn: (game: Analysed, name: string) => number,
): [name: string, total: number][] {
  return names
    .map((name): [string, number] => [name, games.reduce((sum, game) => sum + amountIn(game, name), 0)])
    .filter(([, total]) => total > 0)
    .sort(([, a], [, b]) => b - a);
}

function measured(games: readonly Analysed[], skill: Skill): Measured {
  const tally: Tally = [0, 0, 0, 0, 0];
  let lapses = 0;
  for (const { digest } of games) {
    const own = digest.skills[skill.theme] ?? [];
    for (const [part, amount] of own.entries()) tally[part] += amount;
    lapses += Math.min(MOST_LAPSES, own[1] ?? 0);
  }
  return { ...skill, tally, lapses };
}

/** `games` has the latest first. */
export function insightsOf(subject: Subject, games: readonly Analysed[]): Insights {
  const judged = games.filter(isUnaided).slice(0, LATEST_GAMES);
  const skills = subject.skills.map((skill) => measured(judged, skill));
  const losses = totalsOf(judged, Object.keys(subject.losses), ({ digest }, kind) => Number(digest.loss === kind));
  const counts = totalsOf(judged, Object.keys(subject.counts), ({ digest }, name) => digest.counts[name] ?? 0);
  const tallyOf = (theme: string) => measured(judged, { theme, title: "" }).tally;
  const needed = Math.max(0, FEWEST_GAMES - judged.length);
  return {
    game: subject.game,
    analysed: games.length,
    players: new Set(games.flatMap(({ entry }) => (isImported(entry) && entry.player) || [])).size,
    judged: judged.length,
    needed,
    trends: trendsIn(subject, games),
    losses: Object.fromEntries(losses),
    counts: Object.fromEntries(counts.map(([name, total]) => [name, rounded(ratio(total, judged.length))])),
    skills: skills
      .filter(({ tally }) => tally[0] > 0)
      .map(({ theme, tally }) => ({ theme, met: tally[0], errors: tally[1], typicalMs: typicalMs(tally) })),
    findings: needed > 0 ? [] : findingsIn(skills),
    facets:
      subject.facets && Object.fromEntries(subject.facets.map((facet) => [facet.name, facetRows(facet, tallyOf)])),
  };
}
