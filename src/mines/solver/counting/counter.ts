import type { Knowledge } from "../logic/knowledge.ts";
import { CHOOSE, logChoose } from "./binomial.ts";
import { Boxes } from "./boxes.ts";
import { Trellis } from "./trellis.ts";

/** The work limit on weights: one for each state and each mine total that reaches it. */
const MOST_WEIGHTS = 3_000_000;

// Counts overflow a double on a large board, and their tails underflow. So each mine is weighted by the board's odds,
// which centres the weights; every few layers they are scaled back to 1; and one that is not zero never falls below
// a floor, so that "impossible" is exact whatever the rounding.
const LAYERS_PER_RESCALE = 12;
const FLOOR = 2 ** -200;
const MOST_TILT = 8;
/** A total under this is too near the floor for the chances to be exact, though certainties still are. */
const RELIABLE = 2 ** -140;
const ALMOST_ONE = 1 - 2 ** -53;

function chance(mine: number, safe: number): number {
  return safe === 0 ? 1 : Math.min(mine / (mine + safe), ALMOST_ONE);
}

/** Scales a run of weights so that the largest is 1. Returns the logarithm of what it divided by. */
function rescale(weights: Float64Array, from: number, to: number): number {
  let largest = 0;
  for (let at = from; at < to; at++) if (weights[at] > largest) largest = weights[at];
  for (let at = from; at < to; at++) if (weights[at] > 0) weights[at] = Math.max(weights[at] / largest, FLOOR);
  return Math.log(largest);
}

export type Count = "possible" | "impossible" | "tooHard";

/** Counts the layouts that fit some knowledge, by a sweep forward over the trellis, and their chances by one back. */
export class Counter {
  readonly boxes: Boxes;
  readonly trellis = new Trellis();
  /** The logarithm of the number of layouts. */
  logCount = 0;
  isReliable = true;
  /** The unknown cells that touch no clue. */
  interior = 0;
  /** The chance of a mine in each of those. */
  interiorRisk = 0;
  /** After `weigh`: the chance of a mine in each cell of each box. */
  readonly risks: Float64Array;
  /** State `s` reached with `k` mines has its weight at `offsets[s] + k - trellis.least[s]`. */
  offsets = new Int32Array(0);
  forward = new Float64Array(0);
  /** For the last state, the weight of finishing a layout in the interior. */
  backward = new Float64Array(0);
  /** As `CHOOSE`, times the weight of that many mines. */
  readonly ways = new Float64Array(81);
  #minesLeft = 0;
  #usesTotal = true;
  #tilt = 0;

  constructor(cells: number) {
    this.boxes = new Boxes(cells);
    this.risks = new Float64Array(cells);
  }

  /** The state after the last box. */
  get last(): number {
    return this.trellis.firstState[this.boxes.count];
  }

  /**
   * Without the mine total, or with only some of the clues, more layouts fit: certainties found so are still true,
   * but chances are estimates.
   */
  count(knowledge: Knowledge, clues: readonly number[] = knowledge.clues, usesTotal = true): Count {
    const { minesLeft, unknown } = knowledge;
    if (usesTotal && (minesLeft < 0 || minesLeft > unknown)) return "impossible";
    if (!this.boxes.plan(knowledge, clues)) return "impossible";
    const shape = this.trellis.build(this.boxes, usesTotal ? minesLeft : unknown);
    if (shape !== "possible") return shape;
    this.#minesLeft = minesLeft;
    this.#usesTotal = usesTotal;
    this.interior = unknown - this.boxes.cellCount;
    this.#setTilt(Math.max(0, minesLeft) / Math.max(1, unknown - minesLeft));
    if (!this.#allocate()) return "tooHard";
    const logScale = this.#sweepForward();
    return this.#finish(logScale) ? "possible" : "impossible";
  }

  /** Fills in `risks`, after a count that was possible. */
  weigh(): void {
    const { boxes, forward, backward, offsets, ways } = this;
    const { edges, firstEdge, firstState, least } = this.trellis;
    const step = this.#usesTotal ? 1 : 0;
    backward.fill(0, 0, offsets[this.last]);
    for (let box = boxes.count - 1; box >= 0; box--) {
      const size = boxes.sizeOf(box);
      let mine = 0;
      let safe = 0;
      for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge += 3) {
        const from = edges[edge];
        const to = edges[edge + 1];
        const mines = edges[edge + 2];
        const factor = ways[9 * size + mines];
        const shift = offsets[to] - offsets[from] + step * (least[from] + mines - least[to]);
        let through = 0;
        for (let at = offsets[from], end = offsets[from + 1]; at < end; at++) {
          const onward = factor * backward[at + shift];
          backward[at] += onward;
          through += forward[at] * onward;
        }
        mine += through * mines;
        safe += through * (size - mines);
      }
      this.risks[box] = chance(mine, safe);
      if ((boxes.count - box) % LAYERS_PER_RESCALE === 0)
        rescale(backward, offsets[firstState[box]], offsets[firstState[box + 1]]);
    }
  }

