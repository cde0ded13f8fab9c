import type { Study } from "../analyse.ts";
import { MINE, SAFE } from "../logic/knowledge.ts";
import { findFiftyFifties } from "./fifty-fifty.ts";

export function isEven(risk: number): boolean {
  return Math.abs(risk - 0.5) < 1e-9;
}

/**
 * Whether a cell is half of a 50/50 that no number could ever settle. Opening it is forced even while other cells are
 * safe, and a fair game and a review must agree on that.
 */
export function isCoinToss({ knowledge, risks, exact }: Study, cell: number): boolean {
  // The search also finds a cell that is half of a 50/50 only if it is a mine, and safe moves may yet clear that one.
  if (!exact || !isEven(risks[cell])) return false;
  const depth = knowledge.trail.length;
  for (const other of knowledge.unknownCells()) {
    if (risks[other] === 0 || risks[other] === 1) knowledge.settle(other, risks[other] ? MINE : SAFE);
  }
  const { counter } = knowledge.workspace;
  counter.count(knowledge);
  const { forced } = findFiftyFifties(knowledge, counter, risks, counter.logCount, cell);
  knowledge.retract(depth);
  return forced === cell;
}
