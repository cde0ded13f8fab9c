import type { Random } from "../../../core/random.ts";
import { flood, type Layout } from "../../board.ts";
import { neighbours } from "../../grid.ts";
import { isOpen, Mark, type Position } from "../../position.ts";
import { cellsWithRisk, study } from "../analyse.ts";
import { sampleLayout } from "../counting/layouts.ts";
import { isCoinToss } from "../guessing/coin-toss.ts";
import { MINE, SAFE } from "../logic/knowledge.ts";

/** A layout that fits the position and makes this guess safe if it was forced, or a mine if it was not. */
function judged(position: Position, layout: Layout, cell: number, random: Random): Layout {
  const found = study(position);
  const { knowledge, risks, exact } = found;
  const hasSafeCell = cellsWithRisk(position, found, 0).length > 0;
  const isNeedless = hasSafeCell && !isCoinToss(found, cell);
  // Past the work limit nobody can say whether the guess was forced, so it takes its chance.
  if (!exact || risks[cell] === 0 || risks[cell] === 1 || layout[cell] === Number(isNeedless)) return layout;
  knowledge.settle(cell, isNeedless ? MINE : SAFE);
  const { counter } = knowledge.workspace;
  return counter.count(knowledge) === "possible" ? sampleLayout(knowledge, counter, random) : layout;
}

function afterOpening(position: Position, layout: Layout, target: number): Position {
  const cells = position.cells.slice();
  flood(position, cells, target, (cell) => {
    if (isOpen(cells[cell]) || cells[cell] === Mark.flag) return false;
    cells[cell] = neighbours(position, cell).filter((other) => layout[other]).length;
    return true;
  });
  return { ...position, cells };
}

/**
 * The cells of a click one by one, as if opened so, each with the position that it is opened in. `layoutNow` is asked
 * between them, and the first mine is the last.
 */
export function* inTurn(
  position: Position,
  targets: readonly number[],
  layoutNow: () => Layout,
): Generator<[Position, number]> {
  let seen = position;
  for (const target of targets) {
    if (isOpen(seen.cells[target])) continue;
    yield [seen, target];
    const layout = layoutNow();
    if (layout[target] || target === targets.at(-1)) return;
    seen = afterOpening(seen, layout, target);
  }
}

/** The layout under which a click has its fair result. */
export function fairLayout(position: Position, before: Layout, targets: readonly number[], random: Random): Layout {
  let layout = before;
  for (const [seen, target] of inTurn(position, targets, () => layout)) layout = judged(seen, layout, target, random);
  return layout;
}
