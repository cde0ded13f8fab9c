import { within } from "./errors.ts";
import type { Game, GameTypes, Outcome } from "./game.ts";
import type { Aid, Replay, Timed } from "./replay.ts";

/** A point in a game: the first `index` actions are done, and the clock reads `time`. */
export interface Moment<State> {
  readonly index: number;
  readonly time: number;
  readonly state: State;
}

/** Checkpoints are thinned to stay under this many, so memory stays flat however long the game. */
const MOST_CHECKPOINTS = 256;

/** The least whole number in `low..high` that passes `test`, or `high + 1`. Once passed, `test` must stay passed. */
function bisect(low: number, high: number, test: (value: number) => boolean): number {
  let [from, to] = [low, high + 1];
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if (test(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}

/** One game from its start: records it, goes back to any moment of it, and undoes moves. */
export class Playthrough<P extends GameTypes> {
  readonly game: Game<P>;
  readonly setup: P["setup"];
  readonly practice = new Set<Aid>();
  #actions: Timed<P["action"]>[] = [];
  #now: Moment<P["state"]>;
  /** Entry `n` is the moment just after action number `n * stride`. */
  #checkpoints: Moment<P["state"]>[];
  #stride = 16;

  constructor(game: Game<P>, setup: P["setup"]) {
    this.game = game;
    this.setup = setup;
    this.#now = { index: 0, time: 0, state: game.start(setup) };
    this.#checkpoints = [this.#now];
  }

  /** Runs a replay's actions through the rules. */
  static from<P extends GameTypes>(game: Game<P>, replay: Replay<P>): Playthrough<P> {
    const playthrough = new Playthrough(game, replay.setup);
    replay.actions.forEach(({ time, action }, index) => {
      within(`action ${index + 1}`, () => playthrough.act(time, action));
    });
    playthrough.advance(replay.timeMs);
    for (const aid of replay.practice) playthrough.practice.add(aid);
    return playthrough;
  }

  get state(): P["state"] {
    return this.#now.state;
  }

  get time(): number {
    return this.#now.time;
  }

  get outcome(): Outcome {
    return this.game.outcome(this.state);
  }

  get actions(): readonly Timed<P["action"]>[] {
    return this.#actions;
  }

  /** Lets time run on. Time never goes back, and stops with the game. */
  advance(time: number): readonly P["event"][] {
    if (!Number.isInteger(time)) throw new RangeError(`time is in whole milliseconds, so it cannot be ${time}`);
    if (time <= this.time || this.outcome !== "unfinished") return [];
    const { state, events } = this.game.step(this.state, time);
    const isOver = (reached: P["state"]) => this.game.outcome(reached) !== "unfinished";
    const end = isOver(state) ? bisect(this.time, time, (at) => isOver(this.#wait(this.#now, at).state)) : time;
    this.#now = { index: this.#now.index, time: end, state };
    return events;
  }

  /** Plays and records an action. After the end of the game it does neither. */
  act(time: number, action: P["action"]): readonly P["event"][] {
    const before = this.advance(time);
    if (this.outcome !== "unfinished") return before;
    const { state, events } = this.game.step(this.state, this.time, action);
    const index = this.#actions.push({ time: this.time, action });
    this.#now = { index, time: this.time, state };
    if (index % this.#stride === 0 && this.#checkpoints.push(this.#now) > MOST_CHECKPOINTS) {
      this.#checkpoints = this.#checkpoints.filter((_, position) => position % 2 === 0);
      this.#stride *= 2;
    }
    return [...before, ...events];
  }

  /** The moment just after the first `count` actions. */
  after(count: number): Moment<P["state"]> {
    let moment = this.#checkpoints[Math.floor(count / this.#stride)];
    for (const { time, action } of this.#actions.slice(moment.index, count)) {
      moment = { index: moment.index + 1, time, state: this.game.step(moment.state, time, action).state };
    }
    return moment;
  }

  /** The moment when the clock read `time`, with every action up to then done. */
  at(time: number): Moment<P["state"]> {
    const bounded = Math.max(0, Math.min(time, this.time));
    const count = bisect(0, this.#actions.length - 1, (index) => this.#actions[index].time > bounded);
    return this.#wait(this.after(count), bounded);
  }

  /** The first moment by which `moves` moves were made, whether an action or time alone made the last. */
  atMove(moves: number): Moment<P["state"]> {
    const reached = (moment: Moment<P["state"]>) => this.game.progress(moment.state) >= moves;
    if (!reached(this.#now)) return this.#now;
    const count = bisect(0, this.#actions.length, (index) => reached(this.after(index)));
    if (count === 0) return this.after(0);
    const before = this.after(count - 1);
    const latest = this.#actions[count - 1]?.time ?? this.time;
    const time = bisect(before.time, latest, (candidate) => reached(this.#wait(before, candidate)));
    return time <= latest ? this.#wait(before, time) : this.after(count);
  }

  /** A separate game that continues from a moment of this one. */
  fork(moment: Moment<P["state"]>, aid: Aid): Playthrough<P> {
    const fork = new Playthrough(this.game, this.setup);
    fork.#actions = this.#actions.slice(0, moment.index);
    fork.#checkpoints = this.#checkpoints.filter(({ index }) => index <= moment.index);
    fork.#stride = this.#stride;
    fork.#now = moment;
    for (const earlier of [...this.practice, aid]) fork.practice.add(earlier);
    return fork;
  }

  /** The game as it was before the last move, or `undefined` if no move has been made. */
  undone(): Playthrough<P> | undefined {
    const moves = this.game.progress(this.state);
    return moves > 0 ? this.fork(this.atMove(moves - 1), "undo") : undefined;
  }

  /** The game so far. The action list is shared, not copied, and grows with the game. */
  toReplay(): Replay<P> {
    return { setup: this.setup, actions: this.#actions, timeMs: this.time, practice: [...this.practice] };
  }

  #wait(moment: Moment<P["state"]>, time: number): Moment<P["state"]> {
    return { index: moment.index, time, state: this.game.step(moment.state, time).state };
  }
}
