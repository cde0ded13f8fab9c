import type { GameScene } from "../../app/games/kind.ts";
import type { Notice } from "../../app/notices.ts";
import { isPlayCommand, type Play } from "../../app/play/play.ts";
import type { Command, Context } from "../../app/settings/bindings.ts";
import type { GameTypes } from "../../core/game.ts";
import type { App, Screen } from "../screen.ts";
import type { Stage } from "../stage.ts";
import type { InputEvent } from "../terminal/events.ts";
import { type Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { ghostLine } from "../ui/ghost.ts";
import { Kept } from "../ui/kept.ts";
import { drawFooter, keyFor, type Prompt, withFooter } from "../ui/prompts.ts";
import { drawCentred, drawPanel } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";

/** One game's side of the screen: its controller, its stage, and what its keys and clicks mean. */
export interface Controls<P extends GameTypes, Scene extends GameScene<P>> {
  readonly play: Play<P, never, Scene>;
  readonly stage: Stage<P, Scene>;
  /** The game's own key maps. */
  readonly contexts: readonly Context[];
  /** The commands for the footer, most useful first. */
  readonly prompts: readonly Prompt[];
  /** Lines for the help, below the keys. */
  notes(): string[];
  update(event: InputEvent, command: Command | undefined): void;
}

/** Any game in play. */
export class PlayScreen<P extends GameTypes, Scene extends GameScene<P>> implements Screen {
  readonly #app: App;
  readonly #controls: Controls<P, Scene>;
  readonly #play: Play<P, never, Scene>;
  readonly #footer = new Kept<Frame>();
  /** A notice asks for a second press, and has to go when that comes. */
  #isAsking = false;

  constructor(app: App, controls: Controls<P, Scene>, isPaused = false) {
    const { play, stage } = controls;
    this.#app = app;
    this.#controls = controls;
    this.#play = play;
    play.subscribe((news) => {
      stage.hear(news, play.state);
      if (news.type === "resumed") this.#repeatKeysDown();
      if (news.type === "jumped" && news.isNewGame) this.#startOver();
      if (news.type === "notice") this.#isAsking = news.notice.type === "confirmGiveUp";
      app.hear(news);
    });
    if (!isPaused) play.perform("continue");
  }

  get contexts(): Context[] {
    return [...(this.#play.isOver ? (["ended"] as const) : []), ...this.#controls.contexts, "advice", "game"];
  }

  get zoom(): Zoom {
    return this.#controls.stage.zoom;
  }

  get isLive(): boolean {
    return this.#play.isLive;
  }

  minimum(): Extent {
    return withFooter(this.#controls.stage.minimum(this.#play.state));
  }

  tick(): void {
    this.#play.tick();
  }

  wakeAt(): number {
    return Math.min(this.#play.wakeAt, this.#play.hostTime(this.#controls.stage.effectsChangeAt(this.#play.state)));
  }

  hide(): void {
    this.#play.perform("away");
  }

  async close(): Promise<Notice | undefined> {
    return (await this.#play.close()) ? { type: "saved" } : undefined;
  }

  offers(command: Command): boolean {
    return this.#play.offers(command);
  }

  notes(): string[] {
    return this.#controls.notes();
  }

  update(event: InputEvent, command: Command | undefined): void {
    const isPress = event.type === "key" && event.phase === "press";
    if (isPlayCommand(command)) {
      if (isPress || command === "game.undo") this.#play.perform(command);
    } else if (!this.#play.isPaused) {
      this.#controls.update(event, command);
    } else if (event.type === "mouse" && event.phase === "up") {
      this.#play.perform("continue");
    }
  }

  draw(frame: Frame): void {
    const { scene } = this.#play;
    const area = { x: 0, y: 0, width: frame.width, height: frame.height - (scene.ghost ? 2 : 1) };
    this.#controls.stage.draw(frame, area, scene);
    if (scene.ghost) drawCentred(frame, area, area.height, ghostLine(scene.ghost));
    if (this.#play.isPaused) {
      drawPanel(frame, area, [
        [["Paused", BOLD]],
        [
          [keyFor(this.#app, "game.pause"), Ink.accent],
          [" continues", Ink.dim],
        ],
      ]);
    }
    const { look, settings } = this.#app;
    const from = [frame.width, look, settings.keymap, this.#play.isOver, this.#play.isPaused];
    frame.copyRow(
      this.#footer.of(from, () => this.#drawFooter(frame.width)),
      frame.height - 1,
    );
  }

  #drawFooter(width: number): Frame {
    const row = new Frame({ width, height: 1 });
    drawFooter(row, this.#app, this.#prompts());
    return row;
  }

  #prompts(): readonly Prompt[] {
    const edit: Prompt[] = this.offers("game.edit") ? [["game.edit", "edit"]] : [];
    if (this.#play.isOver) {
      const afterwards = (["ended.review", "ended.watch"] as const).filter((command) => this.offers(command));
      return ["game.restart", ["game.retry", "retry"], ...afterwards, "game.undo", ...edit];
    }
    if (this.#play.isPaused) return [["game.pause", "continue"], "game.restart", ...edit];
    return [...this.#controls.prompts, "game.pause", "game.restart", "view.zoom_in", "view.zoom_out"];
  }

  #startOver(): void {
    if (this.#isAsking) this.#app.notify("");
    this.#isAsking = false;
    this.zoom.forget();
  }

  #repeatKeysDown(): void {
    for (const event of this.#app.keysDown.values()) {
      const command = this.#app.settings.keymap.commandFor(event, this.contexts);
      if (!isPlayCommand(command)) this.#controls.update({ ...event, phase: "repeat" }, command);
    }
  }
}
