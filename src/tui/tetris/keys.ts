import type { Command } from "../../app/settings/bindings.ts";
import type { Timed } from "../../core/replay.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { Button, Input } from "../../tetris/state.ts";
import type { App, DrawContext } from "../screen.ts";
import type { KeyEvent } from "../terminal/events.ts";
import { keyFor } from "../ui/prompts.ts";
import type { Line } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

const CONTROLS: Record<Button, readonly [command: Command, words: string]> = {
  left: ["tetris.left", "left"],
  right: ["tetris.right", "right"],
  softDrop: ["tetris.soft_drop", "down"],
  hardDrop: ["tetris.hard_drop", "drop"],
  cw: ["tetris.turn_right", "turn right"],
  ccw: ["tetris.turn_left", "turn left"],
  flip: ["tetris.turn_180", "turn 180°"],
  hold: ["tetris.hold", "hold"],
  wallLeft: ["tetris.left_wall", "left wall"],
  wallRight: ["tetris.right_wall", "right wall"],
  floor: ["tetris.floor", "floor"],
};
const HELD_TO_WALL: Partial<Record<Button, Command>> = { wallLeft: "tetris.left", wallRight: "tetris.right" };
const BUTTONS = new Map(Object.entries(CONTROLS).map(([button, [command]]) => [command, button as Button]));

/** The buttons that go on working while they are held. Any other acts once for each press. */
const REPEATING: readonly Button[] = ["left", "right", "softDrop"];

/** The buttons that a record leaves down. A game that is resumed or undone may have been left with one. */
export function buttonsDown<Action extends { readonly type: string }>(
  actions: readonly Timed<Action>[],
  isOwn: (action: Action) => boolean = () => true,
): Button[] {
  const changes =
    (button: Button) =>
    ({ action }: Timed<Action>) =>
      (action.type === "press" || action.type === "release") &&
      "button" in action &&
      action.button === button &&
      isOwn(action);
  return REPEATING.filter((button) => actions.findLast(changes(button))?.action.type === "press");
}

export function buttonFor(command: Command | undefined): Button | undefined {
  return command && BUTTONS.get(command);
}

/** Buttons to press, a line each, with the player's own keys. */
export function keyLines(context: DrawContext, buttons: readonly Button[]): Line[] {
  const all: Button[] = [...buttons, "hardDrop"];
  return all.flatMap((button, index): Line[] => {
    if (all[index - 1] === button) return [];
    const held = context.releases ? HELD_TO_WALL[button] : undefined;
    if (held) return [[[`hold ${keyFor(context, held)} `, Ink.accent], ["to wall"]]];
    const times = all.slice(index).findIndex((other) => other !== button);
    return [
      [
        [`${keyFor(context, CONTROLS[button][0])} `, Ink.accent],
        [CONTROLS[button][1] + (times > 1 ? ` ×${times}` : "")],
      ],
    ];
  });
}

export function releasesNote(releases: boolean): string {
  return releases
    ? "This terminal reports key releases, so held keys follow your auto-shift settings."
    : "This terminal reports no key releases, so each key event is one step: use the wall keys to slide. " +
        "Outside tmux, kitty, Alacritty, foot, Ghostty, iTerm2, Windows Terminal, Rio and Warp do report them, " +
        "as does WezTerm with enable_kitty_keyboard = true.";
}

/** Turns one player's keys into the presses, releases and taps of buttons. */
export class Pad {
  readonly #app: App;
  readonly #send: (input: Input) => void;
  /** The button that each key now down is holding. */
  readonly #held = new Map<string, Button>();
  /** When the last piece locked, until another key shows that the player has seen the next. */
  #lockedAt = -Infinity;

  constructor(app: App, send: (input: Input) => void) {
    this.#app = app;
    this.#send = send;
  }

  noteLock(): void {
    this.#lockedAt = this.#app.host.now();
  }

  forget(): void {
    this.#held.clear();
  }

  update(event: KeyEvent, button: Button | undefined, rules: Ruleset): void {
    if (event.phase === "release") this.#release(event);
    if (!button || !rules.buttons.includes(button)) return;
    if (button !== "hardDrop") this.#lockedAt = -Infinity;
    if (!REPEATING.includes(button)) {
      if (event.phase === "press" && !this.#isTooSoon()) this.#send({ type: "tap", button });
    } else if (!this.#app.releases || !rules.timing.followsHolds) {
      this.#send({ type: event.phase === "repeat" ? "repeat" : "tap", button });
    } else if (!this.#held.has(event.code)) {
      // A repeat counts too when its press was missed, as it is when a key is held through a restart.
      this.#held.set(event.code, button);
      this.#send({ type: "press", button });
    }
  }

  /** A hard drop just after a lock was meant for the piece that locked. Keys that came in one read are all meant. */
  #isTooSoon(): boolean {
    const age = this.#app.host.now() - this.#lockedAt;
    return age > 0 && age < this.#app.settings.get("tetris.drop_guard");
  }

  #release({ code }: KeyEvent): void {
    const button = this.#held.get(code);
    this.#held.delete(code);
    if (button && ![...this.#held.values()].includes(button)) this.#send({ type: "release", button });
  }
}
