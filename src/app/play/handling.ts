import { tetris } from "../../tetris/game.ts";
import { tetrisSetup } from "../../tetris/setup.ts";
import type { Input, TetrisState } from "../../tetris/state.ts";
import { Controller } from "../controller.ts";
import { handlingOf } from "../games/tetris.ts";
import type { Services } from "../services.ts";
import { OPTIONS } from "../settings/options.ts";
import { buttonFor, type KeyInput, Pad } from "./pad.ts";

export const HANDLING_SETTINGS = [
  "tetris.das",
  "tetris.arr",
  "tetris.dcd",
  "tetris.soft_drop",
  "tetris.drop_guard",
] as const;
type HandlingSetting = (typeof HANDLING_SETTINGS)[number];

export const TRIAL_ROWS = 12;
const STEPS = { "tetris.das": 5, "tetris.arr": 1, "tetris.dcd": 1, "tetris.soft_drop": 1, "tetris.drop_guard": 10 };

export type TrialInput =
  | KeyInput
  | "restart"
  | { readonly type: "step"; readonly name: HandlingSetting; readonly by: number }
  | { readonly type: "set"; readonly name: HandlingSetting; readonly value: number };

/** A small field that is never recorded, on which to feel the handling while it is being set. */
export class HandlingTrial extends Controller<TrialInput, TetrisState> {
  readonly #services: Services;
  readonly #pad: Pad;
  #origin = 0;
  #state: TetrisState;

  constructor(services: Services) {
    super();
    this.#services = services;
    this.#pad = new Pad(services, (input) => this.#step(input));
    this.#state = this.#start();
  }

  get scene(): TetrisState {
    return this.#state;
  }

  override get wakeAt(): number {
    return this.#origin + tetris.due(this.#state);
  }

  override tick(): void {
    this.#step();
  }

  perform(input: TrialInput): void {
    if (input === "restart") this.#state = this.#start();
    else if (input.type === "step") this.#stepSetting(input.name, input.by);
    else if (input.type === "set") this.#set(input.name, input.value);
    else this.#pad.update(input, buttonFor(input.command), this.#state.rules);
    this.tell();
  }

  #stepSetting(name: HandlingSetting, by: number): void {
    this.#set(name, OPTIONS[name].step(this.#services.settings.get(name), STEPS[name] * by));
  }

  #set(name: HandlingSetting, value: number): void {
    const { settings } = this.#services;
    settings.change(name, value);
    this.#state = { ...this.#state, setup: { ...this.#state.setup, handling: handlingOf(settings) } };
  }

  #start(): TetrisState {
    const handling = handlingOf(this.#services.settings);
    this.#origin = this.#services.host.now();
    this.#pad.forget();
    return tetris.start(tetrisSetup({ mode: "custom", seed: "handling", height: TRIAL_ROWS, gravity: 0, handling }));
  }

  #step(input?: Input): void {
    const { state, events } = tetris.step(this.#state, Math.floor(this.#services.host.now() - this.#origin), input);
    if (events.some(({ type }) => type === "locked")) this.#pad.noteLock();
    this.#state = state.outcome === "unfinished" ? state : this.#start();
  }
}
