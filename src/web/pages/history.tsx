import { useState } from "preact/hooks";
import { type Entry, isImported } from "../../app/store/entry.ts";
import { gamesOf, type History, loadHistory } from "../../app/store/history.ts";
import {
  localTime,
  RECORD_LABELS,
  recordValues,
  wordGame,
  wordOrigin,
  wordOutcome,
  wordResult,
} from "../../app/words/entries.ts";
import { capitalise } from "../../core/text.ts";
import type { App } from "../app.ts";
import { Figures } from "../game/result.tsx";
import type { Page, Visit } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { Layout } from "../ui/layout.tsx";
import { BackupCard } from "./files.tsx";
import { ImportCard } from "./import-card.tsx";
import { Activity, Progress, Trend } from "./progress.tsx";

const AT_A_TIME = 30;
/** The figures that a narrow window has room for. */
const MAIN_FIGURES = ["played", "rate", "best"];

function Records({ statistics }: History) {
  const rows = statistics.rows();
  const classOf = (label: string) => (MAIN_FIGURES.includes(label) ? "number" : "number roomy");
  return (
    rows.length > 0 && (
      <section class="card">
        <h2>Records</h2>
        <table>
          <thead>
            <tr>
              <th>Mode</th>
              {RECORD_LABELS.map((label) => (
                <th key={label} class={classOf(label)}>
                  {capitalise(label)}
                </th>
              ))}
              <th class="roomy">Trend</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ game, mode, figures }) => (
              <tr key={`${game} ${mode}`}>
                <th scope="row">
                  <a href={`#/history/${game}/${encodeURIComponent(mode)}`}>{wordGame({ game, mode })}</a>
                </th>
                {recordValues(figures).map((value, at) => (
                  <td key={at} class={classOf(RECORD_LABELS[at])}>
                    {value}
                  </td>
                ))}
                <td class="roomy">
                  <Trend values={figures.recent} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    )
  );
}

function Games({ entries, bests }: Pick<History, "entries" | "bests">) {
  const [shown, setShown] = useState(AT_A_TIME);
  const row = (entry: Entry) => (
    <li key={entry.id}>
      <a href={`#/replay/${entry.id}`}>
        <span>
          <b>{wordGame(entry)}</b> <span class="dim">{localTime(entry.at)}</span>{" "}
          {isImported(entry) && <span class="dim origin">{wordOrigin(entry)}</span>}
        </span>
        <span class={entry.outcome === "won" ? "good" : "dim"}>
          {entry.practice.length > 0 ? `${entry.outcome}, practice` : wordOutcome(entry)}
        </span>
        <b class={bests.has(entry.id) ? "proud" : undefined}>
          {bests.has(entry.id) && "★ "}
          {wordResult(entry)}
        </b>
      </a>
    </li>
  );
  return (
    <section class="card">
      <h2>Games</h2>
      {entries.length === 0 && <p class="dim">Finish a game, and it will be here, to watch and review.</p>}
      <ul class="games">{entries.slice(0, shown).map(row)}</ul>
      {shown < entries.length && <Button label="Show more" onClick={() => setShown(2 * shown)} />}
    </section>
  );
}

function modePage(history: History, which: Pick<Entry, "game" | "mode">): Page {
  const entries = gamesOf(history, which);
  const counted = entries
    .filter((entry) => history.ranked.has(entry) && entry.result !== null && entry.outcome !== "unfinished")
    .reverse();
  const figures = history.statistics.of(which);
  const title = wordGame(which);
  const view = () => (
    <Layout title={title}>
      {figures && (
        <div class="card">
          <Figures figures={recordValues(figures).map((value, at) => [capitalise(RECORD_LABELS[at]), value])} />
        </div>
      )}
      {counted.length > 0 ? <Progress games={counted} /> : <p class="dim">No result that counts for a record yet.</p>}
      <Games entries={entries} bests={history.bests} />
    </Layout>
  );
  return { title, view };
}

export async function historyPage(app: App, { rest }: Visit): Promise<Page> {
  const history = await loadHistory(app);
  const [, game, mode] = /^([^/]+)\/(.+)$/.exec(rest) ?? [];
  if (mode) return modePage(history, { game, mode });
  const own = history.entries.filter((entry) => !isImported(entry) && entry.unranked !== "watched");
  const view = () => (
    <Layout title="History">
      <Records {...history} />
      {own.length > 0 && <Activity games={own} today={app.host.date().getTime()} />}
      <Games {...history} />
      <ImportCard />
      <BackupCard />
    </Layout>
  );
  return { title: "History", view };
}
