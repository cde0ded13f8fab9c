// Bringing replays and backups into the history. docs/mines-files.md has the rules.
import { asInputError, messageOf } from "../../core/errors.ts";
import { readName } from "../../mines/formats/names.ts";
import { parseRecording } from "../games/all.ts";
import type { Services } from "../services.ts";
import { ownNames } from "../settings/own-names.ts";
import type { Entry } from "../store/entry.ts";
import { Intake } from "../store/intake.ts";
import { twinsOf } from "../store/twins.ts";
import type { CatchUp } from "../train/analyses.ts";
import { wordProblems } from "../words/restored.ts";
import { onEveryCore } from "../work/crew.ts";
import type { Work } from "../work/work.ts";
import type { FileGame, FileGames, NoGame } from "./game-file.ts";
import { restore } from "./restore.ts";
import { contentOf, type OpenFile, type Source } from "./source.ts";

export interface Imported {
  /** Files that have been dealt with. If it is fewer than were given, the import was called off. */
  done: number;
  /** Games, finished or not. */
  added: number;
  duplicates: number;
  settings: number;
  training: number;
  /** Files in a folder that are plainly not games. */
  skipped: number;
  /** `isPartial`: its other games are in. */
  readonly failed: { readonly file: string; readonly reason: string; readonly isPartial?: boolean }[];
  /** Who played in the matches that were added, if the player has not said which names are their own. */
  readonly rivals: Set<string>;
}

export interface ImportOptions {
  /** Called after each file. */
  onProgress?(soFar: Imported): void;
  /** Called as the games that were added are analysed, which comes after. */
  onAnalysis?(done: number, total: number): void;
  /** Calls it off. The games that are in by then stay. */
  readonly signal?: AbortSignal;
}

const GAME_NAME = /\.(avf|evf|rmv|mvf|rawvf|ttrm?|replay|backup)$/i;
const BACKUP_NAME = /\.backup$/i;
/** Minofield's own files are named for when their game began, in UTC. */
const STAMPED_NAME = /(?:^|[\\/])(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-[\w-]+\.replay$/i;
const UNKNOWN = "this is not a Minofield backup, nor a replay in any format that Minofield reads";
/** A date with no zone may come from one that is this far ahead. */
const ZONE_MS = 26 * 3_600_000;

function dateInName(name: string): number | undefined {
  const [, year, month, day, ...clock] = STAMPED_NAME.exec(name) ?? [];
  return year ? Date.parse(`${year}-${month}-${day}T${clock.join(":")}Z`) : undefined;
}

type Dated = FileGames & Pick<OpenFile, "modified">;

class Importer {
  readonly result: Imported = {
    done: 0,
    added: 0,
    duplicates: 0,
    settings: 0,
    training: 0,
    skipped: 0,
    failed: [],
    rivals: new Set(),
  };
  /** Of the games that came in files of their own. */
  readonly addedIds = new Set<string>();
  readonly #services: Services;
  readonly #intake: Intake;

  constructor(services: Services, intake: Intake) {
    this.#services = services;
    this.#intake = intake;
  }

  async take(work: Work, source: Source): Promise<void> {
    const found = source.role === "ignored" ? undefined : await this.#read(work, source);
    if (!found) this.result.skipped++;
    else if (found.type === "none") this.#passOver(source, found);
    else if (found.type === "backup") await this.#restore(source, found.pieces);
    else await this.#addAll(work, source, found);
    this.result.done++;
  }

  async #addAll(work: Work, { name }: Source, { games, problem, modified }: Dated): Promise<void> {
    const isUnclaimed = games.length > 1 && ownNames(this.#services.settings).length === 0;
    for (const game of games) {
      const at = this.#dateOf([game.playedAt, dateInName(name), modified]);
      const isNew = await this.#add(work, { ...game, at });
      this.result[isNew ? "added" : "duplicates"]++;
      if (isNew && isUnclaimed && typeof game.player === "string") this.result.rivals.add(game.player);
    }
    if (problem) this.result.failed.push({ file: name, reason: problem, isPartial: true });
  }

  /** Whatever goes wrong in reading one file, the others can still be read. */
  async #read(work: Work, { name, open }: Source) {
    try {
      const file = await open();
      const content = await contentOf(file);
      if (!(content instanceof Uint8Array)) return { type: "backup", pieces: content } as const;
      const found = await work.run("readGame", content, name).result;
      if (found.type === "none") return found;
      const all: FileGames = found.type === "game" ? { type: "games", games: [found], problem: undefined } : found;
      return { ...all, modified: file.modified };
    } catch (error) {
      return { type: "none", content: "other", reason: messageOf(error) } as const;
    }
  }

  /** The first that a game can have been played on. */
  #dateOf(dates: readonly (number | undefined)[]): string {
    const now = this.#services.host.date().getTime();
    return new Date(dates.find((date = 0) => date > 0 && date < now + ZONE_MS) ?? now).toISOString();
  }

  #passOver({ name, role }: Source, { content, reason }: NoGame): void {
    const isMeant = content === "replay" || GAME_NAME.test(name);
    if (!isMeant && role === "found") this.result.skipped++;
    else this.result.failed.push({ file: name, reason: content === "unknown" && !isMeant ? UNKNOWN : reason });
  }

  async #restore({ name }: Source, pieces: AsyncIterable<Uint8Array>): Promise<void> {
    await this.#intake.flush();
    try {
      const restored = await restore(this.#services, pieces);
      for (const key of ["added", "duplicates", "settings", "training"] as const) this.result[key] += restored[key];
      if (restored.problems.length > 0) this.result.failed.push({ file: name, reason: wordProblems(restored) });
    } catch (error) {
      this.result.failed.push({ file: name, reason: asInputError(error).message });
    }
    await this.#intake.survey();
  }

  /** Says whether it is new. */
  async #add(work: Work, game: FileGame & Pick<Entry, "at">): Promise<boolean> {
    const { id, at, summary, practice, replay } = game;
    if (this.#intake.has(id) || (await this.#isOwn(work, game)) || (await this.#isInPlay(game))) return false;
    this.addedIds.add(id);
    const [player, program] = [await readName(game.player), await readName(game.program)];
    return this.#intake.add({ id, at, ...summary, practice, unranked: "imported", player, program }, replay);
  }

  /** Whether it was played here, and is in the history under an id of its own. */
  async #isOwn(work: Work, { id, summary, replay }: FileGame): Promise<boolean> {
    for await (const text of this.#intake.lookalikes(summary)) {
      if (text === replay) return true;
      const own = await work.run("readGame", new TextEncoder().encode(text), "").result;
      if (own.type === "game" && own.id === id) return true;
    }
    return false;
  }

  /** A copy of a game that can still be continued stays out of the history, where its analysis would give it away. */
  async #isInPlay({ isNative, summary, replay }: FileGame): Promise<boolean> {
    if (!isNative || summary.outcome !== "unfinished") return false;
    const recording = parseRecording(replay);
    return (await this.#services.archive.use((store) => twinsOf(store, recording))).length > 0;
  }
}

