import { first, onlyFirst, withoutFirst } from "../moves/bits.ts";
import { FULL_ROW, HEIGHT, WIDTH } from "../moves/rows.ts";
import type { Weights } from "./weights.ts";

/** For each mask of a row, how many blocks it has. */
const BITS = new Uint8Array(FULL_ROW + 1);
for (let mask = 1; mask <= FULL_ROW; mask++) BITS[mask] = BITS[mask >> 1] + (mask & 1);

const LAST_COLUMN = 1 << (WIDTH - 1);
/** Changes between block and gap along a row, with the walls as blocks, beyond the two that any gap needs. */
const TRANSITIONS = BITS.map((_, row) =>
  Math.max(0, BITS[(row ^ ((row << 1) | 1)) & FULL_ROW] + Number(row < LAST_COLUMN) - 2),
);

/** Five columns of a mask, six bits apart, so that adding these up counts all five at once. */
const SPREAD = Int32Array.from({ length: 32 }, (_, mask) =>
  [0, 1, 2, 3, 4].reduce((sum, x) => sum | (((mask >> x) & 1) << (6 * x)), 0),
);

/** One column's count, out of a sum of `SPREAD`s. */
function countAt(sum: number, column: number): number {
  return (sum >> (6 * column)) & 63;
}

// The processor could never guess a branch on the heights of a stack, so these two have none.
function branchlessMin(a: number, b: number): number {
  const gain = b - a;
  return a + (gain & (gain >> 31));
}

function branchlessAbs(value: number): number {
  return (value ^ (value >> 31)) - (value >> 31);
}

const HIGH = 10;
const VERY_HIGH = 14;
const MOST_READY_ROWS = 5;
const DEEPEST_COVER = 5;

/** `top` counts the garbage that has come or is coming. */
export function dangerAt(weights: Pick<Weights, "height" | "high" | "veryHigh">, top: number): number {
  return (
    weights.height * top + weights.high * Math.max(0, top - HIGH) + weights.veryHigh * Math.max(0, top - VERY_HIGH)
  );
}

/** Scores a stack. */
export class Evaluator {
  holes = 0;
  /** Rows that are full but for the well. */
  readyRows = 0;
  readonly #weights: Weights;
  readonly #slotWeights: Float64Array;
  readonly #heights = new Int32Array(WIDTH);
  readonly #cut = new Uint16Array(HEIGHT);
  // The T-slot that the last scan found: its lowest row, and its masks from there up.
  #slotRow = -1;
  readonly #slot = new Int32Array(3);

  constructor(weights: Weights) {
    this.#weights = weights;
    this.#slotWeights = Float64Array.of(weights.slot0, weights.slot1, weights.slot2, weights.slot3);
  }

