import { powerOfTwoAbove } from "../../bits.ts";
import type { Boxes } from "./boxes.ts";

/** The work limit. A position that needs more states than this is not counted exactly. */
const MOST_STATES = 250_000;
/** A state's key has four bits for each slot, so a word of it holds eight. */
const SLOTS_A_WORD = 8;
const MOST_WORDS = 6;

function wordOf(slot: number): number {
  return slot >> 3;
}

function shiftOf(slot: number): number {
  return 4 * (slot & 7);
}

/** The mines that a slot's clue has so far, given its word of a key. */
function minesIn(word: number, slot: number): number {
  return (word >>> shiftOf(slot)) & 15;
}

/** Multiplicative hashing, which mixes the high bits best. */
function hashed(hash: number, word: number): number {
  return Math.imul(hash ^ word ^ (word >>> 15), 0x9e3779b1);
}

function grown(array: Int32Array, length: number): Int32Array {
  if (array.length >= length) return array;
  const larger = new Int32Array(2 * length);
  larger.set(array);
  return larger;
}

/**
 * Every way to fill the boxes, as a layered graph. A state of layer `b` says how many mines each half-filled clue has
 * before box `b`, and an edge puts some number of mines into that box. Fillings that agree on that much merge, which
 * is why there are so few states.
 */
export class Trellis {
  /** Layer `b` has the states from `firstState[b]`, and the edges out of them from `firstEdge[b]`. */
  firstState: Int32Array = new Int32Array(0);
  firstEdge: Int32Array = new Int32Array(0);
  /** Three numbers an edge: from, to and mines. */
  edges: Int32Array = new Int32Array(0);
  /** The fewest and the most mines with which each state is reached. */
  least: Int32Array = new Int32Array(1);
  most: Int32Array = new Int32Array(1);
  #keys: Int32Array = new Int32Array(MOST_WORDS);
  #table: Int32Array = new Int32Array(0);
  readonly #perMine = new Int32Array(MOST_WORDS);
  readonly #closing = new Int32Array(MOST_WORDS);

  /** "possible" leaves one state in the last layer. Fillings with more than `mines` mines are left out. */
  build(boxes: Boxes, mines: number): "possible" | "impossible" | "tooHard" {
    const words = Math.ceil(boxes.slots / SLOTS_A_WORD);
    if (words > MOST_WORDS) return "tooHard";
    this.firstState = grown(this.firstState, boxes.count + 2);
    this.firstEdge = grown(this.firstEdge, boxes.count + 1);
    this.firstState[1] = 1;
    for (let word = 0; word < words; word++) this.#keys[word] = 0;
    for (let box = 0; box < boxes.count; box++) {
      if (this.firstState[box + 1] > MOST_STATES) return "tooHard";
      this.#addLayer(boxes, box, words, mines);
      if (this.firstState[box + 2] === this.firstState[box + 1]) return "impossible";
    }
    return "possible";
  }

  #addLayer(boxes: Boxes, box: number, words: number, minesLeft: number): void {
    const { termSlot, termNeed, termRoom } = boxes;
    const firstTerm = boxes.firstTerm[box];
    const lastTerm = boxes.firstTerm[box + 1];
    const size = boxes.sizeOf(box);
    const begin = this.firstState[box];
    const end = this.firstState[box + 1];
    const mask = this.#makeRoom(end, this.firstEdge[box], (end - begin) * (size + 1), words);
    const { least, most, edges } = this;
    const keys = this.#keys;
    const table = this.#table;
    const perMine = this.#perMine;
    const closing = this.#closing;
    for (let word = 0; word < words; word++) {
      perMine[word] = 0;
      closing[word] = 0;
    }
    for (let term = firstTerm; term < lastTerm; term++) {
      const slot = termSlot[term];
      perMine[wordOf(slot)] += 1 << shiftOf(slot);
      if (termRoom[term] === 0) closing[wordOf(slot)] += termNeed[term] << shiftOf(slot);
    }
    let states = end;
    let edge = this.firstEdge[box];
    for (let from = begin; from < end; from++) {
      let low = 0;
      let high = Math.min(size, minesLeft - least[from]);
      for (let term = firstTerm; term < lastTerm; term++) {
        const slot = termSlot[term];
        const short = termNeed[term] - minesIn(keys[from * words + wordOf(slot)], slot);
        if (short < high) high = short;
        if (short - termRoom[term] > low) low = short - termRoom[term];
      }
      for (let mines = low; mines <= high; mines++) {
        let hash = 0;
        for (let word = 0; word < words; word++) {
          const key = (keys[from * words + word] + Math.imul(mines, perMine[word]) - closing[word]) | 0;
          keys[states * words + word] = key;
          hash = hashed(hash, key);
        }
        let place = (hash >>> 9) & mask;
        while (table[place] !== 0 && !this.#sameKey(table[place], states, words)) place = (place + 1) & mask;
        if (table[place] === 0) {
          least[states] = minesLeft;
          most[states] = 0;
          table[place] = states++;
        }
        const to = table[place];
        least[to] = Math.min(least[to], least[from] + mines);
        most[to] = Math.max(most[to], most[from] + mines);
        edges[edge++] = from;
        edges[edge++] = to;
        edges[edge++] = mines;
      }
    }
    this.firstState[box + 2] = states;
    this.firstEdge[box + 1] = edge;
  }

  #sameKey(a: number, b: number, words: number): boolean {
    for (let word = 0; word < words; word++) {
      if (this.#keys[a * words + word] !== this.#keys[b * words + word]) return false;
    }
    return true;
  }

  /** Makes room for `more` states and edges, and clears a hash table for them. Returns the table's mask. */
  #makeRoom(states: number, edges: number, more: number, words: number): number {
    const slots = powerOfTwoAbove(more);
    this.least = grown(this.least, states + more);
    this.most = grown(this.most, states + more);
    this.#keys = grown(this.#keys, (states + more + 1) * words);
    this.edges = grown(this.edges, edges + 3 * more);
    this.#table = grown(this.#table, slots);
    for (let place = 0; place < slots; place++) this.#table[place] = 0;
    return slots - 1;
  }
}
