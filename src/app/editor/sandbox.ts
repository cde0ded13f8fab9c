import { freshSeed } from "../../core/random.ts";
import { type Choice, pieceOf } from "../../tetris/bot/situation.ts";
import { heldButtons } from "../../tetris/engine/held.ts";
import { startWith, tetris } from "../../tetris/game.ts";
import { fits } from "../../tetris/geometry/field.ts";
import { steady, withGravity } from "../../tetris/rulesets/modern.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { Input, PieceLocked, TetrisEvent, TetrisState } from "../../tetris/state.ts";
import { handlingOf } from "../games/tetris.ts";
import { buttonFor, type KeyInput, Pad } from "../play/pad.ts";
import type { Services } from "../services.ts";
import { type Draft, draftOf } from "./draft.ts";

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
  /** How many pieces were set, the one in play among them. */
  #given = 0;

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

  /** Pieces that were set are never mixed with made-up ones: those count only once the last has gone. */
  get draft(): Draft {
    const ahead = Object.values(this.state.counts).reduce((left, count) => left - count, this.#given);
    return ahead < 0 ? { ...draftOf(this.state), isRandom: true } : draftOf(this.state, ahead);
  }

  load({ rows, queue, held, isRandom, chain = false, chainLength = Number(chain), streak = 0, pending }: Draft): void {
    const { settings, host } = this.#services;
    const setup = {
      mode: "zen",
      seed: this.#seed + queue,
      level: 1,
      handling: handlingOf(settings),
      start: { rows, queue, held },
    };
    const incoming = pending ? [{ lines: pending, readyAt: 0 }] : [];
    this.state = {
      ...startWith(this.#rules, {}, setup, { rescues: () => true }),
      chain,
      chainLength,
      streak,
      incoming,
    };
    this.#given = isRandom
      ? 0
      : [...queue].filter((name) => this.#rules.shapes.some((shape) => shape.name === name)).length;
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
    // The hold is part of the move, so nobody hears of it apart.
    const isInPlay = this.state.piece?.shape.name === choice.piece;
    const ready = isInPlay ? this.state : tetris.step(this.state, 0, { type: "tap", button: "hold" }).state;
    this.state = { ...ready, piece: pieceOf(choice), spin: choice.spin };
    this.#step({ type: "tap", button: "hardDrop" });
  }

  #step(action?: Input): void {
    const { field, piece } = this.state;
    // A piece that has come in over the stack would end the game.
    if (action?.button === "hardDrop" && piece && !fits(field, piece)) return;
    const { state, events } = tetris.step(this.state, Math.round(this.#services.host.now() - this.#loadedAt), action);
    const lock = events.find((event) => event.type === "locked");
    this.state = lock ? { ...state, incoming: [] } : state;
    if (action || events.length > 0) this.#hear(events, action, lock);
  }
}
