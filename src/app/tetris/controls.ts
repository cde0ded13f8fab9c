import type { InputEvent, KeyEvent } from "../../terminal/events.ts";
import type { Button, TetrisParts } from "../../tetris/state.ts";
import type { App } from "../screen.ts";
import type { Session } from "../session.ts";
import { type Command, contextOf } from "../settings/bindings.ts";
import type { Controls } from "../title.ts";
import type { Prompt } from "../ui/prompts.ts";
import { TetrisStage } from "./stage.ts";

const BUTTONS: Partial<Record<Command, Button>> = {
  "tetris.left": "left",
  "tetris.right": "right",
  "tetris.soft_drop": "softDrop",
  "tetris.hard_drop": "hardDrop",
  "tetris.turn_right": "cw",
  "tetris.turn_left": "ccw",
  "tetris.turn_180": "flip",
  "tetris.hold": "hold",
  "tetris.left_wall": "wallLeft",
  "tetris.right_wall": "wallRight",
  "tetris.floor": "floor",
};

/** The buttons that go on working while they are held. Any other acts once for each press. */
const REPEATING: readonly Button[] = ["left", "right", "softDrop"];

export function releasesNote(releases: boolean): string {
  return releases
    ? "This terminal reports key releases, so held keys follow your auto-shift settings."
    : "This terminal reports no key releases, so each key event is one step: use the wall keys to slide. " +
        "kitty, Alacritty, foot, Ghostty, WezTerm and iTerm2 do report them, outside tmux.";
}

export class TetrisControls implements Controls<TetrisParts> {
  readonly stage: TetrisStage;
  readonly #app: App;
  readonly #session: Session<TetrisParts>;
  /** The button that each key now down is holding. */
  readonly #held = new Map<string, Button>();

  constructor(app: App, session: Session<TetrisParts>) {
    this.#app = app;
    this.#session = session;
    this.stage = new TetrisStage(app);
  }

  get prompts(): Prompt[] {
    const prompts: [Command, string][] = [
      ["tetris.turn_right", "turn"],
      this.offers("tetris.hard_drop") ? ["tetris.hard_drop", "drop"] : ["tetris.soft_drop", "down"],
      ["tetris.hold", "hold"],
    ];
    return prompts.filter(([command]) => this.offers(command));
  }

  offers(command: Command): boolean {
    const button = BUTTONS[command];
    if (contextOf(command) === "advice") return false;
    return !button || this.#session.state.rules.buttons.includes(button);
  }

  notes(): string[] {
    return this.#session.state.rules.timing.followsHolds ? [releasesNote(this.#app.releases)] : [];
  }

  /** Goes by the record, not by the keys, since a game that is resumed or undone may have been left with one down. */
  letGo(): void {
    this.#held.clear();
    const { actions } = this.#session.playthrough;
    for (const button of REPEATING) {
      const last = actions.findLast(({ action }) => action.button === button && action.type !== "tap");
      if (last?.action.type === "press") this.#session.act({ type: "release", button });
    }
  }

  update(event: InputEvent, command: Command | undefined): void {
    if (event.type !== "key") return;
    if (event.phase === "release") this.#release(event);
    const button = command && this.offers(command) ? BUTTONS[command] : undefined;
    if (!button) return;
    if (!REPEATING.includes(button)) {
      if (event.phase === "press") this.#session.act({ type: "tap", button });
    } else if (!this.#app.releases || !this.#session.state.rules.timing.followsHolds) {
      this.#session.act({ type: "tap", button });
    } else if (!this.#held.has(event.code)) {
      // A repeat counts too when its press was missed, as it is when a key is held through a restart.
      this.#held.set(event.code, button);
      this.#session.act({ type: "press", button });
    }
  }

  #release({ code }: KeyEvent): void {
    const button = this.#held.get(code);
    this.#held.delete(code);
    if (button && ![...this.#held.values()].includes(button)) this.#session.act({ type: "release", button });
  }
}
