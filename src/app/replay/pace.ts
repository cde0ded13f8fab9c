import type { App } from "../../tui/screen.ts";
import type { Prompt } from "../../tui/ui/prompts.ts";
import type { Command } from "../settings/bindings.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export function nextSpeed(speed: number, command: Command | undefined): number {
  return (
    SPEEDS[SPEEDS.indexOf(speed) + Number(command === "replay.faster") - Number(command === "replay.slower")] ?? speed
  );
}

/** Takes a program's steps one at a time for somebody to watch, who can pause them, step them or change their speed. */
export class Pace {
  static readonly PROMPTS: readonly Prompt[] = [
    ["replay.play", "pause"],
    "replay.faster",
    "replay.slower",
    "replay.next",
  ];
  readonly #app: App;
  /** Gives how long its result should stay on screen. */
  readonly #step: () => Promise<number>;
  #speed = 1;
  #isPaused = false;
  /** `Infinity` while a step is under way. */
  #nextAt = 0;

  constructor(app: App, step: () => Promise<number>) {
    this.#app = app;
    this.#step = step;
  }

  static offers(command: Command): boolean {
    return !command.startsWith("replay.") || Pace.PROMPTS.flat().includes(command);
  }

  get wakeAt(): number {
    return this.#isPaused ? Infinity : this.#nextAt;
  }

  get status(): string {
    return this.#isPaused ? "Paused." : `Speed ${this.#speed}×.`;
  }

  tick(): void {
    if (this.wakeAt <= this.#app.host.now()) this.#take();
  }

  perform(command: Command | undefined): void {
    this.#speed = nextSpeed(this.#speed, command);
    if (command === "replay.play") this.#isPaused = !this.#isPaused;
    if (command !== "replay.next") return;
    this.#isPaused = true;
    if (this.#nextAt < Infinity) this.#take();
  }

  async #take(): Promise<void> {
    this.#nextAt = Infinity;
    const wait = await this.#step();
    this.#nextAt = this.#app.host.now() + wait / this.#speed;
    this.#app.redraw();
  }
}
