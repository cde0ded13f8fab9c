// What the networks are told of the position that follows a guess. Every feature is of about the size of 1, and those
// that grow with the board are capped or are changes, so that any board looks like one that they have learned from.
import { cellAt } from "../../grid.ts";
import type { Knowledge } from "../logic/knowledge.ts";
import type { Candidate } from "./candidates.ts";
import { forEachNumber } from "./numbers.ts";
import { Sight } from "./sight.ts";

/** Where each part begins: the position, the guess, its number, the sight of that, and the ends of the lines from it. */
const AT = { position: 0, guess: 11, number: 23, sight: 26, byLogic: 52, byGuessing: 78, lines: 104 };
/** A glance has only the features before the lines. */
export const FEATURES = { glance: AT.byLogic, deep: AT.lines + 4 };
export type Depth = keyof typeof FEATURES;

/** A line ends when it is less likely than this, or has so many leads that the game goes on anyway, or is too long. */
const LINE = { chance: 0.04, leads: 4, moves: 6, guesses: 2 };
/** The cells of an expert board, about the logarithm of its layouts, and the cells on its edge. */
const EXPERT = { cells: 480, logCount: 240, edge: 88 };

const capped = (value: number, most: number) => Math.max(-most, Math.min(value, most));
/** From 0 towards 1, passing a half at `half`. */
const eased = (value: number, half: number) => value / (value + half);

/** How many rows and columns lie between a cell and the nearest edges. */
function marginsOf(knowledge: Knowledge, cell: number): [near: number, far: number] {
  const { width, height } = knowledge;
  const [row, column] = cellAt(knowledge, cell);
  const down = Math.min(row, height - 1 - row);
  const across = Math.min(column, width - 1 - column);
  return down < across ? [down, across] : [across, down];
}

/** A line of play from the position after the guess. */
interface Line {
  /** That its numbers are the ones shown, and that its guesses are all safe. */
  readonly chance: number;
  readonly survival: number;
  readonly moves: number;
  readonly guesses: number;
}

/** Describes in turn the positions that can follow one position. */
export class Describer {
  readonly features = new Float32Array(FEATURES.deep);
  readonly #knowledge: Knowledge;
  readonly #inMain: Uint8Array;
  readonly #before: Sight;
  readonly #sight: Sight;
  readonly #unknown: number;
  readonly #minesLeft: number;

  /** Every certain mine must have been settled, and no cell may be proven safe. */
  constructor(knowledge: Knowledge, regions: readonly number[][]) {
    const { unknown, minesLeft, workspace } = knowledge;
    const main = regions.reduce((a, b) => (b.length > a.length ? b : a));
    this.#knowledge = knowledge;
    this.#unknown = unknown;
    this.#minesLeft = minesLeft;
    this.#inMain = new Uint8Array(knowledge.status.length);
    for (const cell of main) this.#inMain[cell] = 1;
    workspace.counter.count(knowledge);
    this.#before = new Sight(knowledge, this.#inMain).look();
    this.#sight = new Sight(knowledge, this.#inMain);
    const before = this.#before;
    const onEdge = main.filter((cell) => workspace.degree[cell] < 8).length;
    const position = [
      Math.min(unknown / EXPERT.cells, 1),
      eased(Math.min(unknown, EXPERT.cells), 60),
      5 * Math.min(minesLeft / unknown, 0.5),
      eased(Math.min(before.logCount, EXPERT.logCount), 30),
      Math.min(onEdge / EXPERT.edge, 1),
      eased(before.cells, 30),
      eased(before.doubt, 6),
      4 * before.least,
      4 * Math.min(before.interiorRisk, 0.5),
      eased(unknown - main.length, 10),
      before.cornersLeft / 2,
    ];
    this.features.set(position, AT.position);
  }

