// A proof as it is told to a player. It carries its own cells and numbers, so it can be worded without the position.
import { type Cell, cellAt, neighbours } from "../../grid.ts";
import type { Position } from "../../position.ts";
import type { Inference } from "./derivation.ts";
import { cluesOf, type Proof } from "./proof.ts";

export interface Clue {
  readonly cell: Cell;
  readonly number: number;
}

/** `clue` still `needs` so many mines, of which `other` can take only `shared`. */
interface Pair {
  readonly clue: Clue;
  readonly other: Clue;
  readonly needs: number;
  readonly shared: number;
  /** The cells that `clue` has to itself. */
  readonly mines: readonly Cell[];
}

/** What one number or two show. */
export type Deduction =
  /** The clue has these mines, so its other neighbours are safe. */
  | { readonly rule: "full"; readonly clue: Clue; readonly mines: readonly Cell[] }
  /** The clue needs every cell that it has left. */
  | { readonly rule: "needsAll"; readonly clue: Clue; readonly mines: readonly Cell[] }
  | ({ readonly rule: "pairMines" } & Pair)
  | ({ readonly rule: "pairSafe" } & Pair);

/** Were `cell` a mine, each link would be full or need all its cells, and `broken` would have `found` mines. */
export interface Chain {
  readonly rule: "chain";
  readonly cell: Cell;
  readonly links: readonly { readonly clue: Clue; readonly isFull: boolean }[];
  readonly broken: Clue;
  readonly found: number;
}

/** Were the cell a mine, `left` of the `total` would remain, and the clues leave room for `least` to `most`. */
export interface MineCount {
  readonly rule: "total";
  readonly clues: readonly Clue[];
  readonly total: number;
  readonly left: number;
  readonly least: number;
  readonly most: number;
}

export type Argument =
  | Deduction
  | Chain
  | MineCount
  /** No way to fill the clues has a mine on `cell`. */
  | { readonly rule: "cases"; readonly cell: Cell; readonly clues: readonly Clue[] };

/** In the order of the reasoning. */
export interface Explanation {
  /** The numbers that need every hidden cell beside them, and those of their mines that the later steps use. */
  readonly plain: { readonly clues: readonly Clue[]; readonly mines: readonly Cell[] };
  readonly steps: readonly Deduction[];
  readonly argument: Argument;
}

function clueAt(position: Position, index: number): Clue {
  return { cell: cellAt(position, index), number: position.cells[index] };
}

function distinctCells(position: Position, indexes: readonly number[]): Cell[] {
  return [...new Set(indexes)].map((index) => cellAt(position, index));
}

function deductionOf(position: Position, step: Inference, wantsSafe: boolean): Deduction {
  const [clue, other] = step.clues.map((index) => clueAt(position, index));
  const mines = distinctCells(position, step.mines);
  if (other) {
    const [needs, shared] = step.needs;
    return { rule: wantsSafe && step.safe.length > 0 ? "pairSafe" : "pairMines", clue, other, needs, shared, mines };
  }
  if (wantsSafe) return { rule: "full", clue, mines: distinctCells(position, step.premises) };
  return { rule: "needsAll", clue, mines };
}

function argumentOf(position: Position, proof: Proof): Argument {
  const cell = cellAt(position, proof.cell);
  switch (proof.kind) {
    case "one":
    case "two":
      return deductionOf(position, proof.step, proof.step.safe.includes(proof.cell));
    case "chain": {
      const links = proof.steps.map(({ clues, safe }) => ({
        clue: clueAt(position, clues[0]),
        isFull: safe.length > 0,
      }));
      return { rule: "chain", cell, links, broken: clueAt(position, proof.broken), found: proof.found };
    }
    case "cases":
      return { rule: "cases", cell, clues: proof.clues.map((index) => clueAt(position, index)) };
    case "total": {
      const { left, least, most } = proof;
      const clues = proof.clues.map((index) => clueAt(position, index));
      return { rule: "total", clues, total: position.mines, left, least, most };
    }
  }
}

function isPlain({ clues, mines, premises }: Inference): boolean {
  return clues.length === 1 && mines.length > 0 && premises.length === 0;
}

export function explanationOf(position: Position, proof: Proof): Explanation {
  const argument = argumentOf(position, proof);
  // A count of the mines rests on every mine that is proven, which is too much to tell.
  if (proof.kind === "total") return { plain: { clues: [], mines: [] }, steps: [], argument };
  const plain = proof.support.filter(isPlain);
  const plainClues = plain.map((step) => step.clues[0]);
  const laterClues = cluesOf(proof).filter((clue) => !plainClues.includes(clue));
  const inSight = new Set(laterClues.flatMap((clue) => neighbours(position, clue)));
  const mines = plain.flatMap((step) => step.mines).filter((mine) => inSight.has(mine));
  const steps = proof.support.filter((step) => !isPlain(step));
  return {
    plain: { clues: plainClues.map((index) => clueAt(position, index)), mines: distinctCells(position, mines) },
    steps: steps.map((step) => deductionOf(position, step, step.mines.length === 0)),
    argument,
  };
}
