import { type Cell, cellAt, mapRows } from "../grid.ts";
import { firstMove } from "../layout.ts";
import { isOpen, type Position } from "../position.ts";
import { type Chances, chancesOf } from "./counting/chances.ts";
import { chooseGuess, type Effort, type Guess } from "./guessing/guess.ts";
import { conflictIn } from "./logic/conflict.ts";
import { Knowledge } from "./logic/knowledge.ts";
import { applySingles } from "./logic/rules.ts";
import { spareWorkspace } from "./workspace.ts";

export interface Study extends Chances {
  readonly knowledge: Knowledge;
}

/** As `study`, given what one number at a time shows of the position. */
export function studyFrom(position: Position, knowledge: Knowledge): Study {
  const chances = chancesOf(knowledge);
  if (!chances) throw conflictIn(position, knowledge.workspace);
  return { knowledge, risks: chances.risks, exact: chances.exact };
}

/** The chances of a position. Throws an `InputError` that names the clues at fault if it is impossible. */
export function study(position: Position, workspace = spareWorkspace(position)): Study {
  const knowledge = Knowledge.of(position, workspace, true);
  applySingles(knowledge);
  return studyFrom(position, knowledge);
}

/** The hidden cells whose risk is exactly this. */
export function cellsWithRisk({ cells }: Position, { risks }: Chances, risk: number): number[] {
  const found = [];
  for (let cell = 0; cell < cells.length; cell++) if (risks[cell] === risk && !isOpen(cells[cell])) found.push(cell);
  return found;
}

/** The guess for a position in which no cell is proven safe, or `undefined` if only mines are left. */
export function guessFor(position: Position, found: Study, effort?: Effort): Guess | undefined {
  const { knowledge } = found;
  if (knowledge.unknown === position.cells.length) return { cell: firstMove(position, "safe"), basis: "safest" };
  return knowledge.unknown > knowledge.minesLeft ? chooseGuess(knowledge, found, effort) : undefined;
}

export interface Analysis {
  /** The hidden cells that are proven safe, and those proven to be mines. */
  readonly safe: Cell[];
  readonly mines: Cell[];
  /** The cell to open next; `null` when the game is won. */
  readonly best: Cell | null;
  /** False past the work limit. Chances other than 0 and 1 are then estimates, and some certainties may be missed. */
  readonly exact: boolean;
  /** Each hidden cell's chance of a mine, row by row; `null` for an open cell. */
  readonly probabilities: (number | null)[][];
}

/** All that can be known about a position, from its numbers and its mine total. Flags count as hidden cells. */
export function analyse(position: Position): Analysis {
  const found = study(position);
  const safe = cellsWithRisk(position, found, 0);
  const best = safe[0] ?? guessFor(position, found)?.cell;
  return {
    safe: safe.map((cell) => cellAt(position, cell)),
    mines: cellsWithRisk(position, found, 1).map((cell) => cellAt(position, cell)),
    best: best === undefined ? null : cellAt(position, best),
    exact: found.exact,
    probabilities: mapRows(position, (cell) => (isOpen(position.cells[cell]) ? null : found.risks[cell])),
  };
}
