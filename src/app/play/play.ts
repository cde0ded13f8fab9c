import type { GameTypes } from "../../core/game.ts";
import type { Playthrough } from "../../core/record/playthrough.ts";
import { Controller } from "../controller.ts";
import { isEditable, toEditor } from "../editor/way-in.ts";
import type { GameKind, GameScene, Recording } from "../games/kind.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";
import type { Standing } from "../store/standing.ts";
import type { Rival } from "./ghost.ts";
import type { Session } from "./session.ts";

const LONG_GAME_MS = 20_000;
const CONFIRM_MS = 3000;

const SHARED = [
  "game.pause",
  "game.restart",
  "game.retry",
  "game.undo",
  "game.edit",
  "ended.review",
  "ended.watch",
] as const;

/**
 * What every game takes. A game begins stopped, and `continue` starts it. `away` is for a player who can no longer
 * see it or reach it.
 */
export type PlayCommand = (typeof SHARED)[number] | "continue" | "away";

export function isPlayCommand(input: unknown): input is PlayCommand {
  return input === "continue" || input === "away" || SHARED.includes(input as (typeof SHARED)[number]);
}

/** Any game in play. Pausing, restarting, undoing and ending are the same for all; a subclass takes the moves. */
export abstract class Play<P extends GameTypes, Move, Scene extends GameScene<P>> extends Controller<
  PlayCommand | Move,
  Scene,
  P
