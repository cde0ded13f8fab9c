import { beats, formatResult, type Summary } from "../../core/summary.ts";
import type { Folder } from "../host.ts";
import { type Entry, readHistory } from "./history.ts";
import { type ModeStatistics, Statistics } from "./statistics.ts";

/** How a finished game compares with the ones before it. */
export interface Standing {
  readonly isBest: boolean;
  readonly text: string;
}

/** The games of one mode, but for one. Faults in the history are left for `stats` and the history screen to report. */
async function statisticsOf({ mode }: Summary, folder: Folder, except?: string): Promise<Statistics> {
  const statistics = new Statistics();
  const visit = (entry: Entry) => entry.id !== except && statistics.add(entry);
  await readHistory(folder, () => {}, visit, JSON.stringify(mode));
  return statistics;
}

export async function bestOf(summary: Summary, folder: Folder): Promise<ModeStatistics["best"] | undefined> {
  return (await statisticsOf(summary, folder)).games.get(summary.game)?.modes.get(summary.mode)?.best;
}

export async function standingOf(entry: Entry, folder: Folder): Promise<Standing> {
  const { id, game, mode, unit, result, practice, outcome } = entry;
  if (practice.length > 0) return { isBest: false, text: `Practice (${practice.join(", ")}): no record` };
  const statistics = await statisticsOf(entry, folder, id);
  if (statistics.isRepeat(entry)) return { isBest: false, text: "You have played this seed before: no record" };
  const { best, streak = 0 } = statistics.games.get(game)?.modes.get(mode) ?? {};
  const run = outcome === "won" && streak > 0 ? `, ${streak + 1} wins in a row` : "";
  const earlier = best && formatResult(unit, best.result);
  if (result !== null && (best ? beats(unit, result, best.result) : result > 0 || unit === "time")) {
    return { isBest: true, text: `New personal best${earlier ? ` (was ${earlier})` : ""}${run}` };
  }
  return { isBest: false, text: earlier ? `Your best is ${earlier}${run}` : "" };
}
