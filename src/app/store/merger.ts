// Adding games from elsewhere to a store. docs/formats.md has the rules.
import { asInputError } from "../../core/errors.ts";
import { fingerprint } from "../../core/random.ts";
import { type Aid, actionLines } from "../../core/record/replay.ts";
import { parseRecording } from "../games/all.ts";
import { type Entry, ID_PATTERN, isImported } from "./entry.ts";
import type { Claim, Save, Store } from "./store.ts";

/** This many games go into the history at a time. */
const BATCH = 1000;

/** A game that was played on in two places has copies. Each has the game's id, and after it a tag of its own. */
const originOf = (id: string) => id.split("--")[0].slice(0, 60);
const copyId = (id: string, content: string) => `${originOf(id)}--${fingerprint(id + content).slice(0, 6)}`;

/** A game that was only left is in the history, but has had no result. */
const hasResult = ({ outcome, givenUp }: Entry) => outcome !== "unfinished" || givenUp === true;

/** A stored game as far as it has come. */
interface Course {
  /** Its rules, its setup and its actions, as a text that any later state of it begins with. */
  readonly moves: string;
  readonly practice: readonly Aid[];
}

function courseOf(text: string): Course {
  const { game, setup, actions, practice } = parseRecording(text).playthrough;
  return {
    moves: [game.rules, JSON.stringify(setup), ...actionLines(game, actions), ""].join("\n"),
    practice: [...practice],
  };
}

/** `undefined` for a game that is missing or damaged. */
async function courseIn(reading: Promise<{ readonly text: string } | undefined>): Promise<Course | undefined> {
  return reading.then((stored) => stored && courseOf(stored.text)).catch((error) => void asInputError(error));
}

function continues(later: Course | undefined, earlier: Course | undefined): boolean {
  return later !== undefined && earlier !== undefined && later.moves.startsWith(earlier.moves);
}

/** Nothing that is there is lost, nothing comes twice, and no game is rid of the help that it has had. */
export class Merger {
  readonly #store: Store;
  /** By the id of their origin. */
  readonly #filed = new Map<string, Entry[]>();
  /** The aids from outside of each save, by its id. */
  readonly #saved = new Map<string, readonly Aid[]>();
  readonly #waiting: Entry[] = [];

  private constructor(store: Store) {
    this.#store = store;
  }

  static async into(store: Store): Promise<Merger> {
    const merger = new Merger(store);
    await store.history((entry) => merger.#note(entry));
    for (const { id, aids } of await store.saves()) merger.#saved.set(id, aids);
    return merger;
  }

  /** Says whether it is new. A game has one result, so another end to it comes in as a second try. */
  async addGame(given: Entry, replay: string | undefined): Promise<boolean> {
    const [filed, saved] = [this.#filedCopies(given.id), this.#savedCopies(given.id)];
    // An imported game's id stands for its content, while its date depends on the file and the time zone.
    const twin = filed.find(({ at }) => at === given.at || isImported(given));
    if (twin && replay !== undefined) await this.#mend(twin, replay);
    if (twin || (!hasResult(given) && filed.length + saved.length > 0)) return false;
    const practice = new Set([...given.practice, ...(filed.some(hasResult) ? ["retry"] : [])]);
    for (const id of saved) for (const aid of await this.#aidsOf(id)) if (aid !== "retry") practice.add(aid);
    // A window that is playing it will file it under its id, as the second try.
    const isInPlay = saved.includes(given.id) && !(await this.#holding(given.id, async () => {}));
    if (isInPlay) await this.#mark(given.id, ["retry"]);
    const isTaken = isInPlay || filed.some(({ id }) => id === given.id);
    const entry = { ...given, id: isTaken ? copyId(given.id, given.at) : given.id, practice: [...practice] };
    if (replay !== undefined) await this.#store.keepReplay(entry, replay);
    this.#note(entry);
    this.#waiting.push(entry);
    if (this.#waiting.length >= BATCH) await this.flush();
    return true;
  }

  /** Says whether it is new. Of two copies, the one that has gone further stays; if they have parted ways, both do. */
  async addSave({ id: given, playedAt, aids }: Save, text: string): Promise<boolean> {
    const id = ID_PATTERN.test(given) ? given : fingerprint(given);
    const course = courseOf(text);
    const write = (place: string) => this.#holding(place, (claim) => claim.begin(text, playedAt));
    if (await this.#isFiled(id, course)) return false;
    for (const copy of this.#savedCopies(id)) {
      const own = await courseIn(this.#store.readSave(copy));
      const isAhead = continues(own, course);
      if (!isAhead && !(continues(course, own) && (await write(copy)))) continue;
      const [kept, dropped] = isAhead ? [own, course] : [course, own];
      await this.#mark(copy, [...aids, ...(dropped?.practice ?? []).filter((aid) => !kept?.practice.includes(aid))]);
      return !isAhead;
    }
    const filed = this.#filedCopies(id);
    const isSecond = this.#saved.has(id) || filed.some(hasResult);
    const place = isSecond || filed.length > 0 ? copyId(id, text) : id;
    const isWritten = await write(place);
    if (isWritten) await this.#mark(place, isSecond ? [...aids, "retry"] : aids);
    return isWritten;
  }

  /** Puts the games that are waiting into the history. A save that one of them has played to its end then goes. */
  async flush(): Promise<void> {
    const entries = this.#waiting.splice(0);
    if (entries.length > 0) await this.#store.restore(entries);
    for (const id of entries.flatMap((entry) => this.#savedCopies(entry.id))) {
      await this.#holding(id, async (claim) => {
        if (await this.#isFiled(id, await courseIn(claim.read()))) await claim.discard();
      });
    }
  }

  #note(entry: Entry): void {
    this.#filed.set(originOf(entry.id), [...this.#filedCopies(entry.id), entry]);
  }

  #filedCopies(id: string): Entry[] {
    return this.#filed.get(originOf(id)) ?? [];
  }

  #savedCopies(id: string): string[] {
    return [...this.#saved.keys()].filter((other) => originOf(other) === originOf(id));
  }

  async #aidsOf(id: string): Promise<Aid[]> {
    return [...(this.#saved.get(id) ?? []), ...((await courseIn(this.#store.readSave(id)))?.practice ?? [])];
  }

  async #isFiled(id: string, course: Course | undefined): Promise<boolean> {
    for (const entry of this.#filedCopies(id))
      if (continues(await courseIn(this.#store.readReplay(entry)), course)) return true;
    return false;
  }

  /** Gives a game that is here already the replay that it has lost, or that is damaged. */
  async #mend(entry: Entry, replay: string): Promise<void> {
    const own = await this.#store.readReplay(entry).catch((error) => void asInputError(error));
    if (own?.text !== replay && !(await courseIn(Promise.resolve(own)))) await this.#store.keepReplay(entry, replay);
  }

  async #mark(id: string, aids: readonly Aid[]): Promise<void> {
    this.#saved.set(id, [...(this.#saved.get(id) ?? []), ...aids]);
    for (const aid of aids) await this.#store.markSave(id, aid);
  }

  /** Gives false, and does nothing, if a window is playing the game. */
  async #holding(id: string, work: (claim: Claim) => Promise<void>): Promise<boolean> {
    const claim = await this.#store.claim(id);
    if (claim) await work(claim).finally(claim.release);
    return claim !== undefined;
  }
}
