import { type Cell, cellAt, neighbours } from "../grid.ts";
import { isOpen, Mark, type Position } from "../position.ts";
import { cellsWithRisk, guessFor, type Study, study } from "./analyse.ts";
import { type Grounds, groundsFor } from "./guessing/merit.ts";
import { type Explanation, explanationOf } from "./logic/explanation.ts";
import { Knowledge } from "./logic/knowledge.ts";
import { cluesOf, mainClues, type Proof, proveSafe } from "./logic/proof.ts";

export type Why =
  | { readonly reason: "proof"; readonly proof: Explanation }
  /** The count shows that the cell is safe, but no proof was found within the work limit. */
  | { readonly reason: "count" }
  | { readonly reason: "markedStart" }
  /** A forced guess in a fair game, which the mines will move to spare. */
  | { readonly reason: "fairGuess" }
  /** Unless `exact`, the risks are estimates and a safe cell may have been missed. */
  | ({ readonly reason: "guess"; readonly exact: boolean } & Grounds);

/** A move and the reason for it, as plain data. `stepsOf` in words/hint.ts words it. */
export interface Advice {
  /** A cell proven safe, a flag on such a cell, or the best guess. */
  readonly kind: "safe" | "wrongFlag" | "guess";
  readonly cell: Cell;
  readonly risk: number;
  readonly why: Why;
  /** The kind of proof; a guess has none. */
  readonly reasoning?: Proof["kind"];
  /** Numbers that prove the cell safe by themselves, with the mine total if the reasoning is "total". */
  readonly clues: readonly Cell[];
  /** The numbers that the words speak of, and the mines that they take as known. */
  readonly mentioned: readonly Cell[];
  readonly mines: readonly Cell[];
}

function guessAdvice(position: Position, found: Study, isFair: boolean): Advice | undefined {
  const guess = guessFor(position, found);
  if (!guess) return undefined;
  const { exact, risks } = found;
  const why: Why = isFair && exact ? { reason: "fairGuess" } : { reason: "guess", exact, ...groundsFor(found, guess) };
  const cell = cellAt(position, guess.cell);
  return { kind: "guess", cell, risk: risks[guess.cell], why, clues: [], mentioned: [], mines: [] };
}

function nearestFirst({ width }: Position, cells: readonly number[], [row, column]: Cell): number[] {
  const distance = (cell: number) => (Math.floor(cell / width) - row) ** 2 + ((cell % width) - column) ** 2;
  return cells.toSorted((a, b) => distance(a) - distance(b));
}

function cited(position: Position, proof: Proof | undefined): Record<"clues" | "mentioned" | "mines", number[]> {
  const { cells } = position;
  if (!proof) return { clues: [...cells.keys()].filter((index) => isOpen(cells[index])), mentioned: [], mines: [] };
  const clues = cluesOf(proof);
  const mines = proof.support.flatMap((step) => step.mines);
  if (proof.kind === "total") return { clues, mentioned: mainClues(proof), mines };
  const inSight = new Set(clues.flatMap((clue) => neighbours(position, clue)));
  return { clues, mentioned: clues, mines: mines.filter((mine) => inSight.has(mine)) };
}

/** The advice to open one of these cells, which are safe. The proof starts from `given`, and uses it up. */
export function safeAdvice(position: Position, given: Knowledge, safe: readonly number[], near?: Cell): Advice {
  const targets = nearestFirst(position, safe, near ?? [0, 0]);
  const proof = proveSafe(given, targets);
  const target = proof?.cell ?? targets[0];
  const { clues, mentioned, mines } = cited(position, proof);
  const cellOf = (index: number) => cellAt(position, index);
  return {
    kind: position.cells[target] === Mark.flag ? "wrongFlag" : "safe",
    cell: cellOf(target),
    risk: 0,
    why: proof ? { reason: "proof", proof: explanationOf(position, proof) } : { reason: "count" },
    reasoning: proof?.kind,
    clues: clues.map(cellOf),
    mentioned: mentioned.map(cellOf),
    mines: mines.map(cellOf),
  };
}

/** Advice on a position, about a cell `near` this one where there is a choice. `undefined` if the game is won. */
export function adviceFor(position: Position, near?: Cell, { fair = false } = {}): Advice | undefined {
  const found = study(position);
  const safe = cellsWithRisk(position, found, 0);
  if (safe.length === 0) return guessAdvice(position, found, fair);
  const flagged = safe.filter((cell) => position.cells[cell] === Mark.flag);
  const given = Knowledge.of(position, found.knowledge.workspace);
  return safeAdvice(position, given, flagged.length > 0 ? flagged : safe, near);
}
