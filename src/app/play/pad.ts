import { REPEATING } from "../../tetris/engine/held.ts";
import { tetris } from "../../tetris/game.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { Button, Input } from "../../tetris/state.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";

/** A key, or anything else that goes down and comes up. */
export interface KeyInput {
  readonly type: "key";
  /** Matches a release with its press. */
  readonly id: string;
  readonly phase: "press" | "repeat" | "release";
  /** A release has none. */
  readonly command: Command | undefined;
  /** Whether its release will be heard of. */
  readonly isHeld: boolean;
}

export const BUTTON_COMMANDS: Record<Button, Command> = {
  left: "tetris.left",
  right: "tetris.right",
  softDrop: "tetris.soft_drop",
  hardDrop: "tetris.hard_drop",
  cw: "tetris.turn_right",
  ccw: "tetris.turn_left",
  flip: "tetris.turn_180",
  hold: "tetris.hold",
  wallLeft: "tetris.left_wall",
  wallRight: "tetris.right_wall",
  floor: "tetris.floor",
};
const BUTTONS = new Map(Object.entries(BUTTON_COMMANDS).map(([button, command]) => [command, button as Button]));

/** A game's record keeps every input, so it gets the one object that the rules have for each. */
function inputOf(type: Input["type"], button: Button): Input {
  return tetris.parseAction(tetris.formatAction({ type, button })) as Input;
}

export function buttonFor(command: Command | undefined): Button | undefined {
  return command && BUTTONS.get(command);
}

/** Turns one player's keys into the presses, releases and taps of buttons. */
export class Pad {
  readonly #services: Services;
  readonly #send: (input: Input) => void;
  /** The button that each key now down is holding. */
  readonly #held = new Map<string, Button>();
  /** When the last piece locked, until another key shows that the player has seen the next. */
  #lockedAt = -Infinity;

  constructor(services: Services, send: (input: Input) => void) {
    this.#services = services;
    this.#send = send;
  }

  noteLock(): void {
    this.#lockedAt = this.#services.host.now();
  }

  forget(): void {
    this.#held.clear();
  }

  update({ id, phase, isHeld }: KeyInput, button: Button | undefined, rules: Ruleset): void {
    if (phase === "release") this.#release(id);
    if (!button || phase === "release" || !rules.buttons.includes(button)) return;
    if (button !== "hardDrop") this.#lockedAt = -Infinity;
    if (!REPEATING.includes(button)) {
      if (phase === "press" && !this.#isTooSoon()) this.#send(inputOf("tap", button));
    } else if (!isHeld || !rules.timing.followsHolds) {
      this.#send(inputOf(phase === "repeat" ? "repeat" : "tap", button));
    } else if (!this.#held.has(id)) {
      // A repeat counts too when its press was missed, as it is when a key is held through a restart.
      this.#held.set(id, button);
      this.#send(inputOf("press", button));
    }
  }

  /** A hard drop just after a lock was meant for the piece that locked. Keys that came in one read are all meant. */
  #isTooSoon(): boolean {
    const age = this.#services.host.now() - this.#lockedAt;
    return age > 0 && age < this.#services.settings.get("tetris.drop_guard");
  }

  #release(id: string): void {
    const button = this.#held.get(id);
    this.#held.delete(id);
    if (button && ![...this.#held.values()].includes(button)) this.#send(inputOf("release", button));
  }
}
