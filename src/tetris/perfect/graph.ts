import { MOST_MOVES, MoveGenerator } from "../moves/generator.ts";
import { FULL_ROW, toggle, topOf, WIDTH } from "../moves/rows.ts";
import { type Counts, oneOf, Tiler } from "./tiling.ts";
import { doubled, WordTable } from "./word-table.ts";

/** A key has three rows in each word, and then the counts. */
const ROW_WORDS = 4;
const SHAPES = 7;
const FIRST_SIZE = 1024;
export const MOST_LINES = 3 * ROW_WORDS;

/**
 * The positions on the way to perfect clears, found as they are asked for. A node is the gaps that are left and the
 * pieces that are left, in no order, so every queue of the same pieces shares it. Dead ends are mostly left out.
 */
export class Graph {
  /** The list at `n` is its length, and then a node and a move for each way on. */
  edges: Int32Array = new Int32Array(FIRST_SIZE);
  /** For the caller: a word for each node. */
  marks: Int32Array = new Int32Array(FIRST_SIZE);
  readonly generator = new MoveGenerator();
  readonly #tiler = new Tiler();
  #nodes = new WordTable(ROW_WORDS + 1);
  /** By node and shape: where its list is, or 0 before it is made. */
  #lists: Int32Array = new Int32Array(SHAPES * FIRST_SIZE);
  #end = 1;
  readonly #key = new Int32Array(ROW_WORDS + 1);
  readonly #gaps = new Uint16Array(MOST_LINES);
  readonly #moves = new Int32Array(MOST_MOVES);

  get size(): number {
    return this.#nodes.count;
  }

  forget(): void {
    this.#nodes = new WordTable(ROW_WORDS + 1);
    this.#lists = new Int32Array(SHAPES * FIRST_SIZE);
    this.marks = new Int32Array(FIRST_SIZE);
    this.#end = 1;
  }

  /** The node for the lowest `height` rows, or -1 if the pieces cannot fill them. Full rows are as good as gone. */
  nodeOf(rows: Uint16Array, height: number, counts: Counts): number {
    const gaps = this.#gaps;
    const key = this.#key;
    let left = 0;
    for (let y = 0; y < height; y++) if (rows[y] !== FULL_ROW) gaps[left++] = FULL_ROW ^ rows[y];
    if (!this.#tiler.mayFill(gaps, left, counts)) return -1;
    key.fill(0);
    for (let y = 0; y < left; y++) key[(y / 3) | 0] |= gaps[y] << (WIDTH * (y % 3));
    key[ROW_WORDS] = counts;
    const node = this.#nodes.numberOf(key);
    if (node === this.marks.length) {
      this.marks = doubled(this.marks);
      this.#lists = doubled(this.#lists);
    }
    return node;
  }

  isClear(node: number): boolean {
    return this.#nodes.keys[node * (ROW_WORDS + 1)] === 0;
  }

  /** Where in `edges` the placements of a shape are listed. It may replace `edges` and `marks` with longer arrays. */
  listOf(node: number, shape: number): number {
    return this.#lists[SHAPES * node + shape] || this.#expand(node, shape);
  }

  #expand(node: number, shape: number): number {
    const { rows, tables } = this.generator;
    const { keys } = this.#nodes;
    const from = node * (ROW_WORDS + 1);
    let height = 0;
    for (let y = 0; y < MOST_LINES; y++) {
      const gaps = (keys[from + ((y / 3) | 0)] >> (WIDTH * (y % 3))) & FULL_ROW;
      rows[y] = gaps && FULL_ROW ^ gaps;
      if (gaps) height++;
    }
    const counts = keys[from + ROW_WORDS] - oneOf(shape);
    const moves = this.generator.list(shape, height, this.#moves, 0, false);
    const list = this.#end++;
    while (this.#end + 2 * moves >= this.edges.length) this.edges = doubled(this.edges);
    for (let at = 0; at < moves; at++) {
      const move = this.#moves[at];
      if (topOf(tables[shape], move) > height) continue;
      toggle(rows, tables[shape], move);
      const next = this.nodeOf(rows, height, counts);
      toggle(rows, tables[shape], move);
      if (next < 0) continue;
      this.edges[this.#end++] = next;
      this.edges[this.#end++] = move;
    }
    this.edges[list] = (this.#end - list - 1) / 2;
    this.#lists[SHAPES * node + shape] = list;
    return list;
  }
}