/** A backup's games wait until the trainer wants them, so that restoring one is quick. */
async function analyse(services: Services, which: CatchUp): Promise<void> {
  if (!which.ids?.size || which.signal?.aborted) return;
  const [{ Analyses }, { SUBJECTS }] = await Promise.all([
    import("../train/analyses.ts"),
    import("../train/subjects.ts"),
  ]);
  for (const subject of Object.values(SUBJECTS)) await (await Analyses.load(services, subject)).catchUp(which);
}

/** A bad file is noted and passed over. A store that cannot be written throws, and what was added until then stays. */
export async function importGames(
  services: Services,
  sources: readonly Source[],
  { onProgress, onAnalysis, signal }: ImportOptions = {},
): Promise<Imported> {
  const intake = new Intake(services.archive);
  const importer = new Importer(services, intake);
  const { result } = importer;
  const take = async (work: Work, source: Source) => {
    await importer.take(work, source);
    onProgress?.(result);
  };
  const backups = sources.filter(({ name }) => BACKUP_NAME.test(name));
  const others = sources.filter(({ name }) => !BACKUP_NAME.test(name));
  // Whoever calls it off may read the history at once. If this fails, so does the last flush, which tells of it.
  signal?.addEventListener("abort", () => intake.flush().catch(asInputError));
  await intake.survey();
  try {
    // A game that is both in a backup and in a file of its own should come as the player's, with its record.
    for (const source of backups) if (!signal?.aborted) await take(services.host.work, source);
    await onEveryCore(services.host, others, take, signal);
  } finally {
    await intake.flush();
  }
  await analyse(services, { ids: importer.addedIds, signal, onProgress: onAnalysis });
  // Threads finish in any order.
  result.failed.sort((a, b) => (a.file < b.file ? -1 : 1));
  return result;
}
