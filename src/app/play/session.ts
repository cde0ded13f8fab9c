import type { GameTypes } from "../../core/game.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Playthrough } from "../../core/playthrough.ts";
import { type Aid, ReplayWriter } from "../../core/replay.ts";
import type { Recording, Title } from "../games/kind.ts";
import { type Cancel, NOWHERE } from "../host.ts";
import type { Services } from "../services.ts";
import { Archive } from "../store/archive.ts";
import type { Entry } from "../store/history.ts";
import { type Standing, standingOf } from "../store/standing.ts";

/** Under a second, with room for the write itself. */
const AUTOSAVE_MS = 900;
/** A game stops this far short of each limit, which leaves room for what happens before the next check. */
const HEADROOM = 0.9;

/** A game in play: runs its clock, saves it as it goes, and files it when it ends. */
export class Session<P extends GameTypes> {
  readonly title: Title<P>;
  playthrough: Playthrough<P>;
  /** Set when the game ends. */
  standing: Promise<Standing> | undefined;
  /** Rises with every action, pause and undo, so that slow work can tell whether the game has moved on. */
  turns = 0;
  isClosed = false;
  onEvents: (events: readonly P["event"][], action?: P["action"]) => void = () => {};
  readonly #services: Services;
  readonly #writer: ReplayWriter<P>;
  #id: string;
  /** What the host's clock read at the game's time 0, or `undefined` while the game's clock is stopped. */
  #origin: number | undefined;
  /** The host's count of stalls when the game's clock was started. */
  #stalls = 0;
  #cancelAutosave: Cancel | undefined;
  #isFiled = false;
  /** The length of the replay when it was last stored; 0 if it never was. */
  #storedLength = 0;

  /** `endedAt` dates a game that is over already. */
  constructor(
    services: Services,
    { title, playthrough }: Recording<P>,
    id = services.archive.newId(title.game.name),
    endedAt?: Date,
  ) {
    this.title = title;
    this.playthrough = playthrough;
    this.#services = services;
    this.#writer = new ReplayWriter(title.game);
    this.#id = id;
    this.#fileIfOver(endedAt);
  }

  /** A game that is only watched: it is never saved, and never enters the history. */
  static unrecorded<P extends GameTypes>({ host, settings, report }: Services, recording: Recording<P>): Session<P> {
    const nowhere = { ...host, data: NOWHERE };
    return new Session({ host: nowhere, settings, report, archive: new Archive(nowhere, report) }, recording);
  }

  /** Another game of the same title, kept in the same way. */
  successor(playthrough: Playthrough<P>): Session<P> {
    return new Session(this.#services, { title: this.title, playthrough });
  }

  get isRunning(): boolean {
    return this.#origin !== undefined;
  }

  get state(): P["state"] {
    return this.playthrough.state;
  }

  get isOver(): boolean {
    return this.playthrough.outcome !== "unfinished";
  }

  /** When the host's clock will reach a time in the game; `Infinity` while the game's clock is stopped. */
  hostTime(time: number): number {
    return (this.#origin ?? Infinity) + time;
  }

  run(): void {
    if (this.#origin !== undefined || this.isOver) return;
    this.#origin = this.#services.host.now() - this.playthrough.time;
    this.#stalls = this.#services.host.stalls();
    this.#scheduleAutosave();
  }

  /** Brings the game up to the present. After a stall, the clock stays where it was until the game is run again. */
  sync(): void {
    if (this.isRunning && this.#stalls !== this.#services.host.stalls()) this.#halt();
    if (this.#origin === undefined) return;
    const time = Math.floor(this.#services.host.now() - this.#origin);
    this.onEvents(this.playthrough.advance(Math.min(time, LIMITS.timeMs)));
    this.#fileIfOver();
  }

  /** Plays an action now, starting the clock if it was stopped. */
  act(action: P["action"]): readonly P["event"][] {
    this.sync();
    if (this.isOver || this.#isFull()) return [];
    this.turns++;
    const events = this.playthrough.act(this.playthrough.time, action);
    if (this.title.waitsForPlayer(this.state)) this.save();
    else this.run();
    this.onEvents(events, action);
    this.#fileIfOver();
    return events;
  }

  pause(): void {
    this.turns++;
    if (this.#origin === undefined) return;
    this.#stop();
    this.save();
  }

  useAid(aid: Aid): void {
    if (this.isOver || this.playthrough.practice.has(aid)) return;
    this.playthrough.practice.add(aid);
    this.save();
  }

  /** Takes back a move, and stops the clock. A game that had ended stays in the history, and this goes on as another. */
  undo(): boolean {
    this.sync();
    const earlier = this.playthrough.undone();
    if (!earlier) return false;
    this.#stop();
    if (this.#isFiled) this.#id = this.#services.archive.newId(this.title.game.name);
    this.playthrough = earlier;
    this.#isFiled = false;
    this.standing = undefined;
    this.save();
    return true;
  }

  /** Saves in the background. */
  async save(): Promise<void> {
    if (this.#isWorthSaving()) await this.#services.archive.save(this.#id, this.#replay());
  }

  /** Stops, and saves an unfinished game before returning. Says whether there was one and it is saved. */
  close(): boolean {
    this.isClosed = true;
    this.#stop();
    return this.#isRecorded && this.#isWorthSaving() && this.#services.archive.saveNow(this.#id, this.#replay());
  }

  /** Gives the game up. It goes into the history as unfinished, where it can be watched and taken over. */
  abandon(): void {
    this.#stop();
    if (this.#isFiled) return;
    if (this.title.game.progress(this.state) > 0) this.#file();
    else if (this.#storedLength > 0) this.#services.archive.discard(this.#id);
    this.#isFiled = true;
  }

  get #isRecorded(): boolean {
    return this.#services.host.data !== NOWHERE;
  }

  #isWorthSaving(): boolean {
    const { game, state, time, actions } = this.playthrough;
    const hasBegun = game.progress(state) > 0 || time >= 1000 || (time > 0 && actions.length > 0);
    return !this.#isFiled && (hasBegun || this.#storedLength > 0);
  }

  #isFull(): boolean {
    const { actions, time } = this.playthrough;
    const shares = [actions.length / LIMITS.actions, time / LIMITS.timeMs, this.#storedLength / LIMITS.fileBytes];
    if (Math.max(...shares) < HEADROOM) return false;
    this.#services.report("This game is as long as a replay can be, and takes no more moves.");
    return true;
  }

  #replay(): string {
    const text = this.#writer.write(this.playthrough.toReplay());
    this.#storedLength = text.length;
    return text;
  }

  #stop(): void {
    this.sync();
    this.#halt();
  }

  #halt(): void {
    this.turns++;
    this.#origin = undefined;
    this.#cancelAutosave?.();
  }

  #scheduleAutosave(): void {
    this.#cancelAutosave = this.#services.host.after(AUTOSAVE_MS, () => {
      this.#scheduleAutosave();
      this.sync();
      this.save();
    });
  }

  #fileIfOver(endedAt?: Date): void {
    if (!this.isOver || this.#isFiled) return;
    this.#halt();
    const entry = this.#file(endedAt);
    if (this.#isRecorded) this.standing = standingOf(entry, this.#services.host.data);
  }

  #file(endedAt = this.#services.host.date()): Entry {
    const practice = [...this.playthrough.practice];
    const entry = { id: this.#id, at: endedAt.toISOString(), ...this.title.summarise(this.state), practice };
    this.#isFiled = true;
    this.#services.archive.file(entry, this.#replay());
    return entry;
  }
}
