import type { Random } from "../../core/random.ts";
import { flood, type Layout, numbersOf } from "../board.ts";
import { isOpen, Mark, type Position } from "../position.ts";
import { cellsWithRisk, study } from "./analyse.ts";
import { counterFor } from "./counter.ts";
import { MINE, SAFE } from "./knowledge.ts";
import { sampleLayout } from "./layouts.ts";

/** A layout that fits the position and makes this guess safe if it was forced, or a mine if it was not. */
function judged(position: Position, layout: Layout, cell: number, random: Random): Layout {
  const found = study(position);
  const { knowledge, risks, exact } = found;
  const isNeedless = cellsWithRisk(position, found, 0).length > 0;
  // Past the work limit nobody can say whether the guess was forced, so it takes its chance.
  if (!exact || risks[cell] === 0 || risks[cell] === 1 || layout[cell] === Number(isNeedless)) return layout;
  knowledge.settle(cell, isNeedless ? MINE : SAFE);
  const counter = counterFor(knowledge);
  return counter.count(knowledge) === "possible" ? sampleLayout(knowledge, counter, random) : layout;
}

/** The layout under which a click has its fair result. The cells of a chord are judged one by one, as if opened so. */
export function fairLayout(position: Position, before: Layout, targets: readonly number[], random: Random): Layout {
  const seen = { ...position, cells: position.cells.slice() };
  let layout = before;
  for (const target of targets) {
    if (isOpen(seen.cells[target])) continue;
    layout = judged(seen, layout, target, random);
    if (layout[target]) break;
    const numbers = numbersOf(seen, layout);
    flood(seen, numbers, target, (cell) => {
      if (isOpen(seen.cells[cell]) || seen.cells[cell] === Mark.flag) return false;
      seen.cells[cell] = numbers[cell];
      return true;
    });
  }
  return layout;
}
