// What the network is told of the position that follows a guess. Every feature is of about the size of 1, and those
// that grow with the board are capped or are changes, so that any board looks like one that it has learned from.
import { cellAt } from "../../grid.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "../logic/knowledge.ts";
import type { Candidate } from "./candidates.ts";
import { Prospect } from "./prospect.ts";
import { Totals } from "./totals.ts";

export const FEATURES = 72;

/** The cells of an expert board, and about the logarithm of its layouts. */
const EXPERT = { cells: 480, logCount: 240 };
/** A next guess is looked at if it is within this of the safest. */
const NEXT_MARGIN = 0.07;
/** What a proven move after it is worth to a next guess, as a share of its safety. */
const PROGRESS_WORTH = 0.15;

/** With more proven cells than this the game goes on anyway. With fewer, their numbers are counted, all but the rarest. */
const FEW_PROVEN = 4;
const MOST_COVERED = 0.97;

const capped = (value: number, most: number) => Math.min(value, most) / most;
const capLog = (value: number, most: number) => Math.log(1 + Math.min(value, most)) / Math.log(1 + most);

/** How many rows and columns lie between a cell and the nearest edges. */
function marginsOf(knowledge: Knowledge, cell: number): [near: number, far: number] {
  const { width, height } = knowledge;
  const [row, column] = cellAt(knowledge, cell);
  const down = Math.min(row, height - 1 - row);
  const across = Math.min(column, width - 1 - column);
  return down < across ? [down, across] : [across, down];
}

/** Describes in turn the positions that can follow one position. */
export class Describer {
  readonly features = new Float32Array(FEATURES);
  /** Of the last position: whether a cell is proven safe. */
  hasProgress = false;
  readonly #knowledge: Knowledge;
  readonly #before: Totals;
  readonly #after = new Totals();
  readonly #prospect = new Prospect();
  readonly #risks: Float64Array;
  readonly #corners: number[];
  #at = 0;
  readonly #afterPosition: number;
  #afterGuess = 0;
  /** The two proven cells with the best prospects, or -1. */
  readonly #leads = new Int32Array(2);

  /** The workspace's counter must hold the count of this knowledge. */
  constructor(knowledge: Knowledge) {
    const { width, status, unknown, minesLeft, workspace } = knowledge;
    workspace.counter.weigh();
    const before = new Totals().of(knowledge);
    this.#knowledge = knowledge;
    this.#before = before;
    this.#risks = workspace.risksAhead;
    this.#corners = [0, width - 1, status.length - width, status.length - 1];
    let onEdge = 0;
    for (let cell = 0; cell < status.length; cell++)
      if (status[cell] === UNKNOWN && workspace.degree[cell] < 8) onEdge++;
    this.#put(capped(unknown, EXPERT.cells));
    this.#put(capLog(unknown, EXPERT.cells));
    this.#put(5 * Math.min(0.5, minesLeft / unknown));
    this.#put(capLog(before.logCount, EXPERT.logCount));
    this.#put(capped(onEdge, 88));
    this.#put(capLog(before.cells, 100));
    this.#put(capped(before.doubt, 16));
    this.#put(capLog(before.even, 12));
    this.#put(capLog(before.linkage, 30));
    this.#put(5 * before.least);
    this.#afterPosition = this.#at;
  }

  get logCount(): number {
    return this.#before.logCount;
  }

