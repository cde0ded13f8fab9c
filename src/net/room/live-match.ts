// A match as its log comes in, with each seat's game as far on as that seat has told.
import { InputError } from "../../core/errors.ts";
import type { Replay, Timed } from "../../core/record/replay.ts";
import type { TetrisEvent } from "../../tetris/state.ts";
import { actionIn, applyCall, type Call, type MatchAction, type MatchTypes, match } from "../match/game.ts";
import { isPlaying, isRoundOn, type MatchEvent, type MatchState, playSeat, seatsOf, timeOf } from "../match/state.ts";
import type { Move, Snapshot } from "./entries.ts";
import { GarbageLedger } from "./garbage.ts";

/** From the call of a round to its first move. */
export const LEAD_MS = 3000;
/** From the end of a round to the call of the next. */
export const INTERVAL_MS = 3000;

/** What an entry did in the games, for effects and sounds. */
export interface Played {
  readonly events: readonly MatchEvent[];
  readonly action?: MatchAction;
}

export function attacksSentIn(events: readonly unknown[]): number[] {
  return (events as TetrisEvent[]).flatMap((event) => (event.type === "sent" ? [event.lines] : []));
}

export class LiveMatch {
  state: MatchState;
  garbage: GarbageLedger;
  /** The id of the member in each seat, as far as the bots. */
  readonly seated: readonly number[];
  /** The seats that have given up. The referee puts each out when it would next have to play. */
  readonly resigned = new Set<number>();
  /** These are on the server's clock: when the match began, and when a round last began or ended. */
  readonly begunAt: number;
  calledAt: number;
  readonly #actions: Timed<MatchAction>[] | undefined;

  /** A server keeps the log itself, and has no use for a record of the match beside it. */
  constructor({ at, setup, seated }: NonNullable<Snapshot["match"]>, isRecorded: boolean) {
    if (seated.length > setup.players.length) throw new InputError("there are more players than seats");
    this.state = match.start(setup);
    this.garbage = new GarbageLedger(setup.players.length);
    this.seated = seated;
    this.begunAt = at;
    this.calledAt = at;
    this.#actions = isRecorded ? [] : undefined;
  }

  seatOf(who: number | undefined): number | undefined {
    const seat = this.seated.indexOf(who ?? -1);
    return seat < 0 ? undefined : seat;
  }

  /** When this round's games are at their time 0, on the server's clock. */
  get zeroAt(): number {
    return this.calledAt + LEAD_MS - this.state.contest.countdownMs;
  }

  /** The time in this round's games when the server's clock reads `now`. It is below 0 until they start. */
  timeAt(now: number): number {
    return Math.floor(now - this.zeroAt);
  }

  /** A move that is refused changes nothing. */
  move(seat: number, { time, action: move }: Pick<Move, "time" | "action">): Played {
    const action = move === undefined ? undefined : actionIn(this.state, move);
    if (!isPlaying(this.state, seat)) return { events: [] };
    if (action?.type === "garbage") this.garbage.check(seat, action.lines);
    const waited = this.#play(seat, time);
    if (move === undefined || !isPlaying(this.state, seat)) return { events: waited };
    if (action?.type === "garbage") this.garbage.arrive(seat, action.lines, time);
    const played = { type: "move", seat, move } as const;
    this.#record(played, seat);
    return { events: [...waited, ...this.#play(seat, time, action)], action: played };
  }

  call(call: Call, at: number): void {
    const { state } = this;
    if (state.isClosed) throw new InputError("the match is over");
    const time = state.time + (call.type === "round" && state.round > 0 ? INTERVAL_MS : 0);
    this.state = applyCall({ ...state, time }, call);
    this.#record(call, call.type === "leave" && isRoundOn(state) ? call.seat : undefined);
    if (call.type === "round") this.garbage = new GarbageLedger(state.seats.length);
    if (call.type !== "leave") this.calledAt = at;
  }

  /** All the games on one clock. The same log gives everybody the same replay. */
  toReplay(): Replay<MatchTypes> {
    const actions = (this.#actions ?? []).toSorted((a, b) => a.time - b.time);
    return { setup: this.state.setup, actions, timeMs: this.state.time, practice: [] };
  }

  /** At the time of that seat's game, or else of the match. */
  #record(action: MatchAction, seat: number | undefined): void {
    const { state } = this;
    this.#actions?.push({ time: seat === undefined ? state.time : state.roundStart + timeOf(state, seat), action });
  }

  #play(seat: number, time: number, action?: unknown): readonly MatchEvent[] {
    const { state, events } = playSeat(this.state, seat, time, action);
    this.state = state;
    const attacks = attacksSentIn(events.map(({ event }) => event));
    if (attacks.length > 0) {
      const clocks = seatsOf(state).map((other) => (isPlaying(state, other) ? timeOf(state, other) : undefined));
      this.garbage.send(seat, attacks, clocks);
    }
    return events;
  }
}