> {
  protected readonly services: Services;
  protected session: Session<P>;
  /** It stays through a retry, and goes with a new game. */
  #ghost: Rival<P> | undefined;
  #isPaused = true;
  #sureUntil = 0;
  #standing: Standing | undefined;
  #awaited: Promise<Standing> | undefined;

  constructor(services: Services, session: Session<P>, ghost?: Rival<P>) {
    super();
    this.#ghost = ghost;
    ghost?.follow(session.playthrough);
    this.services = services;
    this.session = session;
    this.#listen();
  }

  get kind(): GameKind<P> {
    return this.session.kind;
  }

  get state(): P["state"] {
    return this.session.state;
  }

  /** The game as it stands, and its id in the store. */
  get game(): Recording<P> & Pick<Session<P>, "id"> {
    const { kind, playthrough, id } = this.session;
    return { kind, playthrough, id };
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get isOver(): boolean {
    return this.session.isOver;
  }

  /** Moves are being taken at this moment. */
  get isLive(): boolean {
    return !this.#isPaused && !this.isOver;
  }

  /** Two people share the keys, so a stray one must not restart or undo their game. */
  get isShared(): boolean {
    return false;
  }

  override get wakeAt(): number {
    const { state, time } = this.session.playthrough;
    return this.hostTime(Math.min(this.kind.changesAt(state), time + (this.#ghost?.wait ?? Infinity)));
  }

  /** When the host's clock will reach a time in the game; `Infinity` while the game's clock is stopped. */
  hostTime(time: number): number {
    return this.session.hostTime(time);
  }

  /** The game has been shown outside this window, as in a link, where its mines or pieces are no secret. */
  noteShown(): void {
    this.session.useAid("board");
  }

  /** Whether a command does anything in this game. */
  offers(command: Command): boolean {
    if (command === "game.edit") return isEditable(this.kind);
    return command !== "ended.watch" || !this.isShared;
  }

  override tick(): void {
    this.session.sync();
    this.#keepUp();
  }

  perform(input: PlayCommand | Move): void {
    if (isPlayCommand(input)) {
      this.#obey(input);
      this.#keepUp();
      this.tell();
    } else if (!this.#isPaused) {
      this.move(input);
      this.#keepUp();
    }
  }

  /** Says whether an unfinished game is left, and is saved. */
  override close(): Promise<boolean> {
    this.#hide();
    return this.session.close();
  }

  protected get gameScene(): GameScene<P> {
    return {
      state: this.session.state,
      isCovered: this.#isPaused,
      standing: this.#standing,
      ghost: this.#ghost?.scene,
    };
  }

  /** A slip of the finger must not end a long game, so that takes a second press. A short one restarts at once. */
  protected get asksBeforeRestart(): boolean {
    const { time, state } = this.session.playthrough;
    return !this.isOver && time >= LONG_GAME_MS && !this.kind.isRace(state);
  }

  /** It has to `tell` if there is anything new to show. */
  protected abstract move(move: Move): void;

  /** Lets go of every key and button, since their releases will not be seen. */
  protected abstract letGo(): void;

  /** Told of what happens in the game. */
  protected see(_events: readonly P["event"][], _action?: P["action"]): void {}

  /** The state may have changed. */
  protected follow(): void {}

  /** Another game has taken the place of the last. */
  protected startOver(): void {}

  protected nextGame(how: "restart" | "retry"): Playthrough<P> {
    return this.kind[how](this.session.playthrough, this.services.settings);
  }

  /** For a change that came from neither input nor the clock. */
  protected changed(): void {
    this.#keepUp();
    this.tell();
  }

  #listen(): void {
    this.session.onEvents = (events, action) => {
      this.see(events, action);
      this.tell({ type: "played", events, action });
    };
  }

  #keepUp(): void {
    this.follow();
    this.#ghost?.follow(this.session.playthrough);
    const { standing } = this.session;
    if (standing === this.#awaited) return;
    this.#awaited = standing;
    this.#standing = undefined;
    standing?.then((known) => {
      if (standing === this.#awaited) this.#standing = known;
      this.tell();
    });
  }

  #obey(command: PlayCommand): void {
    if (command === "away") this.#hide();
    else if (command === "continue" || (command === "game.pause" && this.#isPaused)) this.#carryOn();
    else if (command === "game.pause") this.#pause();
    else if (this.isShared && this.session.isRunning) return;
    else if (command === "game.restart" || command === "game.retry") this.#giveUp(command);
    else if (command === "game.undo") this.#undo();
    else if (command === "game.edit") this.#edit();
    else if (this.isOver && this.offers(command)) {
      const { kind, playthrough } = this.session;
      const to = command === "ended.watch" ? "replay" : "review";
      this.tell({ type: "open", opening: { to, recording: { kind, playthrough } } });
    }
  }

  /** The editor has a bot, so a game that goes on afterwards has had help. */
  #edit(): void {
    if (!this.offers("game.edit")) return;
    this.#hide();
    if (!this.isOver) this.session.useAid("hint");
    this.tell(toEditor(this.session.state));
  }

  /** A game whose clock has not started has nothing to hide. */
  #hide(): void {
    if (this.#isPaused) return;
    this.letGo();
    this.session.pause();
    this.#isPaused = !this.isOver && !this.kind.waitsForPlayer(this.session.state);
  }

  #pause(): void {
    this.#hide();
    this.#isPaused = !this.isOver;
  }

  /** The record may have a key down that the player has long since let go, and the player one that it has not. */
  #carryOn(): void {
    this.#isPaused = false;
    this.letGo();
    if (this.kind.waitsForPlayer(this.session.state)) return;
    this.session.run();
    this.tell({ type: "resumed" });
  }

  #undo(): void {
    if (this.#isPaused) return;
    if (this.session.undo()) {
      this.tell({ type: "jumped" });
      this.#carryOn();
    } else {
      this.notify({ type: "nothingToUndo" });
    }
  }

  #giveUp(command: "game.restart" | "game.retry"): void {
    const now = this.services.host.now();
    if (this.asksBeforeRestart && now >= this.#sureUntil) {
      this.#sureUntil = now + CONFIRM_MS;
      this.notify({ type: "confirmGiveUp", command });
      return;
    }
    const next = this.nextGame(command === "game.restart" ? "restart" : "retry");
    this.session.abandon();
    this.session = this.session.successor(next);
    this.#sureUntil = 0;
    if (command === "game.restart") this.#ghost = undefined;
    this.#listen();
    this.startOver();
    this.tell({ type: "jumped", isNewGame: true });
    this.#carryOn();
  }
}
