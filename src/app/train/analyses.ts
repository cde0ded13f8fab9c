// The digest of every game in the history. Each is worked out once, on any free core, and cached.
import * as v from "valibot";
import { asInputError } from "../../core/errors.ts";
import { jsonLine } from "../../core/text.ts";
import type { Digest } from "../../core/training.ts";
import type { Services } from "../services.ts";
import { isOwnName, ownNames } from "../settings/own-names.ts";
import type { Settings } from "../settings/settings.ts";
import type { Entry } from "../store/entry.ts";
import { readLog } from "../store/record-reader.ts";
import { onEveryCore } from "../work/crew.ts";
import type { Work } from "../work/work.ts";
import { ownReplay } from "./own-replay.ts";
import type { Subject } from "./subject.ts";

const ANALYSES_VERSION = 1;
/** This many digests are written at a time. It is also the most that a kill leaves to be done again. */
const BATCH = 50;

const number = v.number();
const digestSchema = v.object({
  skills: v.record(v.string(), v.tuple([number, number, number, number, number])),
  loss: v.optional(v.string()),
  style: v.string(),
  occasions: v.array(v.object({ action: number, theme: v.string(), cause: v.string(), key: number })),
  counts: v.record(v.string(), number),
});

export interface Analysed {
  readonly entry: Entry;
  readonly digest: Digest;
}

export interface CatchUp {
  /** Only among this many of the latest games. */
  readonly latest?: number;
  /** Only those with these ids. */
  readonly ids?: ReadonlySet<string>;
  /** Calls it off. What is done by then is kept. */
  readonly signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** A game with no name is taken for the player's own, and so is every game until they say who they are. */
function isOwn({ player, unranked }: Entry, settings: Settings): boolean {
  if (unranked !== "imported") return unranked !== "watched" && unranked !== "together";
  return !player || ownNames(settings).length === 0 || isOwnName(settings, player);
}

export class Analyses {
  readonly #services: Services;
  readonly #subject: Subject;
  /** The latest first. */
  readonly #entries: Entry[] = [];
  /** By id. `undefined` for a game whose replay is missing or damaged. */
  readonly #digests = new Map<string, Digest | undefined>();
  #unwritten: string[] = [];

  private constructor(services: Services, subject: Subject) {
    this.#services = services;
    this.#subject = subject;
  }

  static async load(services: Services, subject: Subject): Promise<Analyses> {
    const analyses = new Analyses(services, subject);
    const keep = ({ id, edition, digest }: Record<string, unknown>) => {
      if (edition === subject.edition && v.is(digestSchema, digest)) analyses.#digests.set(`${id}`, digest as Digest);
    };
    await services.archive.use(async (store) => {
      const visit = (entry: Entry) =>
        entry.game === subject.game &&
        (subject.covers?.(entry) ?? true) &&
        isOwn(entry, services.settings) &&
        analyses.#entries.push(entry);
      await store.history(visit, { report: services.report });
      await readLog(store, "analyses", ANALYSES_VERSION, keep);
    });
    analyses.#entries.reverse();
    return analyses;
  }

  /** The latest first. */
  get games(): Analysed[] {
    return this.#entries.flatMap((entry) => {
      const digest = this.#digests.get(entry.id);
      return digest ? { entry, digest } : [];
    });
  }

  /** Analyses the games that have no digest yet, the latest first. */
  async catchUp({ latest, ids, signal, onProgress }: CatchUp = {}): Promise<void> {
    const owed = this.#entries.slice(0, latest).filter(({ id }) => !this.#digests.has(id) && (ids?.has(id) ?? true));
    if (owed.length === 0) return;
    let done = 0;
    onProgress?.(done, owed.length);
    // The program may end before the games that are under way do.
    signal?.addEventListener("abort", () => this.#write());
    const take = async (work: Work, entry: Entry) => {
      await this.#analyse(work, entry);
      if (this.#unwritten.length >= BATCH) await this.#write();
      onProgress?.(++done, owed.length);
    };
    await onEveryCore(this.#services.host, owed, take, signal).finally(() => this.#write());
  }

  async #analyse(work: Work, entry: Entry): Promise<void> {
    const { id } = entry;
    try {
      const digest = await this.#subject.digest(work, await ownReplay(this.#services, entry));
      this.#digests.set(id, digest);
      this.#unwritten.push(jsonLine({ version: ANALYSES_VERSION, id, edition: this.#subject.edition, digest }));
    } catch (error) {
      asInputError(error);
      this.#digests.set(id, undefined);
    }
  }

  /** With nowhere to keep them, the games are only analysed again. */
  async #write(): Promise<void> {
    const lines = this.#unwritten.join("");
    this.#unwritten = [];
    if (lines) await this.#services.archive.use((store) => store.log("analyses").append(lines)).catch(asInputError);
  }
}
