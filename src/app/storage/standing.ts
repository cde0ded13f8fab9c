import { beats, formatResult } from "../../core/summary.ts";
import type { Folder, Report } from "../host.ts";
import { type Entry, readHistory } from "./history.ts";
import { Statistics } from "./statistics.ts";

/** How a finished game compares with the ones before it. */
export interface Standing {
  readonly isBest: boolean;
  readonly text: string;
}

export async function standingOf(entry: Entry, folder: Folder, report: Report): Promise<Standing> {
  const { id, game, mode, unit, result, practice, outcome } = entry;
  if (practice.length > 0) return { isBest: false, text: `Practice (${practice.join(", ")}): no record` };
  const statistics = new Statistics();
  await readHistory(folder, report, (other) => {
    if (other.mode === mode && other.id !== id) statistics.add(other);
  });
  if (statistics.isRepeat(entry)) return { isBest: false, text: "You have played this seed before: no record" };
  const { best, streak = 0 } = statistics.games.get(game)?.modes.get(mode) ?? {};
  const run = outcome === "won" && streak > 0 ? `, ${streak + 1} wins in a row` : "";
  const earlier = best && formatResult(unit, best.result);
  if (result !== null && (best ? beats(unit, result, best.result) : result > 0 || outcome === "won")) {
    return { isBest: true, text: `New personal best${earlier ? ` (was ${earlier})` : ""}${run}` };
  }
  return { isBest: false, text: earlier ? `Your best is ${earlier}${run}` : "" };
}
