import { randomStream } from "../../../core/random.ts";
import type { Counter } from "../counting/counter.ts";
import { sampleLayout } from "../counting/layouts.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "../logic/knowledge.ts";
import { type Endgame, endingOf } from "./endgame.ts";

/** A larger pocket is left until the endgame. */
const LARGEST_POCKET = 24;
const POCKET_WORK = 1_000_000;

/** The unknown cells in groups, where cells that touch each other or the same number are in one group. */
export function regionsOf(knowledge: Knowledge): number[][] {
  const { first, around, status, numbers } = knowledge;
  const seen = new Uint8Array(status.length);
  const regions = [];
  for (const start of knowledge.unknownCells()) {
    if (seen[start]) continue;
    const linked = [start];
    seen[start] = 1;
    for (const cell of linked) {
      for (let at = first[cell]; at < first[cell + 1]; at++) {
        const other = around[at];
        const isLinked = status[other] === UNKNOWN || (status[cell] === UNKNOWN && numbers[other] >= 0);
        if (seen[other] || !isLinked) continue;
        seen[other] = 1;
        linked.push(other);
      }
    }
    regions.push(linked.filter((cell) => status[cell] === UNKNOWN));
  }
  return regions;
}

function holdsKnownTotal(knowledge: Knowledge, counter: Counter, region: readonly number[]): boolean {
  const clues = knowledge.clues.filter((clue) => knowledge.neighbours(clue).some((cell) => region.includes(cell)));
  if (counter.count(knowledge, clues, false) !== "possible" || counter.boxes.cellCount < region.length) return false;
  return counter.trellis.least[counter.last] === counter.trellis.most[counter.last];
}

/**
 * A pocket is a region whose number of mines is known. Nothing outside can ever help with it, nor it with anything
 * outside, so it is a small game of its own that has to be played some time, and can be played perfectly now.
 */
export function solvePocket(
  knowledge: Knowledge,
  counter: Counter,
  regions: readonly number[][],
): (Endgame & { region: number[] }) | undefined {
  const region = regions.find(
    (cells) => regions.length > 1 && cells.length <= LARGEST_POCKET && holdsKnownTotal(knowledge, counter, cells),
  );
  if (!region) return undefined;
  // Any one layout of the rest will do, to set it aside.
  counter.count(knowledge);
  const layout = sampleLayout(knowledge, counter, randomStream("", "pocket"));
  const depth = knowledge.trail.length;
  for (const cell of regions.filter((other) => other !== region).flat())
    knowledge.settle(cell, layout[cell] ? MINE : SAFE);
  counter.count(knowledge);
  const endgame = endingOf(knowledge, counter, POCKET_WORK)?.solve(POCKET_WORK);
  knowledge.retract(depth);
  return endgame && { ...endgame, region };
}
