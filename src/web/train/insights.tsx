import { useState } from "preact/hooks";
import type { Measure, Subject } from "../../app/train/subject.ts";
import { Trainer } from "../../app/train/trainer.ts";
import type { Trend } from "../../app/train/trends.ts";
import { type Bars, barsOf, monthsOf, seriesOf, wordBasis, wordPlayers, wordTrend } from "../../app/words/insights.ts";
import { capitalise, ratio } from "../../core/text.ts";
import type { App } from "../app.ts";
import { useController } from "../game/driver.ts";
import type { Page, Visit } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { Axes } from "../ui/charts.tsx";
import { useNews } from "../ui/hooks.ts";
import { Layout } from "../ui/layout.tsx";
import { subjectNamed } from "./address.ts";
import { Analysing, Findings } from "./findings.tsx";

const MOST_MODES = 8;

/** The first style is drawn as an average is, and the second as a best is. */
const lineClass = ({ styles }: Subject, label: string) => (label === Object.values(styles)[0] ? "average" : "best");

function MeasureChart({ subject, trend, measure }: { subject: Subject; trend: Trend; measure: Measure }) {
  const months = monthsOf(trend);
  const { title, format, isLowerBetter } = measure;
  const series = seriesOf(subject, trend, measure).map(({ label, values }) => ({
    label,
    points: values.flatMap((value, at) => (value === undefined ? [] : { value, at })),
  }));
  const latest = series
    .map(({ label, points }) => `${format(points[points.length - 1].value)} ${label}`.trim())
    .join(", ");
  const times = months.map((month) => Date.parse(month) - Date.parse(months[0]));
  const along = (at: number) => (times.length > 1 ? 0.02 + (0.96 * times[at]) / times[times.length - 1] : 0.5);
  return (
    <div>
      <h3>
        {title}; {isLowerBetter ? "lower" : "higher"} is better
      </h3>
      <Axes
        label={`${title} by month. Latest: ${latest}.`}
        height={190}
        format={format}
        ends={[months[0], months.length > 1 ? months[months.length - 1] : ""]}
        values={series.flatMap(({ points }) => points.map(({ value }) => value))}
      >
        {({ x, y }) =>
          series.map(({ label, points }) => (
            <g key={label} class={lineClass(subject, label)}>
              <polyline
                class={lineClass(subject, label)}
                points={points.map(({ value, at }) => `${x(along(at))},${y(value)}`).join(" ")}
              />
              {points.map(({ value, at }) => (
                <circle key={at} cx={x(along(at))} cy={y(value)} r="4">
                  <title>{`${[months[at], label].filter(Boolean).join(", ")}: ${format(value)}`}</title>
                </circle>
              ))}
            </g>
          ))
        }
      </Axes>
    </div>
  );
}

function Trends({ subject, trends }: { subject: Subject; trends: readonly Trend[] }) {
  const [chosen, choose] = useState<string>();
  const trend = trends.find(({ mode }) => mode === chosen) ?? trends[0];
  return (
    <section class="card">
      <h2>{wordTrend(subject, trend)}</h2>
      {trends.length > 1 && (
        <div class="row tabs">
          {trends.slice(0, MOST_MODES).map(({ mode }) => (
            <Button key={mode} label={capitalise(mode)} isOn={mode === trend.mode} onClick={() => choose(mode)} />
          ))}
        </div>
      )}
      <div class="measures">
        {subject.measures
          .filter((measure) => seriesOf(subject, trend, measure).length > 0)
          .map((measure) => (
            <MeasureChart key={measure.name} {...{ subject, trend, measure }} />
          ))}
      </div>
      <p class="legend">
        {Object.values(subject.styles)
          .filter(Boolean)
          .map((label) => (
            <span key={label} class={lineClass(subject, label)}>
              {capitalise(label)}
            </span>
          ))}
      </p>
    </section>
  );
}

function BarTable({ title, heads, rows }: Bars) {
  const most = Math.max(...rows.map(({ amount }) => amount));
  return (
    <section class="card">
      <table class="bars">
        <thead>
          <tr>
            <th>
              <h2>{title}</h2>
            </th>
            {heads.map((head) => (
              <th key={head} class="number">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, amount, figures }) => (
            <tr key={label}>
              <td>
                {label}
                <i style={{ width: `${100 * ratio(amount, most)}%` }} />
              </td>
              {figures.map((figure, at) => (
                <td key={heads[at]} class="number">
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function InsightsView({ app, trainer, title }: { app: App; trainer: Trainer; title: string }) {
  useController(trainer);
  useNews(trainer, (news) => app.hear(news));
  const { subject, scene } = trainer;
  const { insights } = scene;
  return (
    <Layout title={title}>
      <Analysing scene={scene} />
      {insights.analysed > 0 && (
        <p class="dim">
          {wordBasis(insights)} {wordPlayers(insights)}
        </p>
      )}
      {insights.trends.length > 0 && <Trends subject={subject} trends={insights.trends} />}
      <div class="masonry">
        {barsOf(subject, insights).map((bars) => (
          <BarTable key={bars.title} {...bars} />
        ))}
      </div>
      <Findings {...{ subject, insights }}>
        <a class="button" href={`#/train/${subject.game}`}>
          All training
        </a>
      </Findings>
    </Layout>
  );
}

export async function insightsPage(app: App, { rest }: Visit): Promise<Page> {
  const trainer = await Trainer.open(app, subjectNamed(rest));
  const title = `${trainer.subject.label} insights`;
  return { title, view: () => <InsightsView {...{ app, trainer, title }} />, close: () => trainer.close() };
}