  /** As `forEachNumber`, with `features` describing each position that is visited. */
  forEachOutcome(candidate: Candidate, depth: Depth, visit: (mines: number, chance: number) => void): boolean {
    const { features } = this;
    this.#describeGuess(candidate);
    const logCount = this.#before.logCount + Math.log(1 - candidate.risk);
    return forEachNumber(this.#knowledge, candidate.cell, logCount, (mines, chance) => {
      features[AT.number] = Number(mines === 0);
      features[AT.number + 1] = mines / 3;
      features[AT.number + 2] = Math.sqrt(chance);
      features.fill(0, AT.sight);
      this.#sight.look();
      this.#addSight(AT.sight, 1);
      if (depth === "deep") this.#describeLines(chance);
      visit(mines, chance);
    });
  }

  #describeGuess({ cell, risk, stake, isInterior, freshNeighbours, confinement }: Candidate): void {
    const knowledge = this.#knowledge;
    const [near, far] = marginsOf(knowledge, cell);
    const guess = [
      5 * risk,
      5 * stake,
      eased(stake, 0.03),
      Number(isInterior),
      Number(near === 0),
      Number(far === 0),
      1 / (1 + near),
      freshNeighbours / 4,
      knowledge.unknownAround[cell] / 4,
      knowledge.minesAround[cell] / 3,
      4 * confinement,
      this.#inMain[cell],
    ];
    this.features.set(guess, AT.guess);
  }

  #describeLines(chance: number): void {
    const { features } = this;
    const covered = this.#follow({ chance: 1, survival: 1, moves: 0, guesses: 0 }, LINE.chance / chance);
    for (let at = AT.byLogic; at < features.length; at++) features[at] /= covered;
  }

  /**
   * Plays on from the position in sight, through every number that its next cell could show, and adds up the sights at
   * the ends of those lines. Returns the chance that they cover, since the rarest numbers are left out.
   */
  #follow({ chance, survival, moves, guesses }: Line, rarest: number): number {
    const { next, nextRisk, leads, logCount } = this.#sight;
    const guessed = leads > 0 ? guesses : guesses + 1;
    let covered = 0;
    if (next >= 0 && chance >= rarest && leads <= LINE.leads && moves < LINE.moves && guessed <= LINE.guesses) {
      forEachNumber(this.#knowledge, next, logCount + Math.log(1 - nextRisk), (_, share) => {
        this.#sight.look();
        const longer = {
          chance: chance * share,
          survival: survival * (1 - nextRisk),
          moves: moves + 1,
          guesses: guessed,
        };
        covered += this.#follow(longer, rarest);
      });
    }
    if (covered > 0) return covered;
    const { features } = this;
    this.#addSight(guesses === 0 ? AT.byLogic : AT.byGuessing, chance * survival);
    features[AT.lines] += 5 * chance * (1 - survival);
    features[AT.lines + 1] += 5 * chance * (1 - survival * this.#sight.worth);
    features[AT.lines + 2] += chance * guesses;
    features[AT.lines + 3] += (chance * moves) / 3;
    return chance;
  }

  #addSight(at: number, weight: number): void {
    const { features } = this;
    const { unknown, minesLeft } = this.#knowledge;
    const [sight, before] = [this.#sight, this.#before];
    features[at] += weight;
    features[at + 1] += weight * Number(sight.leads > 0);
    features[at + 2] += weight * Number(sight.leads > 1);
    features[at + 3] += weight * Number(sight.leadsInMain > 0);
    features[at + 4] += weight * eased(sight.leads, 4);
    features[at + 5] += weight * eased(sight.fresh, 5);
    features[at + 6] += weight * eased(sight.spread, 2);
    features[at + 7] += weight * (1 - sight.stall);
    features[at + 8] += weight * 4 * (1 - sight.worth);
    features[at + 9] += weight * 4 * sight.least;
    features[at + 10] += weight * 4 * sight.leastInMain;
    features[at + 11] += weight * 4 * sight.least * sight.stall;
    features[at + 12] += weight * eased(sight.nearlySafe, 2);
    features[at + 13] += weight * eased(sight.nearlyMines, 2);
    features[at + 14] += weight * capped(sight.doubt - before.doubt, 3);
    features[at + 15] += weight * capped(sight.edgeDoubt - before.edgeDoubt, 2);
    features[at + 16] += weight * capped(sight.muteDoubt - before.muteDoubt, 2);
    features[at + 17] += weight * capped(sight.nookDoubt - before.nookDoubt, 2);
    features[at + 18] += weight * capped((sight.even - before.even) / 4, 2);
    features[at + 19] += weight * capped((sight.cells - before.cells) / 6, 3);
    features[at + 20] += weight * capped(20 * (sight.interiorRisk - before.interiorRisk), 1);
    features[at + 21] += weight * capped((before.logCount - sight.logCount) / 4, 3);
    features[at + 22] += weight * capped(sight.logCount / 20, 1);
    features[at + 23] += weight * capped((this.#unknown - unknown) / 8, 3);
    features[at + 24] += weight * capped((this.#minesLeft - minesLeft) / 3, 3);
    features[at + 25] += weight * eased(sight.doubt, 2);
  }
}
