// A player's training, as it is stored: a log of what was done. docs/formats.md has the format.
import * as v from "valibot";
import { jsonLine } from "../../core/text.ts";
import { validate, wholeNumber } from "../../core/validate.ts";
import { openerName, openerSchema } from "../../tetris/openers/schema.ts";
import type { Report } from "../notices.ts";
import { readLog } from "../store/record-reader.ts";
import type { Store } from "../store/store.ts";

export const TRAINING_VERSION = 1;

const name = v.pipe(v.string(), v.regex(/^[ -~]{1,120}$/));
const at = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
const anyNote = v.object({ type: name, game: name, at });
const noteOf = <Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ ...anyNote.entries, type: v.literal(type), ...fields });

const noteSchema = v.variant("type", [
  noteOf("puzzle", { id: name, own: v.boolean(), theme: name, grade: wholeNumber(1, 5), body: v.unknown() }),
  noteOf("answer", { id: name, theme: name, right: v.boolean(), helped: v.boolean(), ms: wholeNumber(0, 2 ** 40) }),
  noteOf("pass", { id: name }),
  noteOf("lesson", { name }),
  noteOf("rush", { score: wholeNumber(0, 10_000) }),
  noteOf("skip", {}),
  noteOf("opener", { opener: openerSchema }),
  noteOf("removal", { name: openerName }),
]);
export type Note = v.InferOutput<typeof noteSchema>;

/** `undefined` for a kind of note that a later release has added. A damaged one throws. */
export function checkNote(record: unknown): Note | undefined {
  const { type } = validate(anyNote, record);
  const isKnown = noteSchema.options.some(({ entries }) => entries.type.literal === type);
  return isKnown ? validate(noteSchema, record) : undefined;
}

export function noteLine(note: object): string {
  return jsonLine({ version: TRAINING_VERSION, ...note });
}

/** Visits each note as it is stored and, if this release knows its kind, as checked. */
export function readNotes(
  store: Store,
  visit: (note: Note | undefined, record: Record<string, unknown>) => void,
  report?: Report,
): Promise<void> {
  return readLog(store, "training", TRAINING_VERSION, (record) => visit(checkNote(record), record), report);
}
