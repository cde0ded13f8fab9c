import { bisect } from "./bisect.ts";

/** A point in a game: the first `index` actions are done, and the clock reads `time`. */
export interface Moment<State> {
  readonly index: number;
  readonly time: number;
  readonly state: State;
}

/** The latest checkpoints are this many actions apart, so undo takes the same time in a game of any length. */
const SPACING = 64;
const MOST_RECENT = 8;
/** The older ones are thinned to stay under this many, so memory stays flat. */
const MOST_OLDER = 256;

/** The moments of a game from which any other is quickly reached, in order. The first is its start. */
export class Checkpoints<State> {
  #moments: Moment<State>[];
  /** How many actions apart the older ones are. */
  #stride = SPACING;

  constructor(start: Moment<State>, later: readonly Moment<State>[] = []) {
    this.#moments = [start, ...later];
  }

  get latest(): Moment<State> {
    return this.#moments[this.#moments.length - 1];
  }

  /** Takes the moment just after each action, and keeps some. */
  offer(moment: Moment<State>): void {
    if (moment.index % SPACING !== 0) return;
    this.#moments.push(moment);
    const aged = this.#moments.length - 1 - MOST_RECENT;
    if (aged <= 0) return;
    if (this.#moments[aged].index % this.#stride !== 0) {
      this.#moments.splice(aged, 1);
    } else if (aged > MOST_OLDER) {
      this.#stride *= 2;
      this.#moments = this.#moments.filter(({ index }, place) => place > aged || index % this.#stride === 0);
    }
  }

  /** Takes a moment that was passed on the way from one checkpoint to the next, and keeps it if those are far apart. */
  fillIn(moment: Moment<State>): void {
    if (moment.index % this.#stride !== 0) return;
    const place = bisect(1, this.#moments.length - 1, (at) => this.#moments[at].index > moment.index);
    if (place < this.#moments.length && this.#moments[place - 1].index < moment.index)
      this.#moments.splice(place, 0, moment);
  }

  /** The last one that is not `tooLate`, or else the start. */
  before(tooLate: (moment: Moment<State>) => boolean): Moment<State> {
    return this.#moments[bisect(1, this.#moments.length - 1, (place) => tooLate(this.#moments[place])) - 1];
  }

  /** Those of the game's first `count` actions. */
  upTo(count: number): Checkpoints<State> {
    const kept = new Checkpoints(this.#moments[0]);
    kept.#moments = this.#moments.filter(({ index }) => index <= count);
    kept.#stride = this.#stride;
    return kept;
  }
}