  /**
   * A stack with a slot for a T is scored as it will be once the T is in, since its overhang is no fault. `lift` is
   * the garbage that has come or is coming, and `wait` the pieces until a T.
   */
  score(rows: Uint16Array, height: number, lift: number, wait: number): number {
    const weights = this.#weights;
    let best = this.#scan(rows, height);
    let gained = weights.slotWait * wait;
    let stack = rows;
    let left = height;
    for (let share = 1; this.#slotRow >= 0 && share > 0.4; share /= 2) {
      const lines = this.#cutOut(stack, left);
      stack = this.#cut;
      left = Math.max(left, this.#slotRow + 3) - lines;
      gained += share * this.#slotWeights[lines];
      best = Math.max(best, gained + this.#scan(stack, left));
      if (lines < 2) break;
    }
    return best + dangerAt(weights, height + lift);
  }

  /** Fills in the fields for the stack as it stands. */
  inspect(rows: Uint16Array, height: number): void {
    this.#scan(rows, height);
  }

  #cutOut(rows: Uint16Array, height: number): number {
    const cut = this.#cut;
    const from = this.#slotRow;
    const end = Math.max(height, from + 3);
    let kept = 0;
    for (let y = 0; y < end; y++) {
      const row = y >= from && y < from + 3 ? rows[y] | this.#slot[y - from] : rows[y];
      if (row !== FULL_ROW) cut[kept++] = row;
    }
    for (let y = kept; y < end + 5 && y < HEIGHT; y++) cut[y] = 0;
    return end - kept;
  }

  /** Goes down the rows with a mask of the columns that are roofed over. */
  #scan(rows: Uint16Array, height: number): number {
    const weights = this.#weights;
    const heights = this.#heights;
    let roofed = 0;
    let transitions = 0;
    let holes = 0;
    let holeRows = 0;
    let overhangs = 0;
    let cover = 0;
    let leftHeights = 0;
    let rightHeights = 0;
    this.#slotRow = -1;
    for (let y = height - 1; y >= 0; y--) {
      const row = rows[y];
      const gaps = roofed & ~row;
      transitions += TRANSITIONS[row];
      if (gaps !== 0) {
        const open = FULL_ROW & ~(roofed | row);
        const besideSky = gaps & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
        overhangs += BITS[besideSky];
        holes += BITS[gaps ^ besideSky];
        if (gaps !== besideSky) holeRows++;
        for (let fresh = gaps & rows[y + 1]; fresh !== 0; fresh = withoutFirst(fresh)) {
          const x = first(fresh);
          cover += Math.min(DEEPEST_COVER, x < 5 ? countAt(leftHeights, x) : countAt(rightHeights, x - 5));
        }
        if (this.#slotRow < 0 && y > 0) this.#findSlot(rows, y, roofed);
      }
      roofed |= row;
      leftHeights += SPREAD[roofed & 31];
      rightHeights += SPREAD[roofed >> 5];
    }
    for (let x = 0; x < 5; x++) {
      heights[x] = countAt(leftHeights, x);
      heights[x + 5] = countAt(rightHeights, x);
    }
    this.holes = holes + overhangs;
    const faults =
      weights.hole * holes + weights.holeRow * holeRows + weights.cover * cover + weights.overhang * overhangs;
    return faults + weights.transition * transitions + this.#surface(rows);
  }

  /** The lowest column is the well, and the surface is judged as if it were not there. */
  #surface(rows: Uint16Array): number {
    const weights = this.#weights;
    const heights = this.#heights;
    // Each height has its column in the four bits below it, so that the least of them says where it is.
    let lowest = heights[0] << 4;
    for (let x = 1; x < WIDTH; x++) lowest = branchlessMin(lowest, (heights[x] << 4) | x);
    const well = lowest & 15;
    let ready = 0;
    while (ready < MOST_READY_ROWS && (rows[heights[well] + ready] | (1 << well)) === FULL_ROW) ready++;
    let bumps = 0;
    let squares = 0;
    heights[well] = heights[well === 0 ? 1 : well - 1];
    for (let x = 1; x < WIDTH; x++) {
      const step = heights[x] - heights[x - 1];
      bumps += branchlessAbs(step);
      squares += step * step;
    }
    this.readyRows = ready;
    const inward = Math.min(well, WIDTH - 1 - well);
    const place = inward === 0 ? weights.edgeWell : inward === 1 ? weights.nearEdgeWell : 0;
    return weights.readyRow * ready + place + weights.bump * bumps + weights.bumpSquared * squares;
  }

  /** Looks at row `y`, which has a roofed gap, for the row under an overhang that a T can get beneath. */
  #findSlot(rows: Uint16Array, y: number, roofed: number): void {
    const row = rows[y];
    const over = rows[y + 1];
    const under = rows[y - 1];
    const slot = this.#slot;
    // Nub down: three gaps here, a notch below the middle one, and a block over one end only.
    const notches = ~(row | (row << 1) | (row >> 1) | under | roofed) & (under << 1) & (under >> 1);
    const down = notches & (((over << 1) & ~(roofed >> 1)) | ((over >> 1) & ~(roofed << 1))) & FULL_ROW;
    if (down !== 0) {
      slot[0] = onlyFirst(down);
      slot[1] = (slot[0] << 1) | slot[0] | (slot[0] >> 1);
      slot[2] = 0;
      this.#slotRow = y - 1;
      return;
    }
    if (y < 3) return;
    // Nub sideways: the T lies in this row with its end under the overhang, and is kicked two rows down a shaft.
    const shafts = over & ~(row | under | rows[y - 2] | rows[y - 3]);
    if (shafts === 0) return;
    const free = FULL_ROW & ~(roofed | row);
    const nubs = under & ~rows[y - 2];
    const backs = row & under & rows[y - 3];
    const west = shafts & (free << 1) & (free << 2) & (nubs << 1) & ((backs >> 1) | LAST_COLUMN);
    const east = shafts & (free >> 1) & (free >> 2) & (nubs >> 1) & ((backs << 1) | 1);
    const found = west || east;
    if (found === 0) return;
    slot[0] = onlyFirst(found);
    slot[1] = slot[0] | (west ? slot[0] >> 1 : slot[0] << 1);
    slot[2] = slot[0];
    this.#slotRow = y - 3;
  }
}
