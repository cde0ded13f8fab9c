// Whole layouts out of a count, by walking its trellis back from the last state.
import { type Random, shuffle } from "../../../core/random.ts";
import type { Layout } from "../../board.ts";
import { type Knowledge, MINE } from "../logic/knowledge.ts";
import type { Counter } from "./counter.ts";

interface Way {
  readonly state: number;
  /** How many mines the boxes up to that state hold. */
  readonly total: number;
  readonly weight: number;
}

function finalTotals({ trellis: { least, most }, last, offsets, forward, backward }: Counter): Way[] {
  const ways = [];
  for (let total = least[last], at = offsets[last]; total <= most[last]; total++, at++) {
    if (forward[at] * backward[at] > 0) ways.push({ state: last, total, weight: forward[at] * backward[at] });
  }
  return ways;
}

/** The ways to have come through a box to `after`. */
function waysThrough({ trellis, boxes, offsets, forward, ways }: Counter, box: number, after: Way): Way[] {
  const { edges, firstEdge, least, most } = trellis;
  const found = [];
  for (let edge = firstEdge[box]; edge < firstEdge[box + 1]; edge += 3) {
    const state = edges[edge];
    const total = after.total - edges[edge + 2];
    if (edges[edge + 1] !== after.state || total < least[state] || total > most[state]) continue;
    const weight = forward[offsets[state] + total - least[state]] * ways[9 * boxes.sizeOf(box) + edges[edge + 2]];
    if (weight > 0) found.push({ state, total, weight });
  }
  return found;
}

function cellsOfBox({ boxes }: Counter, box: number): number[] {
  return [...boxes.cells.subarray(boxes.firstCell[box], boxes.firstCell[box + 1])];
}

function interiorCells(knowledge: Knowledge, { boxes }: Counter): number[] {
  const frontier = new Set(boxes.cells.subarray(0, boxes.cellCount));
  return knowledge.unknownCells().filter((cell) => !frontier.has(cell));
}

/** One of the counted layouts, each as likely as any other. */
export function sampleLayout(knowledge: Knowledge, counter: Counter, random: Random): Layout {
  const layout = knowledge.status.map((status) => Number(status === MINE));
  const scatter = (cells: number[], mines: number) => {
    shuffle(cells, random, mines);
    for (const cell of cells.slice(0, mines)) layout[cell] = 1;
  };
  const draw = (ways: Way[]): Way => {
    let left = (ways.reduce((sum, { weight }) => sum + weight, 0) * random.below(2 ** 30)) / 2 ** 30;
    for (const way of ways) {
      left -= way.weight;
      if (left < 0) return way;
    }
    return ways[0];
  };
  let after = draw(finalTotals(counter));
  scatter(interiorCells(knowledge, counter), knowledge.minesLeft - after.total);
  for (let box = counter.boxes.count - 1; box >= 0; box--) {
    const before = draw(waysThrough(counter, box, after));
    scatter(cellsOfBox(counter, box), after.total - before.total);
    after = before;
  }
  return layout;
}

/** Visits every counted layout, as a list of the unknown cells that hold mines. The list is reused. */
export function forEachLayout(knowledge: Knowledge, counter: Counter, visit: (mines: readonly number[]) => void): void {
  const mines: number[] = [];
  const boxCells = Array.from({ length: counter.boxes.count }, (_, box) => cellsOfBox(counter, box));
  const place = (cells: readonly number[], from: number, count: number, then: () => void): void => {
    if (count === 0) {
      then();
      return;
    }
    for (let at = from; at + count <= cells.length; at++) {
      mines.push(cells[at]);
      place(cells, at + 1, count - 1, then);
      mines.pop();
    }
  };
  const interior = interiorCells(knowledge, counter);
  const walk = (box: number, after: Way): void => {
    if (box < 0) place(interior, 0, knowledge.minesLeft - mines.length, () => visit(mines));
    else {
      for (const before of waysThrough(counter, box, after)) {
        place(boxCells[box], 0, after.total - before.total, () => walk(box - 1, before));
      }
    }
  };
  for (const way of finalTotals(counter)) walk(counter.boxes.count - 1, way);
}
