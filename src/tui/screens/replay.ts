import type { Recording, Stage } from "../../app/games/kind.ts";
import { nextSpeed } from "../../app/replay/pace.ts";
import { Playback } from "../../app/replay/playback.ts";
import type { Command } from "../../app/settings/bindings.ts";
import type { GameTypes } from "../../core/game.ts";
import type { Moment } from "../../core/playthrough.ts";
import { clockTime, ratio } from "../../core/text.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { promptLine } from "../ui/prompts.ts";
import { drawLine, type Line, lineWidth, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";
import { playScreen } from "./play.ts";

const JUMPS: Partial<Record<Command, number>> = {
  "replay.back": -5000,
  "replay.forward": 5000,
  "replay.leap_back": -60_000,
  "replay.leap_forward": 60_000,
  "replay.end": Infinity,
};

export class ReplayScreen<P extends GameTypes> implements Screen {
  readonly contexts = ["replay"] as const;
  readonly #app: App;
  readonly #recording: Recording<P>;
  readonly #stage: Stage<P>;
  readonly #playback: Playback<P>;
  #speed = 1;
  /** The host's time and the game's when playing last began; `undefined` while paused. */
  #since: { host: number; game: number } | undefined;
  #bar = { x: 0, y: 0, width: 0 };

  constructor(app: App, recording: Recording<P>) {
    this.#app = app;
    this.#recording = recording;
    this.#stage = recording.title.stage(app);
    this.#playback = new Playback(recording.playthrough, this.#stage);
    this.#play();
  }

  get zoom(): Zoom {
    return this.#stage.zoom;
  }

  minimum(): Extent {
    const { width, height } = this.#stage.minimum(this.#playback.moment.state);
    return { width: Math.max(width, 40), height: height + 1 };
  }

  tick(): void {
    if (!this.#since) return;
    this.#playback.runTo(this.#since.game + (this.#app.host.now() - this.#since.host) * this.#speed);
    if (this.#playback.isAtEnd) this.hide();
  }

  wakeAt(): number {
    if (!this.#since) return Infinity;
    const nextSecond = 1000 * (Math.floor(this.#playback.moment.time / 1000) + 1);
    return this.#since.host + (Math.min(this.#playback.changesAt, nextSecond) - this.#since.game) / this.#speed;
  }

  hide(): void {
    this.#since = undefined;
  }

  offers(command: Command): boolean {
    return command !== "replay.review" || this.#recording.title.review !== undefined;
  }

  notes(): string[] {
    return ["Click or drag the bar to go there. A game that you take over is practice, and sets no record."];
  }

  update(event: InputEvent, command: Command | undefined): void {
    const { playthrough } = this.#recording;
    const { time, state } = this.#playback.moment;
    const jump = command && JUMPS[command];
    if (event.type === "mouse" && event.y === this.#bar.y) {
      const share = ratio(event.x - this.#bar.x, this.#bar.width - 1);
      if (share >= 0 && share <= 1) this.#seek(playthrough.at(Math.round(share * playthrough.time)));
    } else if (jump) {
      this.#seek(playthrough.at(time + jump));
    } else if (command === "replay.start") {
      this.#seek(playthrough.atMove(0));
    } else if (command === "replay.next" || command === "replay.previous") {
      this.hide();
      this.#seek(
        playthrough.atMove(Math.max(0, playthrough.game.progress(state) + (command === "replay.next" ? 1 : -1))),
      );
    } else if (command === "replay.faster" || command === "replay.slower") {
      this.#speed = nextSpeed(this.#speed, command);
      if (this.#since) this.#play();
    } else if (command === "replay.play") {
      this.#togglePlay();
    } else if (command === "replay.review") {
      this.#app.open(async () => this.#recording.title.review?.(this.#app, playthrough));
    } else if (command === "replay.take_over") {
      takeOver(this.#app, this.#recording, this.#playback.moment);
    }
  }

  draw(frame: Frame): void {
    const { state, time } = this.#playback.moment;
    const end = this.#recording.playthrough.time;
    const y = frame.height - 1;
    this.#stage.draw(frame, { ...whole(frame), height: y }, { state });
    const total = clockTime(end);
    const head: Line = [
      [this.#since ? " ►  " : " || ", Ink.accent | BOLD],
      [`${clockTime(time).padStart(total.length)} `],
    ];
    const prompts = promptLine(this.#app, ["replay.take_over", "app.help", "app.quit"], frame.width - 42);
    const tail: Line = [[` ${total} ${`${this.#speed}×`.padEnd(5)}`], ...prompts];
    const width = frame.width - lineWidth(head) - lineWidth(tail);
    const done = Math.round((end > 0 ? time / end : 1) * (width - 1));
    this.#bar = { x: lineWidth(head), y, width };
    const bar: Line = [
      [`${"━".repeat(Math.max(0, done))}●`, Ink.accent],
      ["─".repeat(Math.max(0, width - 1 - done)), Ink.faint],
    ];
    drawLine(frame, 0, y, [...head, ...bar, ...tail]);
  }

  #play(): void {
    this.#since = { host: this.#app.host.now(), game: this.#playback.moment.time };
  }

  #togglePlay(): void {
    if (this.#playback.isAtEnd) this.#playback.jumpTo(this.#recording.playthrough.atMove(0));
    if (this.#since) this.hide();
    else this.#play();
  }

  #seek(moment: Moment<P["state"]>): void {
    this.#playback.jumpTo(moment);
    if (this.#since) this.#play();
  }
}

/** Plays on from a moment of a recorded game, as practice. */
export function takeOver<P extends GameTypes>(
  app: App,
  { title, playthrough }: Recording<P>,
  moment: Moment<P["state"]>,
  focus?: P["action"],
): void {
  if (title.game.outcome(moment.state) !== "unfinished") {
    app.notify("The game is over here. Go back a move to take over.");
    return;
  }
  // A game that moves by itself starts paused, so that the player can find the keys.
  const paused = title.game.due(moment.state) < Infinity;
  const screen = playScreen(app, { title, playthrough: playthrough.fork(moment, "takeover") }, paused);
  screen.pointAt(focus);
  app.push(screen);
}
