import type { Outcome } from "../../core/game.ts";
import { positionOf } from "../../mines/clicks.ts";
import { layoutFor } from "../../mines/deal.ts";
import { mines } from "../../mines/game.ts";
import { type Cell, cellAt, indexOf } from "../../mines/grid.ts";
import { firstMove } from "../../mines/layout.ts";
import { Mark } from "../../mines/position.ts";
import { gameOfRun } from "../../mines/solver/autoplay.ts";
import type { Click, MinesSetup, MinesState, MinesTypes } from "../../mines/state.ts";
import { Controller } from "../controller.ts";
import type { Host } from "../host.ts";
import type { MinesScene } from "../play/mines.ts";
import type { Command } from "../settings/bindings.ts";
import { nextSpeed } from "./speed.ts";

/** How the solver is getting on. */
export interface SolverRun {
  /** Of the guess that it is about to take. */
  readonly guessRisk: number | undefined;
  readonly outcome: Outcome;
  readonly wins: number;
  readonly games: number;
  readonly speed: number;
  readonly isPaused: boolean;
}

export const AUTOPLAY_COMMANDS: readonly Command[] = ["replay.play", "replay.faster", "replay.slower", "replay.next"];

const CLICK_MS = 60;
const GUESS_MS = 1200;
const END_MS = 2500;

/** The solver playing game after game, to be watched. They are the games that a bulk run with the same seed plays. */
export class Autoplay extends Controller<Command, MinesScene, MinesTypes> {
  readonly #host: Host;
  readonly #setup: MinesSetup;
  #planned: Click[] = [];
  #guess: { readonly cell: Cell; readonly risk: number } | undefined;
  #games = 0;
  #wins = 0;
  #state: MinesState;
  #speed = 1;
  #isPaused = false;
  /** `Infinity` while a step is under way. */
  #nextAt = 0;

  constructor(host: Host, setup: MinesSetup) {
    super();
    this.#host = host;
    this.#setup = setup;
    this.#state = this.#deal();
  }

  get scene(): MinesScene {
    const guess = this.#guess;
    return {
      state: this.#state,
      cursor: guess?.cell,
      focus: guess,
      marks: guess && [{ cell: guess.cell, role: "guess" }],
      solver: {
        guessRisk: guess?.risk,
        outcome: this.#state.outcome,
        wins: this.#wins,
        games: this.#games,
        speed: this.#speed,
        isPaused: this.#isPaused,
      },
    };
  }

  override get wakeAt(): number {
    return this.#isPaused ? Infinity : this.#nextAt;
  }

  override tick(): void {
    if (this.wakeAt <= this.#host.now()) this.#takeStep();
  }

  perform(command: Command): void {
    this.#speed = nextSpeed(this.#speed, command);
    if (command === "replay.play") this.#isPaused = !this.#isPaused;
    if (command === "replay.next") this.#isPaused = true;
    if (command === "replay.next" && this.#nextAt < Infinity) this.#takeStep();
    this.tell();
  }

  #deal(): MinesState {
    const setup = gameOfRun(this.#setup, this.#games);
    const first = firstMove(setup, setup.firstClick);
    this.#planned = [{ type: "open", cell: cellAt(setup, first) }];
    return mines.step(mines.start(setup), 0, { type: "lay", layout: layoutFor(setup, first) }).state;
  }

  async #takeStep(): Promise<void> {
    this.#nextAt = Infinity;
    if (this.#state.outcome !== "unfinished") this.#state = this.#deal();
    this.#planned = this.#planned.filter((click) => this.#isHidden(click));
    const isNewGuess = this.#planned.length === 0 && (await this.#plan());
    const shownMs = isNewGuess ? GUESS_MS : this.#click();
    this.#nextAt = this.#host.now() + shownMs / this.#speed;
    this.tell();
  }

  #isHidden({ cell }: Click): boolean {
    return this.#state.cells[indexOf(this.#setup, cell)] === Mark.hidden;
  }

  /** Says whether the plan ends in a guess. */
  async #plan(): Promise<boolean> {
    const {
      safe,
      mines: found,
      best,
      probabilities,
    } = await this.#host.work.run("analyse", positionOf(this.#state)).result;
    const guess = safe.length === 0 ? best : null;
    this.#planned = [
      ...found.map((cell): Click => ({ type: "flag", cell })),
      ...(guess ? [guess] : safe).map((cell): Click => ({ type: "open", cell })),
    ].filter((click) => this.#isHidden(click));
    if (guess) this.#guess = { cell: guess, risk: probabilities[guess[0]][guess[1]] ?? 0 };
    return guess !== null;
  }

  /** Says how long to show its result. */
  #click(): number {
    const action = this.#planned.shift();
    const { state, events } = mines.step(this.#state, this.#state.time + CLICK_MS, action);
    if (action?.type !== "flag") this.#guess = undefined;
    this.#state = state;
    this.tell({ type: "played", events, action });
    if (state.outcome === "unfinished") return CLICK_MS;
    this.#games++;
    if (state.outcome === "won") this.#wins++;
    return END_MS;
  }
}
