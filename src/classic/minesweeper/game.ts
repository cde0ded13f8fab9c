import { Board } from "./board.ts";
import type { Cell } from "./cell.ts";
import { GameResult, TurnOperation, TurnResult } from "./enums.ts";

export interface Turn {
  readonly operation: TurnOperation;
  /** The row and column may be left out of a Quit. */
  readonly row?: number;
  readonly column?: number;
}

export interface GameEvents {
  updateGameBoard(): unknown;
  playersTurn(): Turn | Promise<Turn>;
  turnResult(turn: { result: TurnResult; row: number; column: number }): unknown;
}

const ENDINGS: readonly TurnResult[] = [TurnResult.PlayerWins, TurnResult.PlayerLoses];
const CHANGES = [...ENDINGS, TurnResult.CellExposed, TurnResult.CellFlagged, TurnResult.CellUnflagged];

/** Drives a `Board` by asking for turns and reporting what they did. */
export class Game {
  readonly #board: Board;
  readonly #handlers: { [Name in keyof GameEvents]: GameEvents[Name][] } = {
    updateGameBoard: [],
    playersTurn: [],
    turnResult: [],
  };
  #ending: GameResult | undefined;

  constructor(size: number, bombs: number | readonly boolean[]) {
    this.#board = new Board(size, bombs);
  }

  /** Adds a handler. Each is awaited in turn; of several `playersTurn` handlers only the last is asked. */
  on<Name extends keyof GameEvents>(name: Name, handler: GameEvents[Name]): this {
    if (!Object.hasOwn(this.#handlers, name)) throw new RangeError(`there is no event named "${name}"`);
    this.#handlers[name].push(handler);
    return this;
  }

  /** Plays to the end. A handler that throws aborts the game, as does having no `playersTurn` handler. */
  async play(): Promise<GameResult> {
    try {
      await this.#showBoard();
      while (!this.#ending) {
        const ask = this.#handlers.playersTurn.at(-1);
        if (!ask) return GameResult.GameAborted;
        const turn = await ask();
        if (turn.operation === TurnOperation.Quit) return GameResult.PlayerQuits;
        await this.#take(turn);
      }
      return this.#ending;
    } catch {
      return GameResult.GameAborted;
    }
  }

  getCell(row: number, column: number): Cell | null {
    return this.#board.getCell(row, column);
  }

  getUnflaggedBombCountRemaining(): number {
    return this.#board.getUnflaggedBombCountRemaining();
  }

  async #take({ operation, row = -1, column = -1 }: Turn): Promise<void> {
    const result = this.#board.onTurn(operation, row, column);
    if (result === TurnResult.PlayerWins || result === TurnResult.PlayerLoses) this.#ending = result;
    if (CHANGES.includes(result)) await this.#showBoard();
    for (const handler of this.#handlers.turnResult) await handler({ result, row, column });
  }

  async #showBoard(): Promise<void> {
    for (const handler of this.#handlers.updateGameBoard) await handler();
  }
}