  /** The guess that the next positions follow from. */
  suppose({ cell, risk, stake, isInterior, freshNeighbours, confinement }: Candidate): void {
    const [near, far] = marginsOf(this.#knowledge, cell);
    this.#at = this.#afterPosition;
    this.#put(5 * risk);
    this.#put(20 * Math.min(stake, 0.25));
    this.#put(Number(isInterior));
    this.#put(Number(near === 0));
    this.#put(Number(far === 0));
    this.#put(1 / (1 + near));
    this.#put(1 / (1 + far));
    this.#put(freshNeighbours / 4);
    this.#put(this.#knowledge.unknownAround[cell] / 4);
    this.#put(4 * confinement);
    this.#afterGuess = this.#at;
  }

  /** The position that has just been counted, in which the guess has so many unknown mines around it. */
  describe(mines: number, chance: number): void {
    const knowledge = this.#knowledge;
    const depth = knowledge.trail.length;
    knowledge.workspace.counter.weigh();
    this.#at = this.#afterGuess;
    this.#put(Number(mines === 0));
    this.#put(mines / 3);
    this.#put(Math.log(Math.max(chance, 0.001)) / 3);
    this.#putChanges(this.#after.of(knowledge));
    this.#settleCertain();
    this.#putProven(depth);
    this.#putNextGuesses();
    for (const cell of this.#leads) this.#putSequel(cell);
    knowledge.retract(depth);
  }

  #put(value: number): void {
    this.features[this.#at++] = value;
  }

  #putChanges(after: Totals): void {
    const before = this.#before;
    this.#put(capped(after.logCount, 20));
    this.#put(capLog(after.interior, 60));
    this.#put(5 * Math.min(0.5, after.interiorRisk));
    this.#put(Math.tanh(30 * (after.interiorRisk - before.interiorRisk)));
    this.#put((after.cells - before.cells) / 5);
    this.#put((after.boxes - before.boxes) / 4);
    this.#put((after.mines - before.mines) / 2);
    this.#put(after.doubt - before.doubt);
    this.#put(Math.tanh((after.even - before.even) / 4));
    this.#put((after.linkage - before.linkage) / 2);
    this.#put(capLog(after.nearlySafe, 6));
    this.#put(capLog(after.fairlySafe, 12));
    this.#put(capLog(after.nearlyMines, 6));
    this.#put(5 * after.least);
  }

  #settleCertain(): void {
    const knowledge = this.#knowledge;
    const { boxes, risks } = knowledge.workspace.counter;
    for (let box = 0; box < boxes.count; box++) {
      const risk = risks[box];
      for (let at = boxes.firstCell[box]; at < boxes.firstCell[box + 1]; at++) {
        this.#risks[boxes.cells[at]] = risk;
        if (risk === 0 || risk === 1) knowledge.settle(boxes.cells[at], risk === 0 ? SAFE : MINE);
      }
    }
  }

