// The charts of a history.
import { useState } from "preact/hooks";
import type { Entry } from "../../app/store/entry.ts";
import { localTime } from "../../app/words/entries.ts";
import { beats, formatResult, isTimed } from "../../core/summary.ts";
import { grouped, plural } from "../../core/text.ts";
import { Button } from "../ui/button.tsx";
import { BarChart, DotChart } from "../ui/charts.tsx";

interface Measure {
  readonly label: string;
  /** "time" where lower is better. */
  readonly unit: string;
  of(entry: Entry): number | null | undefined;
  format(value: number): string;
}

const MOST_DOTS = 500;
const AVERAGED = 10;
const DAYS = 60;
const DAY_MS = 86_400_000;

const dayOf = (when: string | number) => localTime(when).slice(0, 10);

function figure(label: string, name: string, unit = "score", format = (value: number) => value.toFixed(2)): Measure {
  return { label, unit, format, of: ({ figures }) => figures[name] };
}

const FIGURES = [
  figure("3BV/s", "bbbvPerSecond"),
  figure("Efficiency", "efficiency", "score", (value) => `${Math.round(100 * value)}%`),
  figure("Pieces/s", "piecesPerSecond"),
  figure("Keys/piece", "keysPerPiece", "time"),
  figure("Attack/min", "attackPerMinute", "score", (value) => value.toFixed(1)),
];

function resultMeasure(unit: string): Measure {
  const format = (value: number) => formatResult(unit, Math.round(value)).replace(/\.000$/, "");
  return {
    label: isTimed(unit) ? "Time" : unit === "lines" ? "Lines" : "Score",
    unit,
    format,
    of: ({ result }) => result,
  };
}

/** `games` count for records, and have a result. The oldest is first. */
export function Progress({ games }: { games: readonly Entry[] }) {
  const has = (measure: Measure) => (entry: Entry) => Number.isFinite(measure.of(entry));
  const measures = [resultMeasure(games[0].unit), ...FIGURES].filter((measure) => games.some(has(measure)));
  const [chosen, setChosen] = useState(0);
  const { label, unit, of, format } = measures[chosen];
  const all = games.filter(has(measures[chosen]));
  const values = all.map((entry) => Number(of(entry)));
  const best: number[] = [];
  for (const value of values)
    best.push(best.length === 0 || beats(unit, value, best[best.length - 1]) ? value : best[best.length - 1]);
  const average = values.map((_, at) => {
    const recent = values.slice(Math.max(0, at + 1 - AVERAGED), at + 1);
    return recent.reduce((sum, value) => sum + value) / recent.length;
  });
  const shown = all.slice(-MOST_DOTS);
  const summary = `${label} in the last ${plural(shown.length, "result")}; ${unit === "time" ? "lower" : "higher"} is better.`;
  return (
    <section class="card" aria-label="Progress">
      <div class="row tabs">
        {measures.map((measure, at) => (
          <Button key={measure.label} label={measure.label} isOn={at === chosen} onClick={() => setChosen(at)} />
        ))}
      </div>
      <DotChart
        label={summary}
        height={280}
        format={format}
        ends={[dayOf(shown[0].at), dayOf(shown[shown.length - 1].at)]}
        points={shown.map((entry) => ({
          value: Number(of(entry)),
          title: `${format(Number(of(entry)))}, ${localTime(entry.at)}`,
        }))}
        lines={{ average: average.slice(-MOST_DOTS), best: best.slice(-MOST_DOTS) }}
      />
      <p class="legend">
        <span class="dim">{summary}</span>
        <span class="average">
          Average of {AVERAGED}: {format(average[average.length - 1])}
        </span>
        <span class="best">Best: {format(best[best.length - 1])}</span>
      </p>
    </section>
  );
}

export function Activity({ games, today }: { games: readonly Entry[]; today: number }) {
  const counts = new Map(Array.from({ length: DAYS }, (_, at) => [dayOf(today - (DAYS - 1 - at) * DAY_MS), 0]));
  for (const day of games.map(({ at }) => dayOf(at))) if (counts.has(day)) counts.set(day, (counts.get(day) ?? 0) + 1);
  const points = [...counts].map(([day, value]) => ({ value, title: `${day}: ${plural(value, "game")}` }));
  const label = `${plural(
    points.reduce((sum, { value }) => sum + value, 0),
    "game",
  )} in the last ${DAYS} days`;
  return (
    <section class="card">
      <h2>{label}</h2>
      <BarChart
        label="Games on each day"
        height={130}
        format={grouped}
        ends={[[...counts.keys()][0], "today"]}
        points={points}
      />
    </section>
  );
}

/** The latest results, as a line with no axes. */
export function Trend({ values }: { values: readonly number[] }) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const height = (value: number) => (most === least ? 0.5 : (most - value) / (most - least));
  const points = values.map((value, at) => `${(100 * at) / (values.length - 1)},${2 + 20 * height(value)}`);
  return (
    <svg class="trend" viewBox="0 0 100 24" aria-hidden="true">
      {values.length > 1 && <polyline points={points.join(" ")} />}
    </svg>
  );
}
