import type { GameTypes } from "../../core/game.ts";
import type { Moment } from "../../core/record/playthrough.ts";
import type { TrailPoint } from "../../mines/trail.ts";
import { Controller } from "../controller.ts";
import { isEditable, toEditor } from "../editor/way-in.ts";
import type { GameScene, Recording } from "../games/kind.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";
import { noteSeen } from "../store/seen.ts";
import { Playback } from "./playback.ts";
import { obstacleToRace, race } from "./race.ts";
import { nextSpeed } from "./speed.ts";
import { takeOver } from "./take-over.ts";

/** `share` is of the whole game, from 0 to 1. */
export type ViewerInput = Command | "away" | { readonly type: "seek"; readonly share: number };

export interface ViewerScene<P extends GameTypes> extends GameScene<P> {
  readonly timeMs: number;
  readonly endMs: number;
  readonly speed: number;
  readonly isPlaying: boolean;
  readonly player: string | undefined;
  /** The way that the player's pointer has just come, if that was recorded. */
  readonly path: readonly TrailPoint[] | undefined;
}

const PATH_MS = 1200;

const JUMPS: Partial<Record<Command, number>> = {
  "replay.back": -5000,
  "replay.forward": 5000,
  "replay.leap_back": -60_000,
  "replay.leap_forward": 60_000,
  "replay.end": Infinity,
};

/** Watching a recorded game. It starts to play at once. */
export class Viewer<P extends GameTypes> extends Controller<ViewerInput, ViewerScene<P>, P> {
  readonly #services: Services;
  readonly #recording: Recording<P>;
  readonly #playback: Playback<P>;
  #speed = 1;
  /** The host's time and the game's when playing last began; `undefined` while paused. */
  #since: { host: number; game: number } | undefined;

  constructor(services: Services, recording: Recording<P>) {
    super();
    this.#services = services;
    this.#recording = recording;
    this.#playback = new Playback(recording, (news) => this.tell(news));
    if (recording.startMs) this.#playback.jumpTo(recording.playthrough.at(recording.startMs));
    this.#play();
  }

  get scene(): ViewerScene<P> {
    const { state, time } = this.#playback.moment;
    const { playthrough, player, trail } = this.#recording;
    const [isPlaying, path] = [this.#since !== undefined, trail?.upTo(time, PATH_MS)];
    return { state, timeMs: time, endMs: playthrough.time, speed: this.#speed, isPlaying, player, path };
  }

  get moment(): Moment<P["state"]> {
    return this.#playback.moment;
  }

  override get wakeAt(): number {
    const { time } = this.#playback.moment;
    const nextSecond = 1000 * (Math.floor(time / 1000) + 1);
    const movesAt = this.#recording.trail?.movesAfter(time) ?? Infinity;
    return this.hostTime(Math.min(this.#playback.changesAt, nextSecond, movesAt));
  }

  /** When the host's clock will reach a time in the game; `Infinity` while paused. */
  hostTime(time: number): number {
    return this.#since ? this.#since.host + (time - this.#since.game) / this.#speed : Infinity;
  }

  offers(command: Command): boolean {
    if (command === "replay.race") return !obstacleToRace(this.#recording);
    if (command === "replay.take_over") return !this.#recording.kind.isMatch;
    return command !== "replay.edit" || isEditable(this.#recording.kind);
  }

  override tick(): void {
    if (!this.#since) return;
    this.#playback.runTo(this.#since.game + (this.#services.host.now() - this.#since.host) * this.#speed);
    if (this.#playback.isAtEnd) this.#stop();
  }

  perform(input: ViewerInput): void {
    const { playthrough } = this.#recording;
    if (input === "away") this.#stop();
    else if (typeof input === "object") this.#seek(playthrough.at(Math.round(input.share * playthrough.time)));
    else if (this.offers(input)) this.#obey(input);
    this.tell();
  }

  #obey(command: Command): void {
    const { playthrough } = this.#recording;
    const { moment } = this.#playback;
    const jump = JUMPS[command];
    if (jump) this.#seek(playthrough.at(moment.time + jump));
    else if (command === "replay.start") this.#seek(playthrough.atMove(0));
    else if (command === "replay.next") this.#stepBy(1);
    else if (command === "replay.previous") this.#stepBy(-1);
    else if (command === "replay.play") this.#togglePlay();
    else if (command === "replay.take_over") this.tell(takeOver(this.#services, this.#recording, moment));
    else if (command === "replay.edit") this.#edit();
    else if (command === "replay.race") this.tell({ type: "open", opening: race(this.#services, this.#recording) });
    else if (command === "replay.review")
      this.tell({ type: "open", opening: { to: "review", recording: this.#recording } });
    else this.#setSpeed(nextSpeed(this.#speed, command));
  }

  #edit(): void {
    this.#stop();
    noteSeen(this.#services, this.#recording, "hint");
    this.tell(toEditor(this.moment.state));
  }

  #play(): void {
    this.#since = { host: this.#services.host.now(), game: this.#playback.moment.time };
  }

  #stop(): void {
    this.#since = undefined;
  }

  #togglePlay(): void {
    if (this.#playback.isAtEnd) this.#playback.jumpTo(this.#recording.playthrough.atMove(0));
    if (this.#since) this.#stop();
    else this.#play();
  }

  #setSpeed(speed: number): void {
    this.#speed = speed;
    if (this.#since) this.#play();
  }

  #stepBy(moves: number): void {
    const { playthrough } = this.#recording;
    this.#stop();
    this.#seek(playthrough.atMove(Math.max(0, playthrough.game.progress(this.#playback.moment.state) + moves)));
  }

  #seek(moment: Moment<P["state"]>): void {
    this.#playback.jumpTo(moment);
    if (this.#since) this.#play();
  }
}
