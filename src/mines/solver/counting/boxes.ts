import { type Knowledge, UNKNOWN } from "../logic/knowledge.ts";

/**
 * The frontier as a plan for the sweep. Unknown cells that touch the same clues form a box, and the boxes are put in
 * an order that keeps few clues half-filled at a time. Each half-filled clue has a numbered slot.
 *
 * This runs hundreds of times for one guess, so it keeps its arrays and allocates nothing.
 */
export class Boxes {
  count = 0;
  slots = 0;
  /** The unknown cells that touch a clue, box by box: box `b` has those from `firstCell[b]` to `firstCell[b + 1]`. */
  readonly cells: Int32Array;
  readonly firstCell: Int32Array;
  /** Box `b` has a term for each of its clues, from `firstTerm[b]` to `firstTerm[b + 1]`. */
  readonly firstTerm: Int32Array;
  readonly termSlot: Int32Array;
  readonly termNeed: Int32Array;
  /** How many cells the clue has in later boxes. */
  readonly termRoom: Int32Array;

  // Cells are sorted by a tree: a node stands for a list of clues, and its parent for that list less the last.
  readonly #nodeOf: Int32Array;
  readonly #parent: Int32Array;
  readonly #lastClue: Int32Array;
  readonly #splitBy: Int32Array;
  readonly #splitTo: Int32Array;
  // By a clue's place in the list.
  readonly #members: Int32Array;
  readonly #need: Int32Array;
  readonly #room: Int32Array;
  readonly #size: Int32Array;
  readonly #slotOf: Int32Array;
  readonly #halfFilled: Int32Array;
  readonly #freeSlots: Int32Array;
  #halfFilledCount = 0;
  #freeCount = 0;

  constructor(cells: number) {
    const perCell = (entries: number) => new Int32Array(entries * cells + 1);
    this.cells = perCell(1);
    this.firstCell = perCell(1);
    this.firstTerm = perCell(1);
    this.#nodeOf = perCell(1);
    this.termSlot = perCell(8);
    this.termNeed = perCell(8);
    this.termRoom = perCell(8);
    this.#members = perCell(8);
    this.#parent = perCell(8);
    this.#lastClue = perCell(8);
    this.#splitBy = perCell(8);
    this.#splitTo = perCell(8);
    this.#need = perCell(1);
    this.#room = perCell(1);
    this.#size = perCell(1);
    this.#slotOf = perCell(1);
    this.#halfFilled = perCell(1);
    this.#freeSlots = perCell(1);
  }

  get cellCount(): number {
    return this.firstCell[this.count];
  }

  sizeOf(box: number): number {
    return this.firstCell[box + 1] - this.firstCell[box];
  }

  /** Returns false, and plans nothing, if one of the clues cannot be met even on its own. */
  plan(knowledge: Knowledge, clues: readonly number[]): boolean {
    for (let at = 0; at < clues.length; at++) if (knowledge.isBroken(clues[at])) return false;
    this.#sort(knowledge, clues);
    this.count = 0;
    this.slots = 0;
    this.#halfFilledCount = 0;
    this.#freeCount = 0;
    for (let start = 0; start < clues.length; start++) {
      if (this.#room[start] === 0) continue;
      for (let clue = start; clue >= 0; clue = this.#nearestDone()) {
        for (let at = 8 * clue, end = at + this.#size[clue]; at < end; at++) {
          if (this.#nodeOf[this.#members[at]] !== 0) this.#addBox(at, end);
        }
      }
    }
    return true;
  }

  #sort(knowledge: Knowledge, clues: readonly number[]): void {
    const { first, around, status } = knowledge;
    const nodeOf = this.#nodeOf;
    const splitBy = this.#splitBy;
    const splitTo = this.#splitTo;
    let nodes = 1;
    splitBy[0] = -1;
    for (let clue = 0; clue < clues.length; clue++) {
      let size = 0;
      for (let at = first[clues[clue]], end = first[clues[clue] + 1]; at < end; at++) {
        const cell = around[at];
        if (status[cell] !== UNKNOWN) continue;
        const node = nodeOf[cell];
        if (splitBy[node] !== clue) {
          splitBy[node] = clue;
          splitTo[node] = nodes;
          splitBy[nodes] = -1;
          this.#parent[nodes] = node;
          this.#lastClue[nodes++] = clue;
        }
        nodeOf[cell] = splitTo[node];
        this.#members[8 * clue + size++] = cell;
      }
      this.#need[clue] = knowledge.need(clues[clue]);
      this.#room[clue] = size;
      this.#size[clue] = size;
      this.#slotOf[clue] = -1;
    }
  }

  /** Makes a box of the member at `from` and the later ones like it. That leaves `nodeOf` clear for the next plan. */
  #addBox(from: number, to: number): void {
    const nodeOf = this.#nodeOf;
    const node = nodeOf[this.#members[from]];
    let cells = this.firstCell[this.count];
    for (let at = from; at < to; at++) {
      const cell = this.#members[at];
      if (nodeOf[cell] !== node) continue;
      nodeOf[cell] = 0;
      this.cells[cells++] = cell;
    }
    const size = cells - this.firstCell[this.count];
    const firstTerm = this.firstTerm[this.count];
    let terms = firstTerm;
    for (let up = node; up !== 0; up = this.#parent[up]) {
      const clue = this.#lastClue[up];
      if (this.#slotOf[clue] < 0) {
        this.#slotOf[clue] = this.#takeSlot();
        this.#halfFilled[this.#halfFilledCount++] = clue;
      }
      this.#room[clue] -= size;
      this.termSlot[terms] = this.#slotOf[clue];
      this.termNeed[terms] = this.#need[clue];
      this.termRoom[terms++] = this.#room[clue];
    }
    for (let term = firstTerm; term < terms; term++) {
      if (this.termRoom[term] === 0) this.#freeSlots[this.#freeCount++] = this.termSlot[term];
    }
    this.count++;
    this.firstCell[this.count] = cells;
    this.firstTerm[this.count] = terms;
  }

  #takeSlot(): number {
    if (this.#freeCount === 0) return this.slots++;
    this.#freeCount--;
    return this.#freeSlots[this.#freeCount];
  }

  /** The half-filled clue with the fewest cells to go, the oldest first; -1 if there is none. */
  #nearestDone(): number {
    const room = this.#room;
    let nearest = -1;
    let kept = 0;
    for (let at = 0; at < this.#halfFilledCount; at++) {
      const clue = this.#halfFilled[at];
      if (room[clue] === 0) continue;
      this.#halfFilled[kept++] = clue;
      if (nearest < 0 || room[clue] < room[nearest]) nearest = clue;
    }
    this.#halfFilledCount = kept;
    return nearest;
  }
}
