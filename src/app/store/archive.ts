import { messageOf } from "../../core/errors.ts";
import { freshSeed } from "../../core/random.ts";
import type { Folder, Host, Report } from "../host.ts";
import { appendEntry, type Entry, replayName } from "./history.ts";

export interface Save {
  readonly id: string;
  readonly modified: number;
}

export function saveName(id: string): string {
  return `saves/${id}.replay`;
}

/**
 * Where games are kept: unfinished ones in `saves/`, the rest in `replays/` with a line in the history. Writing
 * never throws. The first failure is reported, and play goes on.
 */
export class Archive {
  readonly #host: Host;
  readonly #folder: Folder;
  readonly #report: Report;
  /** Games on their way into the history, with their replays. */
  readonly #filing = new Map<Entry, string>();
  /** The latest replay of each game that is being saved in the background. */
  readonly #saving = new Map<string, string>();
  #hasFailed = false;

  constructor(host: Host, report: Report) {
    this.#host = host;
    this.#folder = host.data;
    this.#report = report;
  }

  /** Every running game has a file of its own, so two copies of the program never write the same one. */
  newId(game: string): string {
    const stamp = this.#host.date().toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
    return `${stamp}-${game}-${freshSeed().slice(-6)}`;
  }

  /** The ids of the saved games, the latest first. */
  saved(): Save[] {
    const filing = [...this.#filing.keys()].map(({ id }) => id);
    return this.#folder
      .list("saves")
      .filter(({ name }) => /^[^.].*\.replay$/.test(name))
      .map(({ name, modified }) => ({ id: name.replace(/\.replay$/, ""), modified }))
      .filter(({ id }) => !filing.includes(id))
      .sort((a, b) => b.modified - a.modified);
  }

  /**
   * Takes a saved game for this copy of the program, and returns its new id. If another copy has saved it since it
   * was read, that save is left alone, and this game goes on beside it.
   */
  claim({ id, modified }: Save, game: string): string {
    const claimed = this.newId(game);
    if (!this.saved().some((save) => save.id === id && save.modified === modified)) return claimed;
    this.#saving.delete(id);
    this.#attempt(() => this.#folder.move(saveName(id), saveName(claimed)));
    return claimed;
  }

  async save(id: string, replay: string): Promise<boolean> {
    this.#saving.set(id, replay);
    try {
      await this.#folder.write(saveName(id), replay);
      return true;
    } catch (error) {
      return this.#fail(error);
    } finally {
      if (this.#saving.get(id) === replay) this.#saving.delete(id);
    }
  }

  saveNow(id: string, replay: string): boolean {
    this.#saving.delete(id);
    return this.#attempt(() => this.#folder.writeNow(saveName(id), replay));
  }

  discard(id: string): void {
    this.#saving.delete(id);
    this.#attempt(() => this.#folder.remove(saveName(id)));
  }

  /**
   * Moves a game into the history. Its final replay is saved, then its line added, then the save moved, so a kill at
   * any point leaves a save from which the rest can be done again.
   */
  async file(entry: Entry, replay: string): Promise<void> {
    this.#filing.set(entry, replay);
    const isSaved = await this.save(entry.id, replay);
    if (this.#filing.delete(entry) && isSaved) this.#shelve(entry);
  }

  /** Moves a save into the history as it is. It gets a new id, since another copy may have it paused and play on. */
  shelve({ id }: Save, game: string, record: Omit<Entry, "id">): void {
    const entry = { id: this.newId(game), ...record };
    this.#attempt(() => {
      this.#folder.move(saveName(id), saveName(entry.id));
      // If it is not there, another copy has taken it.
      if (this.#folder.read(saveName(entry.id))) this.#shelve(entry);
    });
  }

  /** Completes all that is under way in the background, before the program ends or is suspended. */
  flush(): void {
    for (const [entry, replay] of this.#filing) if (this.saveNow(entry.id, replay)) this.#shelve(entry);
    this.#filing.clear();
    for (const [id, replay] of this.#saving) this.saveNow(id, replay);
  }

  #shelve(entry: Entry): void {
    this.#saving.delete(entry.id);
    this.#attempt(() => {
      appendEntry(this.#folder, entry);
      this.#folder.move(saveName(entry.id), replayName(entry));
    });
  }

  #attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      return this.#fail(error);
    }
  }

  #fail(error: unknown): false {
    if (!this.#hasFailed) this.#report(`Cannot save games: ${messageOf(error)}. You can still play.`);
    this.#hasFailed = true;
    return false;
  }
}
