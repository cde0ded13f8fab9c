import { spread } from "../counting/chances.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "../logic/knowledge.ts";
import { isEven } from "./coin-toss.ts";
import { Prospect } from "./prospect.ts";

/** A guess is looked at if it is within this of the safest. */
const MARGIN = 0.07;
/** What a proven move after it is worth to a guess, as a share of its safety. */
const PROGRESS_WORTH = 0.1;
/** A guess outside the largest region is better left until the mine total can help with it. */
const HASTE = 0.04;
/** No risk above this is told apart. */
const HIGH_RISK = 0.3;

/**
 * What a player would see at a glance in a position that lies ahead, and the cell that they would open next. It is
 * reused from one position to the next.
 */
export class Sight {
  logCount = 0;
  interiorRisk = 0;
  /** The cells that are in doubt on the frontier: how many, how many at even odds, and the least risks. */
  cells = 0;
  even = 0;
  least = 0;
  leastInMain = 0;
  /** Soft counts of those that are nearly safe and nearly mines. */
  nearlySafe = 0;
  nearlyMines = 0;
  /** The sum of their p (1 - p), and its part on the edge. */
  doubt = 0;
  edgeDoubt = 0;
  /** Its part in cells with at most one unknown neighbour, and its part in cells with two or three. */
  muteDoubt = 0;
  nookDoubt = 0;
  /** The leads are the cells that are proven safe, not yet open, and able to tell something. */
  leads = 0;
  leadsInMain = 0;
  /** The sums of their prospects, and about the chance that none of them proves more. */
  spread = 0;
  fresh = 0;
  stall = 1;
  /** The best lead, or else the best guess, or else -1. */
  next = -1;
  nextRisk = 0;
  /** 1 with a lead or nothing left to do. Else the guess's safety, less a little if it may lead nowhere, and at least a half. */
  worth = 0;
  readonly #knowledge: Knowledge;
  readonly #inMain: Uint8Array;
  readonly #risks: Float64Array;
  readonly #corners: readonly number[];
  readonly #start: number;
  readonly #prospect = new Prospect();

  /** For the positions that follow from this knowledge. `inMain` marks the cells of its largest region. */
  constructor(knowledge: Knowledge, inMain: Uint8Array) {
    const { width, status, trail, workspace } = knowledge;
    this.#knowledge = knowledge;
    this.#inMain = inMain;
    this.#risks = workspace.risksAhead;
    this.#corners = [0, width - 1, status.length - width, status.length - 1];
    this.#start = trail.length;
  }

  get cornersLeft(): number {
    return this.#corners.filter((corner) => this.#knowledge.status[corner] === UNKNOWN).length;
  }

  /** Looks at the position that has just been counted, and settles the cells that are certain in it. */
  look(): this {
    const knowledge = this.#knowledge;
    const { counter } = knowledge.workspace;
    this.logCount = counter.logCount;
    this.interiorRisk = counter.interior > 0 ? Math.max(0.001, Math.min(0.999, counter.interiorRisk)) : 0.5;
    for (const corner of this.#corners) this.#risks[corner] = this.interiorRisk;
    spread(counter, (cell, risk) => {
      this.#risks[cell] = risk;
      if (risk === 0 || risk === 1) knowledge.settle(cell, risk === 0 ? SAFE : MINE);
    });
    this.#sumDoubts();
    this.#findLeads();
    if (this.leads === 0) this.#findGuess();
    return this;
  }

  #sumDoubts(): void {
    const { unknownAround, workspace } = this.#knowledge;
    const { boxes, risks } = workspace.counter;
    this.cells = this.even = this.nearlySafe = this.nearlyMines = 0;
    this.doubt = this.edgeDoubt = this.muteDoubt = this.nookDoubt = 0;
    this.least = this.leastInMain = HIGH_RISK;
    for (let box = 0; box < boxes.count; box++) {
      const risk = risks[box];
      if (risk === 0 || risk === 1) continue;
      const size = boxes.sizeOf(box);
      const doubt = risk * (1 - risk);
      this.cells += size;
      this.doubt += size * doubt;
      if (isEven(risk)) this.even += size;
      if (risk < 0.15) this.nearlySafe += size * (1 - risk / 0.15);
      if (risk > 0.75) this.nearlyMines += size * (4 * risk - 3);
      if (risk < this.least) this.least = risk;
      if (risk < this.leastInMain && this.#inMain[boxes.cells[boxes.firstCell[box]]]) this.leastInMain = risk;
      for (let at = boxes.firstCell[box]; at < boxes.firstCell[box + 1]; at++) {
        const cell = boxes.cells[at];
        if (workspace.degree[cell] < 8) this.edgeDoubt += doubt;
        if (unknownAround[cell] <= 1) this.muteDoubt += doubt;
        else if (unknownAround[cell] <= 3) this.nookDoubt += doubt;
      }
    }
  }

  #findLeads(): void {
    const knowledge = this.#knowledge;
    const { trail, status, numbers } = knowledge;
    let best = 0;
    this.leads = this.leadsInMain = this.spread = this.fresh = this.nextRisk = 0;
    this.stall = this.worth = 1;
    for (let at = this.#start; at < trail.length; at++) {
      const cell = trail[at];
      if (status[cell] === MINE || numbers[cell] >= 0) continue;
      const { progress, spread, fresh } = this.#prospect.of(knowledge, cell, this.#risks, this.interiorRisk);
      if (spread === 0) continue;
      this.leads++;
      this.leadsInMain += this.#inMain[cell];
      this.spread += spread;
      this.fresh += fresh;
      this.stall *= 1 - progress;
      if (progress + spread / 100 <= best) continue;
      best = progress + spread / 100;
      this.next = cell;
    }
  }

  #findGuess(): void {
    const { boxes } = this.#knowledge.workspace.counter;
    const isSolved = this.logCount < 0.5;
    this.next = -1;
    this.worth = isSolved ? 1 : 0.5;
    for (let at = 0; at < boxes.cellCount; at++) this.#tryGuess(boxes.cells[at]);
    for (const corner of this.#corners) this.#tryGuess(corner);
  }

  #tryGuess(cell: number): void {
    const risk = this.#risks[cell];
    const most = 1 - risk - (this.#inMain[cell] ? 0 : HASTE);
    if (most <= this.worth || risk > this.least + MARGIN || this.#knowledge.status[cell] !== UNKNOWN) return;
    const { progress, spread } = this.#prospect.of(this.#knowledge, cell, this.#risks, this.interiorRisk);
    const worth = most - (1 - risk) * PROGRESS_WORTH * (1 - progress);
    if (spread === 0 || worth <= this.worth) return;
    this.next = cell;
    this.nextRisk = risk;
    this.worth = worth;
  }
}
