import { type Knowledge, UNKNOWN } from "../logic/knowledge.ts";
import { touches } from "../logic/rules.ts";

/** A rough look, without counting, at what opening a cell would tell. It is reused from one cell to the next. */
export class Prospect {
  /** About the chance that its number proves more, alone or with one other number. */
  progress = 0;
  /** The variance of its number, if its neighbours were independent. */
  spread = 0;
  /** Its unknown neighbours that touch no number yet. */
  fresh = 0;
  // For each number that shares unknown cells with it: how many, and the chances that all are safe and all mines.
  readonly #partners = new Int32Array(24);
  readonly #shared = new Int32Array(24);
  readonly #allSafe = new Float64Array(24);
  readonly #allMines = new Float64Array(24);

  /** `risks` has the cells of the frontier. Every certain cell must have been settled. */
  of(knowledge: Knowledge, cell: number, risks: Float64Array, interiorRisk: number): this {
    const { first, around, status, numbers, unknownAround } = knowledge;
    const partners = this.#partners;
    let count = 0;
    let allSafe = 1;
    let allMines = 1;
    this.spread = 0;
    this.fresh = 0;
    for (let at = first[cell]; at < first[cell + 1]; at++) {
      const other = around[at];
      if (status[other] !== UNKNOWN) continue;
      let risk = interiorRisk;
      let isFresh = 1;
      for (let beyond = first[other]; beyond < first[other + 1]; beyond++) {
        const clue = around[beyond];
        if (numbers[clue] < 0) continue;
        risk = risks[other];
        isFresh = 0;
        let place = 0;
        while (place < count && partners[place] !== clue) place++;
        if (place === count) this.#meet(count++, clue);
        this.#shared[place]++;
        this.#allSafe[place] *= 1 - risk;
        this.#allMines[place] *= risk;
      }
      allSafe *= 1 - risk;
      allMines *= risk;
      this.spread += risk * (1 - risk);
      this.fresh += isFresh;
    }
    let alone = unknownAround[cell] === 0 ? 0 : allSafe + allMines;
    let paired = 0;
    for (let place = 0; place < count; place++) {
      const clue = partners[place];
      const apart =
        unknownAround[clue] - this.#shared[place] - Number(status[cell] === UNKNOWN && touches(knowledge, cell, clue));
      const isWithin = this.#shared[place] === unknownAround[cell];
      if (knowledge.need(clue) > apart) alone = Math.min(alone, allMines);
      if (apart === 0 && isWithin) this.spread = 0;
      else if (apart === 0)
        paired = Math.max(paired, allSafe / this.#allSafe[place] + allMines / this.#allMines[place]);
      else if (isWithin) paired = Math.max(paired, 1 / apart ** 0.5);
    }
    this.progress = this.spread === 0 ? 0 : Math.min(1, Math.max(alone, paired));
    return this;
  }

  #meet(place: number, clue: number): void {
    this.#partners[place] = clue;
    this.#shared[place] = 0;
    this.#allSafe[place] = 1;
    this.#allMines[place] = 1;
  }
}
