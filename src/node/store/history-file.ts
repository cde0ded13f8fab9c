// Reading history.jsonl. This loads the validator, so import it only when the history is wanted.
import type { Report } from "../../app/notices.ts";
import { type Entry, HISTORY_VERSION } from "../../app/store/entry.ts";
import { checkEntry } from "../../app/store/entry-reader.ts";
import { RecordReader } from "../../app/store/record-reader.ts";
import { type Snapshot, Statistics } from "../../app/store/statistics.ts";
import type { HistoryQuery } from "../../app/store/store.ts";
import { asInputError } from "../../core/errors.ts";
import { fingerprint } from "../../core/random.ts";
import type { Folder } from "./folder.ts";
import { HISTORY_FILE } from "./names.ts";

const SUM_FILE = "statistics.json";
/** It has to rise whenever the same history would give another sum. */
const SUM_VERSION = 1;
const TAIL_BYTES = 1000;

/** The sum of the history's first `size` bytes. It is only a cache, and is worked out again if it is in any doubt. */
interface Sum {
  readonly version: number;
  readonly size: number;
  readonly modified: number;
  /** Of the last of those bytes. If they are still in their place, the file has only been added to. */
  readonly tail: string;
  readonly snapshot: Snapshot;
}

async function readLines(
  data: Folder,
  batches: AsyncIterable<string[]>,
  visit: (entry: Entry) => void,
  report: Report,
) {
  const reader = new RecordReader(data.path(HISTORY_FILE), "history", HISTORY_VERSION, report);
  // A game has two lines if a kill came while it was being filed.
  const seen = new Set<string>();
  const use = (record: Record<string, unknown>) => {
    const entry = checkEntry(record);
    if (seen.has(entry.id)) return;
    seen.add(entry.id);
    visit(entry);
  };
  try {
    for await (const lines of batches) reader.read(lines, use);
  } catch (error) {
    report({ type: "badInput", error: asInputError(error) });
  }
  reader.finish();
}

async function* linesWith(data: Folder, text: string): AsyncIterable<string[]> {
  for await (const lines of data.lines(HISTORY_FILE)) yield lines.filter((line) => line.includes(text));
}

export function readHistory(data: Folder, visit: (entry: Entry) => void, query: HistoryQuery = {}): Promise<void> {
  const { id, report = () => {} } = query;
  if (id === undefined) return readLines(data, data.lines(HISTORY_FILE), visit, report);
  return readLines(data, linesWith(data, JSON.stringify(id)), (entry) => entry.id === id && visit(entry), report);
}

async function tailOf(data: Folder, size: number): Promise<string> {
  let text = "";
  for await (const lines of data.lines(HISTORY_FILE, Math.max(0, size - TAIL_BYTES), size)) text += lines.join("\n");
  return fingerprint(text);
}

/** The statistics that the cache has, with how far into the history they reach. */
async function cachedSum(data: Folder, cache: Folder, size: number, modified: number) {
  try {
    const sum: Sum = JSON.parse((await cache.read(SUM_FILE)) ?? "");
    const isUntouched = sum.size === size && sum.modified === modified;
    const hasGrown = sum.size < size && sum.tail === (await tailOf(data, sum.size));
    if (sum.version === SUM_VERSION && (isUntouched || hasGrown))
      return { from: sum.size, statistics: new Statistics(sum.snapshot) };
  } catch {
    // There is none, or it is damaged.
  }
  return { from: 0, statistics: new Statistics() };
}

export async function readStatistics(data: Folder, cache: Folder): Promise<Statistics> {
  const { size = 0, mtimeMs: modified = 0 } = data.stat(HISTORY_FILE) ?? {};
  const { from, statistics } = await cachedSum(data, cache, size, modified);
  if (from === size) return statistics;
  let isWhole = true;
  const report: Report = ({ type }) => {
    isWhole &&= type !== "badInput";
  };
  await readLines(data, data.lines(HISTORY_FILE, from, size), (entry) => statistics.add(entry), report);
  const sum: Sum = {
    version: SUM_VERSION,
    size,
    modified,
    tail: await tailOf(data, size),
    snapshot: statistics.snapshot(),
  };
  // With nowhere to keep it, the history is only read again.
  if (isWhole) await cache.write(SUM_FILE, JSON.stringify(sum)).catch(asInputError);
  return statistics;
}
