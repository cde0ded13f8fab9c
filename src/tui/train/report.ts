// Insights as lines of text, for the screen and for printing.
import type { Insights } from "../../app/train/insights.ts";
import { type Measure, type Subject, titleOf } from "../../app/train/subject.ts";
import type { Trend } from "../../app/train/trends.ts";
import {
  type Bars,
  barsOf,
  monthsOf,
  REASONS,
  seriesOf,
  wordAdvice,
  wordEvidence,
  wordPlayers,
  wordTrend,
} from "../../app/words/insights.ts";
import { ratio } from "../../core/text.ts";
import { BOLD } from "../terminal/style.ts";
import { barChart } from "../ui/chart.ts";
import { type Line, styledLines, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

export interface Paper {
  readonly width: number;
  readonly unicode: boolean;
}

const LABEL_WIDTH = 28;
const FIGURE_WIDTH = 8;
/** Beside a trend's bars: its first and last values. */
const ENDS_WIDTH = 20;
const WIDEST_MONTH = 3;

/** The styles of one measure share a scale, so that they can be compared. */
function measureLines(subject: Subject, trend: Trend, measure: Measure, shown: number, paper: Paper): Line[] {
  const series = seriesOf(subject, trend, measure).map(({ label, values }) => ({
    label,
    values: values.slice(-shown),
  }));
  const known = series.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const room = paper.width - LABEL_WIDTH - ENDS_WIDTH;
  const step = Math.min(WIDEST_MONTH, Math.floor(room / shown));
  const [bars] = barChart(known, 1, paper.unicode);
  return series.map(({ label, values }, at): Line => {
    const own = values.filter((value) => value !== undefined).map(measure.format);
    const drawn = values.map((value) => (value === undefined ? " " : bars[known.indexOf(value)]).repeat(step));
    return [
      [[measure.title, label].filter(Boolean).join(", ").padEnd(LABEL_WIDTH)],
      [drawn.join(""), at === 0 ? Ink.accent : Ink.gold],
      [`  ${own.length > 1 ? `${own[0]} to ${own.at(-1)}` : (own[0] ?? "")}`],
    ];
  });
}

function trendLines(subject: Subject, trend: Trend, paper: Paper): Line[] {
  const months = monthsOf(trend).slice(-(paper.width - LABEL_WIDTH - ENDS_WIDTH));
  const span = months.length > 1 ? `${months[0]} to ${months.at(-1)}` : months[0];
  return [
    [
      [wordTrend(subject, trend), BOLD],
      [`  ${span}`, Ink.dim],
    ],
    ...subject.measures.flatMap((measure) => measureLines(subject, trend, measure, months.length, paper)),
  ];
}

function barLines({ title, heads, rows }: Bars, { width, unicode }: Paper): Line[] {
  const room = width - LABEL_WIDTH - FIGURE_WIDTH * heads.length;
  const most = Math.max(...rows.map(({ amount }) => amount));
  const columns = (cells: readonly string[]) => cells.map((cell) => cell.padStart(FIGURE_WIDTH)).join("");
  return [
    [
      [title.padEnd(LABEL_WIDTH + room), BOLD],
      [columns(heads), Ink.dim],
    ],
    ...rows.map(
      ({ label, amount, figures }): Line => [
        [label.padEnd(LABEL_WIDTH)],
        [(unicode ? "▆" : "#").repeat(Math.ceil(room * ratio(amount, most))).padEnd(room), Ink.accent],
        [columns(figures)],
      ],
    ),
  ];
}

/** The charts, each with a blank line after it. */
export function chartLines(subject: Subject, insights: Insights, trends: readonly Trend[], paper: Paper): Line[] {
  return [
    ...(insights.players > 1 ? [styledLines(wordPlayers(insights), paper.width, Ink.gold)] : []),
    ...trends.map((trend) => trendLines(subject, trend, paper)),
    ...barsOf(subject, insights).map((bars) => barLines(bars, paper)),
  ].flatMap((lines) => [...lines, []]);
}

/** The heading, and then the lines of each finding. `start` says how one is begun. */
export function findingLines(
  subject: Subject,
  insights: Insights,
  width: number,
  start: (theme: string, place: number) => string,
): Line[][] {
  return [
    styledLines(wordAdvice(subject, insights), width, BOLD),
    ...insights.findings.map((finding, at): Line[] => [
      [
        [`${at + 1}  `, Ink.accent],
        [titleOf(subject, finding.theme), BOLD],
        [`: ${REASONS[finding.reason]}`],
        [`  ${start(finding.theme, at + 1)}`, Ink.dim],
      ],
      ...wrap(wordEvidence(finding), width - 3).map((text): Line => [[`   ${text}`]]),
    ]),
  ];
}