  /** Rounded, so that counts of nearly the same position share one table. */
  #setTilt(odds: number): void {
    const tilt = Math.max(1 / MOST_TILT, Math.min(MOST_TILT, Math.round(64 * odds) / 64));
    if (tilt === this.#tilt) return;
    this.#tilt = tilt;
    for (let mines = 0, weight = 1; mines <= 8; mines++, weight *= tilt) {
      for (let size = mines; size <= 8; size++) this.ways[9 * size + mines] = CHOOSE[9 * size + mines] * weight;
    }
  }

  #allocate(): boolean {
    const { least, most } = this.trellis;
    const states = this.last + 1;
    if (this.offsets.length <= states) this.offsets = new Int32Array(2 * states + 1);
    let total = 0;
    for (let state = 0; state < states && total <= MOST_WEIGHTS; state++) {
      total += this.#usesTotal ? most[state] - least[state] + 1 : 1;
      this.offsets[state + 1] = total;
    }
    if (total > MOST_WEIGHTS) return false;
    if (this.forward.length < total) {
      this.forward = new Float64Array(Math.min(2 * total, MOST_WEIGHTS));
      this.backward = new Float64Array(this.forward.length);
    }
    this.forward.fill(0, 0, total);
    return true;
  }

  #sweepForward(): number {
    const { boxes, forward, offsets, ways } = this;
    const { edges, firstEdge, firstState, least } = this.trellis;
    const step = this.#usesTotal ? 1 : 0;
    let logScale = 0;
    forward[0] = 1;
    for (let box = 0; box < boxes.count; box++) {
      const size = boxes.sizeOf(box);
      for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge += 3) {
        const from = edges[edge];
        const to = edges[edge + 1];
        const factor = ways[9 * size + edges[edge + 2]];
        const shift = offsets[to] - offsets[from] + step * (least[from] + edges[edge + 2] - least[to]);
        for (let at = offsets[from], end = offsets[from + 1]; at < end; at++)
          forward[at + shift] += factor * forward[at];
      }
      if ((box + 1) % LAYERS_PER_RESCALE === 0 || box + 1 === boxes.count) {
        logScale += rescale(forward, offsets[firstState[box + 1]], offsets[firstState[box + 2]]);
      }
    }
    return logScale;
  }

  /** Weights each total on the frontier by the ways to put the other mines in the interior. */
  #finish(logScale: number): boolean {
    const { forward, backward, interior, last } = this;
    const minesLeft = this.#minesLeft;
    const base = this.offsets[last] - this.trellis.least[last];
    if (!this.#usesTotal) {
      backward[this.offsets[last]] = 1;
      this.interiorRisk = this.#tilt / (1 + this.#tilt);
      return true;
    }
    const low = Math.max(this.trellis.least[last], minesLeft - interior);
    const high = Math.min(this.trellis.most[last], minesLeft);
    if (low > high) return false;
    backward.fill(0, this.offsets[last], this.offsets[last + 1]);
    let logWays = logChoose(interior, minesLeft - low) - low * Math.log(this.#tilt);
    backward[base + low] = 1;
    for (let total = low; total < high; total++) {
      const next = (backward[base + total] * (minesLeft - total)) / ((interior - minesLeft + total + 1) * this.#tilt);
      backward[base + total + 1] = Math.max(next, FLOOR);
      if (next > 1 / FLOOR) logWays += rescale(backward, base + low, base + total + 2);
    }
    logWays += rescale(backward, base + low, base + high + 1);
    let sum = 0;
    let mine = 0;
    let safe = 0;
    for (let total = low; total <= high; total++) {
      const weight = forward[base + total] * backward[base + total];
      sum += weight;
      mine += weight * (minesLeft - total);
      safe += weight * (interior - minesLeft + total);
    }
    this.interiorRisk = chance(mine, safe);
    this.logCount = Math.log(sum) + logScale + logWays;
    this.isReliable = sum > RELIABLE;
    return sum > 0;
  }
}
