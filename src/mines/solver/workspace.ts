import { type Grid, neighbours } from "../grid.ts";
import { Counter } from "./counting/counter.ts";
import { Labels } from "./guessing/labels.ts";
import { Reader } from "./logic/reader.ts";
import { Slab } from "./slab.ts";

/** A number shares cells with at most the others in its square of five by five. */
const MOST_PARTNERS = 24;

/**
 * The tables and scratch arrays for solving boards of one shape. Making them costs more than most counts, so they are
 * passed from position to position. No answer depends on what a workspace was used for before.
 */
export class Workspace implements Grid {
  readonly width: number;
  readonly height: number;
  /** Cell `n` has `degree[n]` neighbours, which are in `around` from `first[n]` up to `first[n + 1]`. */
  readonly first: Int32Array;
  readonly around: Uint16Array;
  readonly degree: Uint8Array;
  /** For `applyPair`: the numbers that overlap one, and by how many cells. */
  readonly partners = new Int32Array(MOST_PARTNERS);
  readonly sharedCells = new Int32Array(MOST_PARTNERS);
  /** For a `Sight`: the risk of each cell on the frontier, in a position that lies ahead. */
  readonly risksAhead: Float64Array;
  readonly slab = new Slab();
  readonly labels = new Labels();
  #reader: Reader | undefined;
  #counter: Counter | undefined;

  constructor({ width, height }: Grid) {
    const cells = width * height;
    this.width = width;
    this.height = height;
    this.first = new Int32Array(cells + 1);
    this.around = new Uint16Array(8 * cells);
    this.risksAhead = new Float64Array(cells);
    this.degree = new Uint8Array(cells);
    for (let cell = 0; cell < cells; cell++) {
      const others = neighbours(this, cell);
      this.around.set(others, this.first[cell]);
      this.degree[cell] = others.length;
      this.first[cell + 1] = this.first[cell] + others.length;
    }
  }

  get reader(): Reader {
    this.#reader ??= new Reader(this);
    return this.#reader;
  }

  /** Its results last until the next count. It is large, and simple logic never needs it. */
  get counter(): Counter {
    this.#counter ??= new Counter(this.degree.length);
    return this.#counter;
  }
}

let spare: Workspace | undefined;

/** A workspace for a call that is given none, such as the library's `analyse`. It is kept for the next such call. */
export function spareWorkspace(grid: Grid): Workspace {
  if (spare?.width !== grid.width || spare.height !== grid.height) spare = new Workspace(grid);
  return spare;
}
