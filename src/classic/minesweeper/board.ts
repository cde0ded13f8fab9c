import { freshSeed } from "../../core/random.ts";
import { countMines, type Layout } from "../../mines/board.ts";
import { layoutFor } from "../../mines/deal.ts";
import { mines } from "../../mines/game.ts";
import { contains, indexOf } from "../../mines/grid.ts";
import { isOpen, Mark } from "../../mines/position.ts";
import type { Click, MinesEvent, MinesState, Refusal } from "../../mines/state.ts";
import { checkedSize } from "../checked-size.ts";
import { Cell } from "./cell.ts";
import { type TurnOperation, TurnResult } from "./enums.ts";

const CLICKS = new Map<TurnOperation, Click["type"]>([
  ["Expose", "open"],
  ["Flag", "flag"],
  ["Unflag", "unflag"],
]);

const REFUSALS: Partial<Record<Refusal, TurnResult>> = {
  alreadyOpen: TurnResult.CellIsAlreadyExposed,
  flagged: TurnResult.CellIsAlreadyFlagged,
  notFlagged: TurnResult.CellIsNotFlagged,
};

function resultOf(click: Click["type"], event: MinesEvent, { outcome }: MinesState): TurnResult {
  if (event.type === "marked") return click === "flag" ? TurnResult.CellFlagged : TurnResult.CellUnflagged;
  if (event.type === "opened") {
    if (outcome === "unfinished") return TurnResult.CellExposed;
    return outcome === "won" ? TurnResult.PlayerWins : TurnResult.PlayerLoses;
  }
  if (click === "unflag" && event.reason === "alreadyOpen") return TurnResult.CellIsNotFlagged;
  return REFUSALS[event.reason] ?? TurnResult.UnknownError;
}

/** A square board. The first move is not protected, and an opening spreads through flags. */
export class Board {
  readonly size: number;
  readonly bombCount: number;
  readonly #given: Layout | undefined;
  #state: MinesState;

  /** `bombs` is how many to place at random, or one flag for each cell, row by row. */
  constructor(size: number, bombs: number | readonly boolean[]) {
    this.#given = typeof bombs === "number" ? undefined : Uint8Array.from(bombs, (bomb) => (bomb ? 1 : 0));
    if (this.#given && this.#given.length !== size * size) {
      throw new RangeError(`a board of size ${size} needs ${size * size} bomb flags, not ${this.#given.length}`);
    }
    this.size = size;
    this.bombCount = this.#given ? countMines(this.#given) : Number(bombs);
    this.#state = this.#deal();
  }

  /** Starts again, with the same bomb flags or with new random bombs. */
  initBoard(): void {
    this.#state = this.#deal();
  }

  onTurn(operation: TurnOperation, row: number, column: number): TurnResult {
    if (this.#state.outcome !== "unfinished") return TurnResult.UnknownError;
    if (!contains(this.#state.setup, [row, column])) return TurnResult.InvalidCellSelected;
    const type = CLICKS.get(operation);
    if (!type) return TurnResult.UnknownError;
    const { state, events } = mines.step(this.#state, 0, { type, cell: [row, column] });
    this.#state = state;
    return resultOf(type, events[0], state);
  }

  /** A copy of the cell, or `null` off the board. */
  getCell(row: number, column: number): Cell | null {
    const { setup, ground, cells, outcome } = this.#state;
    if (!ground || !contains(setup, [row, column])) return null;
    const index = indexOf(setup, [row, column]);
    return Object.assign(new Cell(), {
      exposed: outcome === "won" || isOpen(cells[index]) || cells[index] === Mark.hit,
      flagged: cells[index] === Mark.flag,
      bomb: ground.layout[index] === 1,
      adjacentBombCount: ground.layout[index] ? 0 : ground.numbers[index],
    });
  }

  /** Bombs less flags, which is negative with too many flags. */
  getUnflaggedBombCountRemaining(): number {
    return this.bombCount - this.#state.flags;
  }

  #deal(): MinesState {
    const size = checkedSize({ width: this.size, height: this.size, mines: this.bombCount });
    const setup = { ...size, seed: freshSeed(), firstClick: "any", floodThroughFlags: true } as const;
    return mines.step(mines.start(setup), 0, { type: "lay", layout: this.#given ?? layoutFor(setup, 0) }).state;
  }
}
