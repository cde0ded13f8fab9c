// Insights in words, for any game.
import { capitalise, counted, grouped, ratio } from "../../core/text.ts";
import type { Finding } from "../train/findings.ts";
import type { Insights } from "../train/insights.ts";
import { type Measure, type Subject, titleOf } from "../train/subject.ts";
import type { Trend } from "../train/trends.ts";

/** A table whose first figure is also drawn as a bar. */
export interface Bars {
  readonly title: string;
  readonly heads: readonly string[];
  readonly rows: readonly { readonly label: string; readonly amount: number; readonly figures: readonly string[] }[];
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;
const share = (part: number) => `${Number((100 * part).toFixed(part < 0.1 ? 1 : 0))}%`;

export function wordBasis({ analysed, judged }: Insights): string {
  if (judged === analysed) return `From ${counted(analysed, "game")}.`;
  return `From ${counted(analysed, "game")}. All but the months is from the latest ${grouped(judged)} that had no help.`;
}

/** Empty unless the games seem to be several people's. */
export function wordPlayers({ players }: Insights): string {
  return players > 1
    ? `The imported games are under ${players} names. To count only yours, set "Your names" in the settings of either game.`
    : "";
}

/** What stands over the findings, or in place of them. */
export function wordAdvice({ words }: Subject, { needed, analysed, judged, findings }: Insights): string {
  if (needed > 0)
    return `Too few games to say what to practise. Play or import ${needed} more${judged < analysed ? ", with no hint or undo" : ""}.`;
  if (findings.length === 0) return words.nothing;
  return findings[0].reason === "costly"
    ? "No weakness stands out. These are most worth practising:"
    : "Most worth practising:";
}

/** A few words to go beside a finding's name. */
export const REASONS: Record<Finding["reason"], string> = {
  errors: "often wrong",
  slow: "slow",
  costly: "it adds up",
};

export function wordEvidence(finding: Finding): string {
  const { met, errors } = finding;
  switch (finding.reason) {
    case "errors":
      return `Wrong ${grouped(errors)} times in ${grouped(met)}: ${share(errors / met)}, where up to ${share(finding.usualRate)} would be usual.`;
    case "slow":
      return `Takes you ${seconds(finding.typicalMs)}, where your other patterns suggest ${seconds(finding.usualMs)}. Met ${counted(met, "time")}.`;
    case "costly": {
      const each = finding.typicalMs === null ? "" : `, at ${seconds(finding.typicalMs)} each`;
      return `Met ${counted(met, "time")}${each}, with ${counted(errors, "error")}.`;
    }
  }
}

export function wordTrend({ words }: Subject, { mode, wins }: Trend): string {
  return `${capitalise(mode)}: ${counted(wins, words.charted)}, by each month's median`;
}

export const monthsOf = (trend: Trend): string[] => [...new Set(trend.months.map(({ month }) => month))];

/** For each style that has wins, a value for each of `monthsOf`. */
export function seriesOf({ styles }: Subject, trend: Trend, { name }: Measure) {
  return Object.entries(styles)
    .map(([style, label]) => {
      const ofStyle = new Map(trend.months.filter((each) => each.style === style).map((each) => [each.month, each]));
      return { label, values: monthsOf(trend).map((month) => ofStyle.get(month)?.medians[name]) };
    })
    .filter(({ values }) => values.some((value) => value !== undefined));
}

/** Those that have any rows. */
export function barsOf(subject: Subject, { losses, counts, skills, facets }: Insights): Bars[] {
  const lost = Object.values(losses).reduce((sum, count) => sum + count, 0);
  const all: Bars[] = [
    {
      title: "Why games were lost",
      heads: ["games", "share"],
      rows: Object.entries(losses).map(([kind, amount]) => ({
        label: subject.losses[kind],
        amount,
        figures: [grouped(amount), share(amount / lost)],
      })),
    },
    {
      title: subject.words.counts,
      heads: ["mean"],
      rows: Object.entries(counts).map(([name, amount]) => ({
        label: capitalise(subject.counts[name]),
        amount,
        figures: [amount.toFixed(amount < 0.1 ? 2 : 1)],
      })),
    },
    {
      title: subject.words.skills,
      heads: ["time", "met", "errors", "rate"],
      rows: skills.map(({ theme, met, errors, typicalMs }) => ({
        label: titleOf(subject, theme),
        amount: typicalMs ?? 0,
        figures: [
          typicalMs === null ? "-" : seconds(typicalMs),
          grouped(met),
          grouped(errors),
          share(ratio(errors, met)),
        ],
      })),
    },
    ...(subject.facets ?? []).map(({ name, title }) => ({
      title,
      heads: ["faults", "time", "met"],
      rows: (facets?.[name] ?? []).map(({ name: label, met, errors, typicalMs, isWeak }) => ({
        label: isWeak ? `${label}, dealt more in finesse` : label,
        amount: ratio(errors, met),
        figures: [share(ratio(errors, met)), typicalMs === null ? "-" : seconds(typicalMs), grouped(met)],
      })),
    })),
  ];
  return all.filter(({ rows }) => rows.length > 0);
}
