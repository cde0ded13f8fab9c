import type { Services } from "../../../app/services.ts";
import { type Entry, readHistory, replayName } from "../../../app/store/history.ts";
import { Statistics } from "../../../app/store/statistics.ts";
import { detectCapabilities } from "../../../tui/terminal/capabilities.ts";
import { barChart } from "../../../tui/ui/chart.ts";
import { gameRow, recordsTable } from "../../../tui/ui/describe.ts";
import { lookOf } from "../../../tui/ui/theme.ts";
import { print, printJson } from "../../output.ts";
import { openServices } from "../../services.ts";

const CHARTED = 16;
const LISTED = 20;
const LISTED_IN_SUMMARY = 5;

async function listGames({ host }: Services, entries: readonly Entry[], json: boolean | undefined): Promise<void> {
  for (const entry of entries) {
    const file = host.data.path(replayName(entry));
    await (json ? printJson({ ...entry, file }) : print(`${gameRow(entry.at, entry, entry.practice)}\n  ${file}`));
  }
}

export async function stats({ json, games }: { json?: boolean; games?: number | true }): Promise<void> {
  const services = await openServices();
  const statistics = new Statistics();
  const wanted = games === true ? LISTED : (games ?? LISTED_IN_SUMMARY);
  const entries: Entry[] = [];
  await readHistory(services.host.data, services.report, (entry) => {
    statistics.add(entry);
    if (entries.push(entry) > 2 * wanted) entries.splice(0, wanted);
  });
  const latest = entries.slice(-wanted).reverse();
  if (games) return listGames(services, latest, json);
  if (json) return printJson(statistics);
  if (latest.length === 0) return print("No game has been finished yet.");
  const { unicode } = lookOf(services.settings.get("theme"), detectCapabilities(process.env));
  const charts = statistics.rows().map(({ figures }) => barChart(figures.recent.slice(-CHARTED), 1, unicode)[0]);
  const rows = recordsTable(statistics).map((row, index) =>
    `${row}  ${charts[index - 1] ?? "latest results"}`.trimEnd(),
  );
  await print(`${rows.join("\n")}\n\nLatest games ("minofield replay FILE" shows one):`);
  return listGames(services, latest, false);
}
