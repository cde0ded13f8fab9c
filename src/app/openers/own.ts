// The player's own openers, which are notes in the training log.
import { InputError } from "../../core/errors.ts";
import { printable, quote } from "../../core/text.ts";
import { OPENER_NAMES } from "../../tetris/modes/openers.ts";
import { BOOK_NAMES } from "../../tetris/openers/book.ts";
import { deal } from "../../tetris/openers/dealer.ts";
import type { Opener } from "../../tetris/openers/opener.ts";
import { LONGEST_NAME } from "../../tetris/openers/schema.ts";
import { onSide } from "../../tetris/openers/variants.ts";
import type { Services } from "../services.ts";
import { type Note, noteLine, readNotes } from "../train/notes.ts";

export interface OwnOpener {
  readonly name: string;
  /** When it was added. */
  readonly at: string;
  readonly opener: Opener;
}

type OpenerNote = Extract<Note, { type: "opener" | "removal" }>;

/** Names that differ only in case, or in how an accent is written, are the same. */
const fold = (name: string) => name.trim().normalize().toLowerCase();
export const isSameName = (a: string, b: string): boolean => fold(a) === fold(b);

/** In order of time, since a backup adds its lines at the end. */
async function openerNotes({ archive, report }: Services): Promise<OpenerNote[]> {
  const notes: OpenerNote[] = [];
  const visit = (note: Note | undefined) => {
    if (note?.type === "opener" || note?.type === "removal") notes.push(note);
  };
  await archive.use((store) => readNotes(store, visit, report));
  return notes.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** The oldest first. */
export async function ownOpeners(services: Services): Promise<OwnOpener[]> {
  const own = new Map<string, OwnOpener>();
  for (const note of await openerNotes(services)) {
    const name = note.type === "opener" ? note.opener.name : note.name;
    own.delete(fold(name));
    if (note.type === "opener") own.set(fold(name), { name, at: note.at, opener: note.opener });
  }
  return [...own.values()];
}

/** A note is dated after the last, even if the clock has been put back. */
async function write(services: Services, deed: object): Promise<void> {
  const last = (await openerNotes(services)).at(-1);
  const at = new Date(Math.max(services.host.date().getTime(), last ? Date.parse(last.at) + 1 : 0)).toISOString();
  await services.archive.use((store) => store.log("training").append(noteLine({ game: "tetris", at, ...deed })));
}

/** The name as it will be kept, if a new opener can have it. */
export function freeName(text: string, own: readonly { readonly name: string }[]): string {
  const name = text.trim();
  if (!name) throw new InputError("an opener needs a name");
  if (name.length > LONGEST_NAME) throw new InputError(`a name has at most ${LONGEST_NAME} characters`);
  if (printable(name) !== name) throw new InputError("a name cannot have control characters");
  if ([...BOOK_NAMES, ...OPENER_NAMES].some((taken) => isSameName(taken, name)))
    throw new InputError(`${quote(name)} is built in: choose another name`);
  if (own.some((other) => isSameName(other.name, name)))
    throw new InputError(`you have an opener named ${quote(name)} already: remove it, or choose another name`);
  return name;
}

/** `fumen` is any text that holds one. */
export async function addOpener(services: Services, name: string, fumen: string): Promise<Opener> {
  const free = freeName(name, await ownOpeners(services));
  const opener = (await import("../../tetris/openers/from-fumen.ts")).openerFrom(free, fumen);
  // This throws if no bags can build it.
  deal(onSide(opener, undefined), "", "shape");
  await write(services, { type: "opener", opener });
  return opener;
}

/** Gives its name as it was kept. Its games stay in the history. */
export async function removeOpener(services: Services, name: string): Promise<string> {
  if (BOOK_NAMES.some((builtIn) => isSameName(builtIn, name)))
    throw new InputError(`${quote(name)} is built in, and cannot be removed`);
  const found = (await ownOpeners(services)).find((own) => isSameName(own.name, name));
  if (!found) throw new InputError(`you have no opener named ${quote(name)}`);
  await write(services, { type: "removal", name: found.name });
  return found.name;
}
