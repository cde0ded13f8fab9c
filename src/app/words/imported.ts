import { grouped, listOf, plural } from "../../core/text.ts";
import type { Imported } from "../files/importer.ts";
import { wordRestored } from "./restored.ts";

const MOST_NAMES = 4;

export function wordImported(imported: Imported): string {
  const { skipped, failed, rivals } = imported;
  const partial = failed.filter(({ isPartial }) => isPartial).length;
  const names = rivals.size > MOST_NAMES ? `${rivals.size} players` : listOf([...rivals].sort());
  return [
    wordRestored(imported),
    skipped > 0 && `Skipped ${plural(skipped, "file that is not a game", "files that are not games")}.`,
    failed.length > partial && `${plural(failed.length - partial, "file")} could not be read.`,
    partial > 0 && `${plural(partial, "file")} could be read only in part.`,
    rivals.size > 1 &&
      `The matches have games of ${names}. Insights and puzzles take all for yours, until the setting own_names says who you are.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function wordImportedCount(count: number): string {
  return `${grouped(count)} imported ${count === 1 ? "game counts" : "games count"} for no total, record or streak.`;
}
