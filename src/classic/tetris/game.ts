import { freshSeed } from "../../core/random.ts";
import { startWith, tetris } from "../../tetris/game.ts";
import type { Piece } from "../../tetris/geometry/piece.ts";
import { mini } from "../../tetris/rulesets/mini.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import { tetrisSetup } from "../../tetris/setup.ts";
import { type Button, elapsed, type TetrisAction, type TetrisState } from "../../tetris/state.ts";
import { hasPendingCommand } from "../../tetris/timing/one-command.ts";
import { type Figure, type FigureType, figureOf, shapeOf } from "./figure.ts";
import { fieldOf, fields, Screen } from "./screen.ts";

export const Command = {
  TranslateLeft: "TranslateLeft",
  TranslateRight: "TranslateRight",
  TranslateDown: "TranslateDown",
  RotateLeft: "RotateLeft",
  RotateRight: "RotateRight",
} as const;
export type Command = keyof typeof Command;

const BUTTONS: Record<Command, Button> = {
  TranslateLeft: "left",
  TranslateRight: "right",
  TranslateDown: "softDrop",
  RotateLeft: "ccw",
  RotateRight: "cw",
};

export interface GameOptions {
  /** The same seed gives the same figures, after `reset` too. */
  readonly seed?: string | number;
  /** Chooses each figure, in place of the uniform draw. */
  readonly figureGenerator?: () => FigureType | Figure;
}

export class Game {
  readonly screen = new Screen();
  readonly #rules: Ruleset;
  readonly #seed: string | number | undefined;
  #state: TetrisState;
  /** The engine counts whole milliseconds, so what is left of one waits for the next tick. */
  #fraction = 0;

  constructor({ seed, figureGenerator }: GameOptions = {}) {
    const shapeFor = (choice: FigureType | Figure) => shapeOf(typeof choice === "string" ? choice : choice.type);
    this.#rules = figureGenerator ? { ...mini, randomiser: () => [shapeFor(figureGenerator())] } : mini;
    this.#seed = seed;
    this.#state = this.#start();
  }

  /** A copy of the falling figure or, once the game is over, of the one that had no room. */
  get figure(): Figure {
    return figureOf(this.#state.piece as Piece);
  }

  get isOver(): boolean {
    return this.#state.outcome !== "unfinished";
  }

  get linesCleared(): number {
    return this.#state.tally.lines;
  }

  reset(): void {
    this.screen.reset();
    this.#fraction = 0;
    this.#state = this.#start();
  }

  /** Makes this the pending command, in place of any that has not run. */
  input(command: Command): void {
    if (!Object.hasOwn(BUTTONS, command)) throw new RangeError(`there is no command named "${command}"`);
    this.#step(0, { type: "tap", button: BUTTONS[command] });
  }

  /** Supplies Translate Down, unless the player's command is pending. */
  onTimer(): void {
    if (!hasPendingCommand(this.#state)) this.input(Command.TranslateDown);
  }

  /** Runs the pending command. Given the milliseconds since the last tick, it also keeps the one-second timer. */
  tick(elapsedMs = 0): void {
    if (!(elapsedMs >= 0 && elapsedMs < Infinity)) throw new RangeError(`${elapsedMs} ms cannot have passed`);
    const passed = this.#fraction + elapsedMs;
    this.#fraction = passed % 1;
    this.#step(Math.max(Math.floor(passed), Number(hasPendingCommand(this.#state))));
  }

  #start(): TetrisState {
    return startWith(this.#rules, {}, tetrisSetup({ mode: "mini", seed: String(this.#seed ?? freshSeed()) }));
  }

  /** The screen holds the field between steps, so what a caller does to it counts. */
  #step(wait: number, action?: TetrisAction): void {
    const before = { ...this.#state, field: fieldOf(this.screen) };
    this.#state = tetris.step(before, elapsed(before) + wait, action).state;
    fields.set(this.screen, this.#state.field);
  }
}
