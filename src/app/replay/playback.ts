import type { GameTypes } from "../../core/game.ts";
import type { Moment, Playthrough } from "../../core/playthrough.ts";
import type { Stage } from "../games/kind.ts";

/** A place in a recorded game that can run forward or jump, keeping a stage in step with it. */
export class Playback<P extends GameTypes> {
  moment: Moment<P["state"]>;
  readonly #playthrough: Playthrough<P>;
  readonly #stage: Stage<P>;

  constructor(playthrough: Playthrough<P>, stage: Stage<P>) {
    this.#playthrough = playthrough;
    this.#stage = stage;
    this.moment = playthrough.atMove(0);
  }

  get isAtEnd(): boolean {
    return this.moment.time >= this.#playthrough.time && this.moment.index === this.#playthrough.actions.length;
  }

  /** The game time at which the picture next changes. */
  get changesAt(): number {
    const { actions, time } = this.#playthrough;
    return Math.min(actions[this.moment.index]?.time ?? time, this.#stage.changesAt(this.moment.state));
  }

  runTo(time: number): void {
    const { actions, time: end } = this.#playthrough;
    const until = Math.max(this.moment.time, Math.min(Math.floor(time), end));
    for (let next = actions[this.moment.index]; next && next.time <= until; next = actions[this.moment.index]) {
      this.#step(next.time, next.action);
    }
    this.#step(until);
  }

  jumpTo(moment: Moment<P["state"]>): void {
    this.moment = moment;
    this.#stage.forget();
    this.#stage.see([], this.#playthrough.actions[moment.index - 1]?.action);
  }

  #step(time: number, action?: P["action"]): void {
    const { state, events } = this.#playthrough.game.step(this.moment.state, time, action);
    this.moment = { index: this.moment.index + Number(action !== undefined), time, state };
    this.#stage.see(events, action);
  }
}
