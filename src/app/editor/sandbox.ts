import { freshSeed } from "../../core/random.ts";
import { type Choice, pieceOf } from "../../tetris/bot/situation.ts";
import { heldButtons } from "../../tetris/engine/held.ts";
import { startWith, tetris } from "../../tetris/game.ts";
import { fits } from "../../tetris/geometry/field.ts";
import { steady, withGravity } from "../../tetris/rulesets/modern.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { Button, Input, PieceLocked, TetrisEvent, TetrisState } from "../../tetris/state.ts";
import { handlingOf } from "../games/tetris.ts";
import { buttonFor, type KeyInput, Pad } from "../play/pad.ts";
import type { Services } from "../services.ts";
import type { Draft } from "./draft.ts";

type Listener = (events: readonly TetrisEvent[], action: Input | undefined, lock: PieceLocked | undefined) => void;

/** A piece stays where it is put until it is dropped. */
export function unhurried(rules: Ruleset = steady): Ruleset {
  return { ...withGravity(rules, 0), levelAt: undefined, waitsForDrop: true };
}

/** A field to try moves on, with the player's own keys and handling. It is no game: it cannot end, and is not recorded. */
export class Sandbox {
  state!: TetrisState;
  readonly #services: Services;
  readonly #rules: Ruleset;
  readonly #pad: Pad;
  readonly #hear: Listener;
  /** For the pieces that follow a draft's own. */
  readonly #seed = freshSeed();
  #loadedAt = 0;

  constructor(services: Services, rules: Ruleset, hear: Listener) {
    this.#services = services;
    this.#rules = rules;
    this.#hear = hear;
    this.#pad = new Pad(services, (input) => this.#step(input));
  }

  /** A key that is held shifts the piece by itself. */
  get wakeAt(): number {
    return this.#loadedAt + tetris.due(this.state);
  }

  load({ rows, queue, held, chain = false, streak = 0 }: Draft): void {
    const { settings, host } = this.#services;
    const setup = {
      mode: "zen",
      seed: this.#seed + queue,
      level: 1,
      handling: handlingOf(settings),
      start: { rows, queue, held },
    };
    this.state = { ...startWith(this.#rules, {}, setup, { rescues: () => true }), chain, streak };
    this.#loadedAt = host.now();
    this.#pad.forget();
  }

  tick(): void {
    this.#step();
  }

  press(key: KeyInput): void {
    this.#pad.update(key, buttonFor(key.command), this.#rules);
  }

  /** Lets go of every key, since their releases will not be seen. */
  letGo(): void {
    this.#pad.forget();
    for (const button of heldButtons(this.state)) this.#step({ type: "release", button });
  }

  /** Puts a piece straight where a plan has it. */
  place(choice: Choice): void {
    const tap = (button: Button) => this.#step({ type: "tap", button });
    this.state = { ...this.state, holdUsed: false };
    if (this.state.piece?.shape.name !== choice.piece) tap("hold");
    this.state = { ...this.state, piece: pieceOf(choice), spin: choice.spin };
    tap("hardDrop");
  }

  #step(action?: Input): void {
    const { field, piece } = this.state;
    // A piece that has come in over the stack would end the game.
    if (action?.button === "hardDrop" && piece && !fits(field, piece)) return;
    const { state, events } = tetris.step(this.state, Math.round(this.#services.host.now() - this.#loadedAt), action);
    const lock = events.find((event) => event.type === "locked");
    this.state = state;
    if (action || events.length > 0) this.#hear(events, action, lock);
  }
}
