import type { Position } from "../../position.ts";
import type { Size } from "../../size.ts";
import type { Workspace } from "../workspace.ts";
import { roomFor } from "./reader.ts";

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINE = 2;
export type Verdict = typeof SAFE | typeof MINE;

/** In the place of a number: a cell that is not open, and one whose number is not to be used. */
export const HIDDEN = -1;
const SET_ASIDE = -2;

/** What has been worked out about a board, from its numbers alone. Flags play no part: they may be wrong. */
export class Knowledge implements Size {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly workspace: Workspace;
  /** The workspace's table of neighbours, kept at hand for the inner loops. */
  readonly first: Int32Array;
  readonly around: Uint16Array;
  readonly status: Uint8Array;
  /** What each cell shows, or `HIDDEN`. */
  readonly numbers: Int8Array;
  readonly unknownAround: Uint8Array;
  readonly minesAround: Uint8Array;
  /** The cells in the order in which they were settled, so that a supposition can be taken back. */
  readonly trail: number[] = [];
  /** The open cells that may still have unknown neighbours. */
  clues: number[] = [];
  unknown: number;
  minesLeft: number;

  /** The four arrays, in the order above. */
  readonly #arrays: Uint8Array;

  /** With no `arrays`, nothing is known. */
  constructor(size: Size, workspace: Workspace, arrays?: Uint8Array) {
    const { first, around, degree, slab } = workspace;
    const cells = degree.length;
    const room = roomFor(cells);
    const at = slab.take(4 * room);
    this.width = size.width;
    this.height = size.height;
    this.mines = size.mines;
    this.workspace = workspace;
    this.first = first;
    this.around = around;
    this.status = new Uint8Array(slab.buffer, at, cells);
    this.numbers = new Int8Array(slab.buffer, at + room, cells);
    this.unknownAround = new Uint8Array(slab.buffer, at + 2 * room, cells);
    this.minesAround = new Uint8Array(slab.buffer, at + 3 * room, cells);
    this.unknown = cells;
    this.minesLeft = size.mines;
    this.#arrays = new Uint8Array(slab.buffer, at, 4 * room);
    if (arrays) {
      this.#arrays.set(arrays);
    } else {
      this.numbers.fill(HIDDEN);
      this.unknownAround.set(degree);
    }
  }

  /** With `marksMines`, a number that needs all its hidden neighbours has them settled, though not on the trail. */
  static of(position: Position, workspace: Workspace, marksMines = false): Knowledge {
    const { reader } = workspace;
    const { clues, hidden, mines } = reader.read(position.cells, marksMines);
    const knowledge = new Knowledge(position, workspace, reader.arrays);
    knowledge.clues = clues;
    knowledge.unknown = hidden - mines;
    knowledge.minesLeft -= mines;
    return knowledge;
  }

  /** The same knowledge, with an empty trail. */
  copy(): Knowledge {
    const copy = new Knowledge(this, this.workspace, this.#arrays);
    copy.clues = this.clues.slice();
    copy.unknown = this.unknown;
    copy.minesLeft = this.minesLeft;
    return copy;
  }

  /** A copy in which only these numbers can be read. */
  withOnly(clues: readonly number[]): Knowledge {
    const copy = this.copy();
    const { numbers } = copy;
    for (let cell = 0; cell < numbers.length; cell++) if (numbers[cell] !== HIDDEN) numbers[cell] = SET_ASIDE;
    for (const clue of clues) numbers[clue] = this.numbers[clue];
    copy.clues = clues.toSorted((a, b) => a - b);
    return copy;
  }

  /** How many of a number's unknown neighbours are mines. */
  need(clue: number): number {
    return this.numbers[clue] - this.minesAround[clue];
  }

  isBroken(clue: number): boolean {
    const need = this.need(clue);
    return need < 0 || need > this.unknownAround[clue];
  }

  settle(cell: number, verdict: Verdict): void {
    this.status[cell] = verdict;
    this.trail.push(cell);
    this.#tally(cell, 1, verdict === MINE ? 1 : 0);
  }

  /** Takes back all that was settled since the trail had this length. */
  retract(length: number): void {
    while (this.trail.length > length) this.forget(this.trail.pop() as number);
  }

  /** Makes a hidden cell unknown again. It must not be on the trail. */
  forget(cell: number): void {
    if (this.status[cell] === UNKNOWN) return;
    this.#tally(cell, -1, this.status[cell] === MINE ? -1 : 0);
    this.status[cell] = UNKNOWN;
  }

  /** Records the number on a cell that is known to be safe. */
  show(cell: number, number: number): void {
    this.numbers[cell] = number;
    this.clues.push(cell);
  }

  /** Takes back the last `show`. */
  unshow(): void {
    this.numbers[this.clues.pop() as number] = HIDDEN;
  }

  /** Forgets the clues that are used up. A broken one stays, so that it is still noticed. */
  prune(): void {
    const { clues, unknownAround } = this;
    let kept = 0;
    for (let at = 0; at < clues.length; at++) {
      const clue = clues[at];
      if (unknownAround[clue] > 0 || this.need(clue) !== 0) clues[kept++] = clue;
    }
    clues.length = kept;
  }

  neighbours(cell: number): number[] {
    const found = [];
    for (let at = this.first[cell]; at < this.first[cell + 1]; at++) found.push(this.around[at]);
    return found;
  }

  unknownNeighbours(cell: number): number[] {
    return this.neighbours(cell).filter((other) => this.status[other] === UNKNOWN);
  }

  unknownCells(): number[] {
    const found = [];
    for (let cell = 0; cell < this.status.length; cell++) if (this.status[cell] === UNKNOWN) found.push(cell);
    return found;
  }

  #tally(cell: number, settled: number, mines: number): void {
    const { around, unknownAround, minesAround } = this;
    this.unknown -= settled;
    this.minesLeft -= mines;
    for (let at = this.first[cell], end = this.first[cell + 1]; at < end; at++) {
      unknownAround[around[at]] -= settled;
      minesAround[around[at]] += mines;
    }
  }
}
