import { type Knowledge, UNKNOWN } from "../logic/knowledge.ts";
import type { Counter } from "./counter.ts";

export interface Chances {
  /** Each cell's chance of a mine. 0 and 1 are always certain. */
  readonly risks: Float64Array;
  /** False if the position was past the work limit, so that the other chances are estimates. */
  readonly exact: boolean;
}

/** The sides of the squares of clues to count together when the whole is too hard, tried from the largest. */
const WINDOWS = [256, 10, 4];
const OVERLAP = 2;
const LEAST_ESTIMATE = 1e-6;
/** By status: unknown, safe and mine. */
const RISKS = Float64Array.of(0, 0, 1);

/** Gives the risk of each frontier cell, after a count that was possible. */
export function spread(counter: Counter, use: (cell: number, risk: number) => void): void {
  const { boxes, risks } = counter;
  counter.weigh();
  for (let box = 0; box < boxes.count; box++) {
    for (let at = boxes.firstCell[box]; at < boxes.firstCell[box + 1]; at++) use(boxes.cells[at], risks[box]);
  }
}

function filled({ status, workspace: { slab } }: Knowledge, interiorRisk: number): Float64Array {
  const at = slab.take(8 * status.length);
  const risks = new Float64Array(slab.buffer, at, status.length);
  RISKS[UNKNOWN] = interiorRisk;
  for (let cell = 0; cell < status.length; cell++) risks[cell] = RISKS[status[cell]];
  return risks;
}

/** Counts each square on its own, with the clues around it and without the total. Fewer clues never mislead. */
function estimate(knowledge: Knowledge, side: number): Float64Array | "impossible" | "tooHard" {
  const { width, height, numbers, minesLeft, unknown } = knowledge;
  const { counter } = knowledge.workspace;
  const risks = filled(knowledge, Math.max(LEAST_ESTIMATE, Math.min(1 - LEAST_ESTIMATE, minesLeft / unknown)));
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) {
      const clues = [];
      for (let row = Math.max(0, top - OVERLAP); row < Math.min(height, top + side + OVERLAP); row++) {
        for (let column = Math.max(0, left - OVERLAP); column < Math.min(width, left + side + OVERLAP); column++) {
          if (numbers[row * width + column] >= 0) clues.push(row * width + column);
        }
      }
      const count = counter.count(knowledge, clues, false);
      if (count === "impossible" || (count === "tooHard" && side !== WINDOWS.at(-1))) return count;
      if (count === "tooHard") continue;
      spread(counter, (cell, risk) => {
        const row = Math.floor(cell / width) - top;
        const column = (cell % width) - left;
        if (row >= 0 && row < side && column >= 0 && column < side) risks[cell] = risk;
      });
    }
  }
  return risks;
}

/** `undefined` if no layout fits. After an exact answer, the workspace's counter still holds its count. */
export function chancesOf(knowledge: Knowledge): Chances | undefined {
  const { counter } = knowledge.workspace;
  const count = counter.count(knowledge);
  if (count === "impossible") return undefined;
  if (count === "possible") {
    const risks = filled(knowledge, counter.interiorRisk);
    spread(counter, (cell, risk) => {
      risks[cell] = risk;
    });
    return { risks, exact: counter.isReliable };
  }
  for (const side of WINDOWS) {
    const risks = estimate(knowledge, side);
    if (risks === "impossible") return undefined;
    if (risks !== "tooHard") return { risks, exact: false };
  }
  return undefined;
}
