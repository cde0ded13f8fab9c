import type { GameTypes } from "../../core/game.ts";
import type { Moment } from "../../core/record/playthrough.ts";
import type { News } from "../controller.ts";
import type { Recording } from "../games/kind.ts";

/** A place in a recorded game that can run forward or jump, telling of all that it passes. */
export class Playback<P extends GameTypes> {
  moment: Moment<P["state"]>;
  readonly #recording: Recording<P>;
  readonly #tell: (news: News<P>) => void;

  constructor(recording: Recording<P>, tell: (news: News<P>) => void) {
    this.#recording = recording;
    this.#tell = tell;
    this.moment = recording.playthrough.atMove(0);
  }

  get isAtEnd(): boolean {
    const { time, actions } = this.#recording.playthrough;
    return this.moment.time >= time && this.moment.index === actions.length;
  }

  /** The game time at which there is next something new to show. */
  get changesAt(): number {
    const { kind, playthrough } = this.#recording;
    return Math.min(
      playthrough.actions[this.moment.index]?.time ?? playthrough.time,
      kind.changesAt(this.moment.state),
    );
  }

  runTo(time: number): void {
    const { actions, time: end } = this.#recording.playthrough;
    const until = Math.max(this.moment.time, Math.min(Math.floor(time), end));
    for (let next = actions[this.moment.index]; next && next.time <= until; next = actions[this.moment.index]) {
      this.#step(next.time, next.action);
    }
    this.#step(until);
  }

  jumpTo(moment: Moment<P["state"]>): void {
    this.moment = moment;
    this.#tell({ type: "jumped" });
    this.#tell({ type: "played", events: [], action: this.#recording.playthrough.actions[moment.index - 1]?.action });
  }

  #step(time: number, action?: P["action"]): void {
    const { state, events } = this.#recording.playthrough.game.step(this.moment.state, time, action);
    this.moment = { index: this.moment.index + Number(action !== undefined), time, state };
    this.#tell({ type: "played", events, action });
  }
}
