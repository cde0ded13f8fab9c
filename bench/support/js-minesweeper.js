// Drives David Hill's JSMinesweeper, from the checkout that JSMINESWEEPER names. None of its code is kept here.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Mark } from "../../dist/lib/mines/index.js";

const SCRIPTS = [
  "Utility/Compression",
  "Utility/PrimeSieve",
  "Utility/Binomial",
  "client/Board",
  "client/Tile",
  "client/solver_main",
  "client/solver_probability_engine",
  "client/Brute_force",
  "client/BruteForceAnalysis",
  "client/MinesweeperGame",
  "client/SolutionCounter",
  "client/EfficiencyHelper",
  "client/FiftyFiftyHelper",
  "client/LongTermRiskHelper",
];

const nothing = () => {};

/** Its scripts share a web page's globals. One function scope stands in for the page: `node:vm` would slow them. */
function load(folder) {
  const scripts = SCRIPTS.map((name) => readFileSync(join(folder, "Minesweeper", `${name}.js`), "utf8"));
  const page = {
    console: { log: nothing, warn: nothing, error: nothing },
    showMessage: nothing,
    sleep: nothing,
    analysisMode: false,
    BOMB: 9,
  };
  const ending = `const binomialCache = new BinomialCache(5000, 500, new Binomial(65000, 500));
    let board;
    const putOnPage = (shown) => (board = shown);
    return { putOnPage, solver, Board, ProbabilityEngine, ACTION_CLEAR, PLAY_STYLE_NOFLAGS };`;
  return new Function(...Object.keys(page), ['"use strict"', ...scripts, ending].join(";\n"))(...Object.values(page));
}

class JsMinesweeper {
  #peer;

  constructor(folder) {
    this.#peer = load(folder);
    this.#peer.solver();
  }

  /** Those of its own bulk runs. */
  #options() {
    return { playStyle: this.#peer.PLAY_STYLE_NOFLAGS, verbose: false, advancedGuessing: true, fullProbability: true };
  }

  /** Its guessing reads the board from a global as well. */
  #blank({ width, height, mines }) {
    return this.#peer.putOnPage(new this.#peer.Board(0, width, height, mines, 0, "safe"));
  }

  /** Plays one of our layouts at full strength, and says whether that won. */
  async wins(size, { first, layout }, numbers) {
    const board = this.#blank(size);
    let left = layout.length - size.mines;
    const open = (tile) => {
      if (!tile.isCovered()) return;
      tile.setValue(numbers[tile.index]);
      left--;
      if (numbers[tile.index] === 0) for (const other of board.getAdjacent(tile)) open(other);
    };
    for (open(board.getTile(first)); left > 0; ) {
      const { actions } = await this.#peer.solver(board, this.#options());
      const clears = actions.filter(({ action }) => action === this.#peer.ACTION_CLEAR);
      const before = left;
      for (const { x, y } of clears.filter(({ prob }, rank) => rank === 0 || (prob === 1 && clears[0].prob === 1))) {
        const tile = board.getTileXY(x, y);
        if (layout[tile.index]) return false;
        open(tile);
      }
      if (left === before) throw new Error("JSMinesweeper gave no move");
    }
    return true;
  }

  /**
   * A function that works out a position's chances of a mine. The peer's board is made beforehand, with the `known`
   * mines marked, since in play it would remember them.
   */
  chancesFor(position, known) {
    const board = this.#blank(position);
    for (const tile of board.tiles)
      if (position.cells[tile.index] < Mark.hidden) tile.setValue(position.cells[tile.index]);
    for (const cell of known) board.getTile(cell).setFoundBomb();
    const isUnknown = (tile) => tile.isCovered() && !tile.isSolverFoundBomb();
    const options = this.#options();
    return () => {
      const unknown = board.tiles.filter(isUnknown);
      const clues = board.tiles.filter((tile) => !tile.isCovered() && board.getAdjacent(tile).some(isUnknown));
      const frontier = [...new Set(clues.flatMap((clue) => board.getAdjacent(clue).filter(isUnknown)))];
      for (const tile of frontier) tile.setOnEdge(true);
      const left = position.mines - known.length;
      const engine = new this.#peer.ProbabilityEngine(board, clues, frontier, unknown.length, left, options);
      engine.process();
      return unknown.map((tile) => [tile.index, 1 - engine.getProbability(tile)]);
    };
  }
}

/** `undefined` if the peer is absent. */
export const jsMinesweeper = process.env.JSMINESWEEPER ? new JsMinesweeper(process.env.JSMINESWEEPER) : undefined;
export const JS_MINESWEEPER = { against: "JSMinesweeper", variable: "JSMINESWEEPER" };
