import type { Controls, Recording } from "../../app/games/kind.ts";
import { Session } from "../../app/play/session.ts";
import { type Command, type Context, contextOf } from "../../app/settings/bindings.ts";
import type { Standing } from "../../app/store/standing.ts";
import type { GameTypes } from "../../core/game.ts";
import type { Playthrough } from "../../core/playthrough.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { drawFooter, keyFor, type Prompt, withFooter } from "../ui/prompts.ts";
import { drawPanel, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";
import { ReplayScreen } from "./replay.ts";

const LONG_GAME_MS = 20_000;
const CONFIRM_MS = 3000;

export function playScreen<P extends GameTypes>(app: App, recording: Recording<P>, paused = false): PlayScreen<P> {
  return new PlayScreen(app, new Session(app, recording), paused);
}

/** Either game in play: pausing, restarting, undoing and ending are the same for both. */
export class PlayScreen<P extends GameTypes> implements Screen {
  readonly #app: App;
  readonly #session: Session<P>;
  readonly #controls: Controls<P>;
  #paused = true;
  #sureUntil = 0;
  #awaited: Promise<Standing> | undefined;
  #standing: Standing | undefined;

  constructor(app: App, session: Session<P>, paused: boolean) {
    this.#app = app;
    this.#session = session;
    this.#controls = session.title.controls(app, session);
    session.onEvents = (events, action) => {
      this.#controls.stage.see(events, action);
      this.#controls.see?.(events);
    };
    if (!paused) this.#carryOn();
  }

  get contexts(): Context[] {
    return [
      ...(this.#session.isOver ? (["ended"] as const) : []),
      ...(this.#controls.contexts ?? [this.#session.title.context]),
      "advice",
      "game",
    ];
  }

  /** Puts the cursor, if the game has one, where this action was. */
  pointAt(action: P["action"] | undefined): void {
    this.#controls.stage.see([], action);
  }

  get zoom(): Zoom {
    return this.#controls.stage.zoom;
  }

  get isLive(): boolean {
    return !this.#paused && !this.#session.isOver;
  }

  minimum(): Extent {
    return withFooter(this.#controls.stage.minimum(this.#session.state));
  }

  tick(): void {
    this.#session.sync();
    this.#controls.tick?.();
    const { standing } = this.#session;
    if (standing === this.#awaited) return;
    [this.#awaited, this.#standing] = [standing, undefined];
    standing?.then((known) => {
      if (standing === this.#awaited) this.#standing = known;
      this.#app.redraw();
    });
  }

  wakeAt(): number {
    return Math.min(
      this.#session.hostTime(this.#controls.stage.changesAt(this.#session.state)),
      this.#controls.wakeAt?.() ?? Infinity,
    );
  }

  hide(): void {
    if (this.#paused) return;
    this.#controls.letGo();
    this.#session.pause();
    this.#paused = !this.#session.isOver && !this.#session.title.waitsForPlayer(this.#session.state);
  }

  close(): string | undefined {
    this.hide();
    return this.#session.close() ? 'Saved. "minofield resume" continues the game.' : undefined;
  }

  offers(command: Command): boolean {
    return command === "ended.review" ? this.#session.title.review !== undefined : this.#controls.offers(command);
  }

  notes(): string[] {
    return this.#controls.notes();
  }

  update(event: InputEvent, command: Command | undefined): void {
    const isPress = event.type === "key" && event.phase === "press";
    if (command && ["game", "ended"].includes(contextOf(command))) {
      const isStray =
        this.#controls.isShared &&
        command !== "game.pause" &&
        (this.#session.isRunning || contextOf(command) === "ended");
      if (!isStray && (isPress || command === "game.undo")) this.#perform(command);
    } else if (!this.#paused) {
      this.#controls.update(event, command);
    } else if (event.type === "mouse" && event.phase === "up") {
      this.#carryOn();
    }
  }

  draw(frame: Frame): void {
    const area = { ...whole(frame), height: frame.height - 1 };
    this.#controls.stage.draw(frame, area, {
      state: this.#session.state,
      covered: this.#paused,
      standing: this.#standing,
    });
    if (this.#paused) {
      drawPanel(frame, area, [
        [["Paused", BOLD]],
        [
          [keyFor(this.#app, "game.pause"), Ink.accent],
          [" continues", Ink.dim],
        ],
      ]);
    }
    drawFooter(frame, this.#app, this.#prompts());
  }

  #prompts(): readonly Prompt[] {
    if (this.#session.isOver) {
      const review: Prompt[] = this.offers("ended.review") ? ["ended.review"] : [];
      return [
        "game.restart",
        ["game.retry", "retry"],
        ...review,
        ...(this.#controls.isShared ? [] : (["ended.watch"] as const)),
        "game.undo",
      ];
    }
    if (this.#paused) return [["game.pause", "continue"], "game.restart"];
    return [...this.#controls.prompts, "game.pause", "game.restart", "view.zoom_in", "view.zoom_out"];
  }

  #perform(command: Command): void {
    const { title, playthrough } = this.#session;
    if (command === "game.pause" && this.#paused) this.#carryOn();
    else if (command === "game.pause") this.#pause();
    else if ((command === "game.restart" || command === "game.retry") && !this.#isSure(command)) return;
    else if (command === "game.restart") this.#start(title.restart(playthrough, this.#app.settings));
    else if (command === "game.retry") this.#start(title.retry(playthrough, this.#app.settings));
    else if (command === "game.undo" && !this.#paused) this.#undo();
    else if (command === "ended.review") this.#app.open(async () => title.review?.(this.#app, playthrough));
    else if (command === "ended.watch") this.#app.push(new ReplayScreen(this.#app, { title, playthrough }));
  }

  /** A slip of the finger must not end a long game, so that takes a second press. A short one restarts at once. */
  #isSure(command: Command): boolean {
    const { playthrough, title, isOver, state } = this.#session;
    const now = this.#app.host.now();
    if (isOver || playthrough.time < LONG_GAME_MS || title.isRace(state) || now < this.#sureUntil) return true;
    this.#sureUntil = now + CONFIRM_MS;
    this.#app.notify(`Press ${keyFor(this.#app, command)} again to give this game up.`);
    return false;
  }

  #pause(): void {
    this.hide();
    this.#paused = !this.#session.isOver;
  }

  /** The record may have a key down that the player has long since let go, and the player one that it has not. */
  #carryOn(): void {
    this.#paused = false;
    this.#controls.letGo();
    if (this.#session.title.waitsForPlayer(this.#session.state)) return;
    this.#session.run();
    for (const event of this.#app.keysDown.values()) {
      this.#controls.update({ ...event, phase: "repeat" }, this.#app.settings.keymap.commandFor(event, this.contexts));
    }
  }

  #undo(): void {
    if (this.#session.undo()) {
      this.#controls.stage.forget();
      this.#carryOn();
    } else {
      this.#app.notify("There is no move to undo.");
    }
  }

  #start(playthrough: Playthrough<P>): void {
    this.#session.abandon();
    if (this.#sureUntil > 0) this.#app.notify("");
    this.#app.replace(new PlayScreen(this.#app, this.#session.successor(playthrough), false));
  }
}