  /** The cells on the trail from `depth`. A safe one is worth little unless its number can tell something. */
  #putProven(depth: number): void {
    const knowledge = this.#knowledge;
    const { trail, status, workspace } = knowledge;
    const { interior, interiorRisk } = workspace.counter;
    let safe = 0;
    let telling = 0;
    let spread = 0;
    let fresh = 0;
    let stall = 1;
    let best = 0;
    let onEdge = 0;
    let minesOnEdge = 0;
    const leads = this.#leads.fill(-1);
    let [lead, second] = [0, 0];
    for (let at = depth; at < trail.length; at++) {
      const cell = trail[at];
      const isOnEdge = Number(workspace.degree[cell] < 8);
      if (status[cell] === MINE) {
        minesOnEdge += isOnEdge;
        continue;
      }
      const prospect = this.#prospect.of(knowledge, cell, this.#risks, this.#interiorRisk);
      safe++;
      onEdge += isOnEdge;
      telling += Number(prospect.spread > 0);
      spread += prospect.spread;
      fresh += prospect.fresh;
      stall *= 1 - prospect.progress;
      best = Math.max(best, prospect.progress);
      const promise = prospect.progress + prospect.spread / 100;
      if (promise > lead) [leads[0], leads[1], lead, second] = [cell, leads[0], promise, lead];
      else if (promise > second) [leads[1], second] = [cell, promise];
    }
    if (telling > FEW_PROVEN) leads.fill(-1);
    this.hasProgress = safe > 0 || (interior > 0 && interiorRisk === 0);
    this.#put(Number(this.hasProgress));
    this.#put(capLog(safe, 12));
    this.#put(Number(telling >= 1));
    this.#put(Number(telling >= 2));
    this.#put(capLog(telling, 12));
    this.#put(capLog(spread, 8));
    this.#put(capLog(fresh, 24));
    this.#put(1 - stall);
    this.#put(best);
    this.#put(capped(onEdge, 3));
    this.#put(capped(trail.length - depth - safe, 4));
    this.#put(capped(minesOnEdge, 2));
  }

  /** What the number on a proven cell would prove in turn, by exact counts. All 0 for the cell -1. */
  #putSequel(cell: number): void {
    const knowledge = this.#knowledge;
    const { counter } = knowledge.workspace;
    let [progress, gained, risked, information, covered] = [0, 0, 0, 0, 0];
    for (let mines = 0; cell >= 0 && covered < MOST_COVERED && mines <= knowledge.unknownAround[cell]; mines++) {
      knowledge.show(cell, knowledge.minesAround[cell] + mines);
      if (counter.count(knowledge) === "possible") {
        const chance = Math.exp(counter.logCount - this.#after.logCount);
        const { boxes, risks } = counter;
        counter.weigh();
        let safe = counter.interiorRisk === 0 ? counter.interior : 0;
        let least = 0.25;
        for (let box = 0; box < boxes.count; box++) {
          if (risks[box] === 0) safe += boxes.sizeOf(box);
          least = Math.min(least, risks[box]);
        }
        covered += chance;
        progress += safe > 0 ? chance : 0;
        gained += chance * capLog(safe, 6);
        risked += chance * least;
        information -= chance * Math.log(chance + 1e-9);
      }
      knowledge.unshow();
    }
    this.#put(progress);
    this.#put(2 * gained);
    this.#put(10 * risked);
    this.#put(information);
  }

  get #interiorRisk(): number {
    return Math.max(0.001, Math.min(0.999, this.#after.interiorRisk));
  }

  /** The frontier's best guesses, by their safety and their prospects, and the corners that are left to try. */
  #putNextGuesses(): void {
    const knowledge = this.#knowledge;
    const { boxes, risks } = knowledge.workspace.counter;
    const limit = this.#after.least + NEXT_MARGIN;
    let safest = 0.5;
    let second = 0.5;
    let third = 0.5;
    let best = 0.5;
    let runnerUp = 0.5;
    let bestRisk = 0.5;
    let bestProgress = 0;
    let bestSpread = 0;
    let bestFresh = 0;
    let mostProgress = 0;
    let mute = 0;
    for (let box = 0; box < boxes.count; box++) {
      const risk = risks[box];
      if (risk === 0 || risk === 1) continue;
      for (let at = boxes.firstCell[box]; at < boxes.firstCell[box + 1]; at++) {
        const cell = boxes.cells[at];
        if (knowledge.unknownAround[cell] <= 1) mute += Math.min(risk, 1 - risk);
        if (risk > limit) continue;
        const { progress, spread, fresh } = this.#prospect.of(knowledge, cell, this.#risks, this.#interiorRisk);
        if (spread === 0) continue;
        third = Math.min(third, Math.max(second, risk));
        second = Math.min(second, Math.max(safest, risk));
        safest = Math.min(safest, risk);
        mostProgress = Math.max(mostProgress, progress);
        const worth = (1 - risk) * (1 - PROGRESS_WORTH * (1 - progress));
        runnerUp = Math.max(runnerUp, Math.min(best, worth));
        if (worth <= best) continue;
        best = worth;
        bestRisk = risk;
        bestProgress = progress;
        bestSpread = spread;
        bestFresh = fresh;
      }
    }
    let corners = 0;
    let untouched = 0;
    for (const corner of this.#corners) {
      if (knowledge.status[corner] !== UNKNOWN) continue;
      corners++;
      untouched += Number(knowledge.unknownAround[corner] === 3);
    }
    this.#put(5 * safest);
    this.#put(5 * Math.min(second, limit));
    this.#put(5 * Math.min(third, limit));
    this.#put(5 * (1 - best));
    this.#put(20 * Math.min(0.1, best - runnerUp));
    this.#put(5 * bestRisk);
    this.#put(bestProgress);
    this.#put(bestSpread);
    this.#put(bestFresh / 4);
    this.#put(mostProgress);
    this.#put(capLog(mute, 6));
    this.#put(corners / 2);
    this.#put(untouched / 2);
    this.#put(Number(untouched > 0));
    this.#put(5 * Math.min(safest, this.#after.interiorRisk));
  }
}
