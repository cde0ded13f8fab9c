import { goalFor } from "./goal.ts";
import { Search } from "./search.ts";
import type { Situation } from "./situation.ts";

const QUICK_WIDTH = 4;
/** Thinking stops here, so memory stays flat however long a front end waits. */
const WIDEST = 4000;
/** Pieces past this many add time to a search and little else. */
const DEEPEST = 8;
/** The share of the usual thinking time that the main search is sized to take. */
const FILL = 0.8;

/**
 * Thinks for as long as it is let, and has an answer at any moment. A quick search comes first, then one sized to the
 * time that the front end has been allowing, then ever wider ones.
 */
export class AnytimeSearch {
  /** Positions scored for the present situation. */
  nodes = 0;
  #situation: Situation | undefined;
  #done: Search | undefined;
  #running: Search | undefined;
  #width = 0;
  #usualNodes = 10_000;
  #wasAsked = false;

  get isBusy(): boolean {
    return this.#situation !== undefined && (this.#running !== undefined || this.#width < WIDEST);
  }

  /** `undefined` stops the thinking. */
  consider(situation: Situation | undefined): void {
    this.nodes = 0;
    this.#situation = situation;
    this.#done = undefined;
    this.#running = undefined;
    this.#width = 0;
    this.#wasAsked = false;
  }

  work(nodes: number): void {
    const situation = this.#situation;
    if (!situation || !this.isBusy) return;
    if (!this.#running) {
      const sized = this.#done
        ? Math.floor((FILL * this.#usualNodes * this.#width) / Math.max(1, this.#done.nodes))
        : 0;
      this.#width = this.#done ? Math.min(WIDEST, Math.max(sized, 3 * this.#width)) : QUICK_WIDTH;
      const goal = goalFor(situation, { attacks: true, learned: true });
      this.#running = new Search(situation, { ...goal, width: this.#width, depth: DEEPEST });
    }
    const before = this.#running.nodes;
    this.#running.work(nodes);
    this.nodes += this.#running.nodes - before;
    if (!this.#running.isDone) return;
    this.#done = this.#running;
    this.#running = undefined;
  }

  /** The search to answer with. A wide one that is nearly done knows more than a narrow one that is done. */
  best(): Search | undefined {
    if (!this.#done) this.work(Infinity);
    if (!this.#wasAsked) this.#usualNodes += (this.nodes - this.#usualNodes) / 4;
    this.#wasAsked = true;
    const done = this.#done;
    const running = this.#running;
    return done && running && done.depth > 4 && running.depth >= done.depth - 2 ? running : done;
  }
}
