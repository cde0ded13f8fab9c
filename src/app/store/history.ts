import { InputError, messageOf } from "../../core/errors.ts";
import type { Summary } from "../../core/summary.ts";
import { jsonLine } from "../../core/text.ts";
import type { Folder, Report } from "../host.ts";
import { RecordReader } from "./json-lines.ts";

const FILE = "history.jsonl";
const VERSION = 1;

/** A game that has ended or was given up. */
export interface Entry extends Summary {
  readonly id: string;
  /** When it ended, in ISO 8601 and UTC. */
  readonly at: string;
  readonly practice: readonly string[];
}

const isNumber = (value: unknown) => Number.isFinite(value) && Number(value) >= 0;
const matches = (pattern: RegExp) => (value: unknown) => typeof value === "string" && pattern.test(value);

export const isId = matches(/^[\w-]{1,80}$/);

/** Checked by hand, because this runs for every game ever played. The id and date make a path, so they are strict. */
const FIELDS = Object.entries({
  id: isId,
  at: matches(/^\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.]*Z$/),
  game: matches(/^[a-z]{1,20}$/),
  mode: matches(/^[ -~]{1,80}$/),
  outcome: matches(/^(?:won|lost|unfinished)$/),
  unit: matches(/^(?:time|score|lines)$/),
  seed: (value) => value === undefined || typeof value === "string",
  timeMs: isNumber,
  result: (value) => value === null || isNumber(value),
  practice: (value) => Array.isArray(value) && value.every(matches(/^[a-z]{1,20}$/)),
  figures: (value) => typeof value === "object" && value !== null,
} satisfies Record<keyof Entry, (value: unknown) => boolean>);

export function replayName({ id, at }: Pick<Entry, "id" | "at">): string {
  return `replays/${at.slice(0, 7)}/${id}.replay`;
}

export function appendEntry(folder: Folder, entry: Entry): void {
  folder.append(FILE, jsonLine({ version: VERSION, ...entry }));
}

/**
 * Visits each game once, oldest first. A game has two lines if a kill came while it was being filed.
 * With `containing`, lines without that text are not even parsed.
 */
export async function readHistory(
  folder: Folder,
  report: Report,
  visit: (entry: Entry) => void,
  containing = "",
): Promise<void> {
  const reader = new RecordReader(folder.path(FILE), "history", VERSION, report);
  const seen = new Set<unknown>();
  const use = (record: Record<string, unknown>) => {
    for (const [field, isValid] of FIELDS) {
      if (!isValid(record[field])) throw new InputError(`"${field}" is missing or damaged`);
    }
    if (seen.size < seen.add(record.id).size) visit(record as unknown as Entry);
  };
  try {
    for await (const lines of folder.lines(FILE))
      reader.read(containing ? lines.filter((line) => line.includes(containing)) : lines, use);
  } catch (error) {
    report(messageOf(error));
  }
  reader.finish();
}
