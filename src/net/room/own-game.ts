// One seat's game in one round, at the keys. It runs ahead of the log, so no key waits for the server.
import type { Step } from "../../core/game.ts";
import { totalOf } from "../../tetris/engine/attack.ts";
import { MOST_ARRIVING } from "../../tetris/state.ts";
import { BEAT_MS } from "../limits.ts";
import { actionIn } from "../match/game.ts";
import { boardOf, isPlaying } from "../match/state.ts";
import type { Move } from "./entries.ts";
import { attacksSentIn, type LiveMatch, type Played } from "./live-match.ts";

/** The way between a seat and the log. */
export interface Channel {
  /** The server's clock, as well as it is known. */
  now(): number;
  send(move: Move): void;
  /** The moves that have been sent, and are not yet in the log. */
  pending(): readonly Move[];
}

export class OwnGame {
  readonly match: LiveMatch;
  readonly seat: number;
  readonly round: number;
  state: unknown;
  onPlayed(_played: Played): void {}
  readonly #channel: Channel;
  /** As in the ledger, but with the moves that are on their way. */
  #settled = 0;
  /** The time that the log has last been told. */
  #told = 0;

  constructor(match: LiveMatch, seat: number, round: number, channel: Channel) {
    this.match = match;
    this.seat = seat;
    this.round = round;
    this.#channel = channel;
    this.rebase();
  }

  /** Whether it takes moves at this moment. */
  get isLive(): boolean {
    const { state } = this.match;
    const isOn = isPlaying(state, this.seat) && state.contest.game.outcome(this.state) === "unfinished";
    return isOn && this.match.timeAt(this.#channel.now()) >= 0;
  }

  /** Starts again from the log, as it has to when somebody else has moved on the same board. */
  rebase(): void {
    const { state, garbage } = this.match;
    this.state = boardOf(state, this.seat);
    this.#settled = garbage.settled[this.seat];
    for (const { round, time, action } of this.#channel.pending())
      if (round === this.round) this.#step(time, action === undefined ? undefined : actionIn(state, action));
  }

  /** Lets time pass, and takes in the garbage that is owed. */
  sync(): void {
    if (!this.isLive) return;
    const { events } = this.#step(this.match.timeAt(this.#channel.now()));
    if (events.length > 0 || !this.isLive || this.#time - this.#told >= 0.8 * BEAT_MS) this.#tell(events);
    for (let lines = this.#nextAttack; lines > 0 && this.isLive; lines = this.#nextAttack)
      this.#play({ type: "garbage", lines: Math.min(lines, MOST_ARRIVING) });
  }

  act(action: unknown): void {
    this.sync();
    this.#play(action);
  }

  /** The log will set this seat's own attacks against what it is owed, when they get there. */
  get #nextAttack(): number {
    const { garbage } = this.match;
    return garbage.nextFor(this.seat, this.#settled - garbage.settled[this.seat]);
  }

  get #time(): number {
    return this.match.state.contest.timeOf(this.state);
  }

  #play(action: unknown): void {
    if (this.isLive) this.#tell(this.#step(this.#time, action).events, action);
  }

  #step(time: number, action?: unknown): Step<unknown, unknown> {
    const step = this.match.state.contest.game.step(this.state, time, action);
    const { type, lines = 0 } = Object(action);
    this.state = step.state;
    this.#settled += totalOf(attacksSentIn(step.events)) + (type === "garbage" ? lines : 0);
    return step;
  }

  #tell(events: readonly unknown[], action?: unknown): void {
    const { seat, round } = this;
    const move = action === undefined ? undefined : this.match.state.contest.game.formatAction(action);
    this.#told = this.#time;
    this.#channel.send({ type: "move", round, time: this.#told, action: move });
    if (move === undefined && events.length === 0) return;
    const played = move === undefined ? undefined : ({ type: "move", seat, move } as const);
    this.onPlayed({ events: events.map((event) => ({ seat, event })), action: played });
  }
}
