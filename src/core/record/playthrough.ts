import { asInputError, InputError } from "../errors.ts";
import type { Game, GameTypes, Outcome } from "../game.ts";
import { rulesOf } from "../versions.ts";
import { bisect } from "./bisect.ts";
import { Checkpoints, type Moment } from "./checkpoints.ts";
import { type Aid, canReadBack, type Replay, type Timed } from "./replay.ts";

export type { Moment };

/** One game from its start: records it, goes back to any moment of it, and undoes moves. */
export class Playthrough<P extends GameTypes> {
  readonly game: Game<P>;
  readonly setup: P["setup"];
  readonly practice = new Set<Aid>();
  #actions: Timed<P["action"]>[] = [];
  #now: Moment<P["state"]>;
  #checkpoints: Checkpoints<P["state"]>;

  constructor(game: Game<P>, setup: P["setup"]) {
    this.game = game;
    this.setup = setup;
    this.#now = { index: 0, time: 0, state: game.start(setup) };
    this.#checkpoints = new Checkpoints(this.#now);
  }

  /** Runs a replay's actions through the rules that it was played under. */
  static from<P extends GameTypes>(game: Game<P>, replay: Replay<P>): Playthrough<P> {
    const playthrough = new Playthrough(rulesOf(game, replay), replay.setup);
    try {
      for (const { time, action } of replay.actions) playthrough.#play(time, action);
    } catch (error) {
      throw asInputError(error).at(`action ${playthrough.actions.length + 1}`);
    }
    playthrough.advance(replay.timeMs);
    for (const aid of replay.practice) playthrough.practice.add(aid);
    return playthrough;
  }

  /** @internal A game that has been run already, from some of its `moments`, in order. The last is its end. */
  static known<P extends GameTypes>(game: Game<P>, replay: Replay<P>, moments: Moment<P["state"]>[]): Playthrough<P> {
    const playthrough = new Playthrough(rulesOf(game, replay), replay.setup);
    playthrough.#actions = [...replay.actions];
    playthrough.#checkpoints = new Checkpoints(playthrough.#now, moments);
    playthrough.#now = playthrough.#checkpoints.latest;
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
    if (time <= this.time || this.#isOver(this.state)) return [];
    const { state, events } = this.game.step(this.state, time);
    const isOverBy = (at: number) => this.#isOver(this.#wait(this.#now, at).state);
    this.#now = { index: this.#now.index, time: this.#isOver(state) ? bisect(this.time, time, isOverBy) : time, state };
    return events;
  }

  /** Plays and records an action. After the end of the game it does neither. */
  act(time: number, action: P["action"]): readonly P["event"][] {
    if (!canReadBack(this.game, action)) throw new InputError({ code: "unreadableAction", game: this.game.name });
    return this.#play(time, action);
  }

  /** The moment just after the first `count` actions. */
  after(count: number): Moment<P["state"]> {
    let moment = this.#checkpoints.before(({ index }) => index > count);
    while (moment.index < Math.min(count, this.#actions.length)) {
      moment = this.#next(moment);
      this.#checkpoints.fillIn(moment);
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
    let before = this.#checkpoints.before(reached);
    if (reached(before)) return before;
    let after = this.#next(before);
    while (!reached(after)) {
      before = after;
      after = this.#next(before);
    }
    if (!reached(this.#wait(before, after.time))) return after;
    const time = bisect(before.time, after.time, (candidate) => reached(this.#wait(before, candidate)));
    return this.#wait(before, time);
  }

  /** A separate game that continues from a moment of this one. */
  fork(moment: Moment<P["state"]>, aid: Aid): Playthrough<P> {
    const fork = new Playthrough(this.game, this.setup);
    fork.#actions = this.#actions.slice(0, moment.index);
    fork.#checkpoints = this.#checkpoints;
    for (const earlier of this.practice) fork.practice.add(earlier);
    fork.#goBackTo(moment, aid);
    return fork;
  }

  /** Takes back the last move, and says whether there was one. */
  undo(): boolean {
    const moment = this.#beforeLastMove();
    if (moment) this.#goBackTo(moment, "undo");
    return moment !== undefined;
  }

  /** The game as it was before the last move, or `undefined` if no move has been made. This one stays as it is. */
  undone(): Playthrough<P> | undefined {
    const moment = this.#beforeLastMove();
    return moment && this.fork(moment, "undo");
  }

  /** The game so far. The action list is shared, not copied, and changes with the game. */
  toReplay(): Replay<P> {
    const { game, setup, time, practice } = this;
    return {
      ...(game.rules > 1 && { rules: game.rules }),
      setup,
      actions: this.#actions,
      timeMs: time,
      practice: [...practice],
    };
  }

  #isOver(state: P["state"]): boolean {
    return this.game.outcome(state) !== "unfinished";
  }

  #play(time: number, action: P["action"]): readonly P["event"][] {
    const step = Number.isInteger(time) && time >= this.time ? this.game.step(this.state, time, action) : undefined;
    if (step && !this.#isOver(step.state)) {
      this.#record(time, action, step.state);
      return step.events;
    }
    // Time alone may have ended the game, and then the action never happened.
    const before = this.advance(time);
    if (this.#isOver(this.state)) return before;
    const { state, events } = this.game.step(this.state, this.time, action);
    this.#record(this.time, action, state);
    return [...before, ...events];
  }

  #record(time: number, action: P["action"], state: P["state"]): void {
    this.#actions.push({ time, action });
    this.#now = { index: this.#actions.length, time, state };
    this.#checkpoints.offer(this.#now);
  }

  #beforeLastMove(): Moment<P["state"]> | undefined {
    const moves = this.game.progress(this.state);
    return moves > 0 ? this.atMove(moves - 1) : undefined;
  }

  #goBackTo(moment: Moment<P["state"]>, aid: Aid): void {
    this.#actions.length = Math.min(moment.index, this.#actions.length);
    this.#now = moment;
    this.practice.add(aid);
    this.#checkpoints = this.#checkpoints.upTo(moment.index);
    // The recent checkpoints may be used up, and the next undo should not have to start from an old one.
    for (let passed = this.#checkpoints.latest; passed.index < this.#actions.length; ) {
      passed = this.#next(passed);
      this.#checkpoints.offer(passed);
    }
  }

  /** The moment after one more action or, past the last, the present. */
  #next({ index, state }: Moment<P["state"]>): Moment<P["state"]> {
    if (index >= this.#actions.length) return this.#now;
    const { time, action } = this.#actions[index];
    return { index: index + 1, time, state: this.game.step(state, time, action).state };
  }

  #wait(moment: Moment<P["state"]>, time: number): Moment<P["state"]> {
    return { index: moment.index, time, state: this.game.step(moment.state, time).state };
  }
}
