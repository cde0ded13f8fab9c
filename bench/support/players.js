// Simple players that make long, repeatable games through the built library.
import { Mark, mines, parseSize, playBoard, seededBoard } from "../../dist/lib/mines/index.js";
import { cellsOf, Playthrough, tetris, tetrisSetup } from "../../dist/lib/tetris/index.js";

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));

/** Works outward from the start cell, opening and flagging. It looks at the layout, so it never loses. */
export function sweep(size, seed, { clicks, everyMs }) {
  const setup = { ...parseSize(size), seed, firstClick: "open" };
  const board = seededBoard(setup);
  const game = playBoard(board, setup);
  const { width, height } = board;
  const waiting = new Set([board.start[0] * width + board.start[1]]);
  let made = 0;
  for (const index of waiting) {
    const cell = [Math.floor(index / width), index % width];
    if (mines.view(game.state).cells[index] === Mark.hidden) {
      game.act(everyMs * made, { type: board.layout[index] ? "flag" : "open", cell });
      if (++made === clicks) break;
    }
    for (const [down, across] of board.layout[index] ? [] : AROUND) {
      const [row, column] = [cell[0] + down, cell[1] + across];
      if (row >= 0 && row < height && column >= 0 && column < width) waiting.add(row * width + column);
    }
  }
  return game;
}

/** What would be left if the piece were dropped now. */
function landing(state) {
  const { field, ghost, visibleRows } = tetris.view(state);
  const rows = field.slice(0, visibleRows + 4);
  const cells = cellsOf(ghost);
  for (const [x, y] of cells) rows[y] = `${rows[y].slice(0, x)}#${rows[y].slice(x + 1)}`;
  const kept = rows.filter((row) => row.includes("."));
  const heights = [...field[0]].map((_, x) => kept.findLastIndex((row) => row[x] !== ".") + 1);
  const holes = heights.reduce((sum, top, x) => sum + kept.slice(0, top).filter((row) => row[x] === ".").length, 0);
  return { cells, heights, holes, lines: rows.length - kept.length };
}

/** Lower is better: no holes, a low piece and a level top. */
export function untidiness({ cells, heights, holes }) {
  const steps = heights.slice(1).reduce((sum, top, x) => sum + Math.abs(top - heights[x]), 0);
  return 10 * holes + steps + cells.reduce((sum, [, y]) => sum + y, 0) / 2;
}

const tapped = (state, button) => tetris.step(state, 0, { type: "tap", button }).state;

/** The buttons that bring the piece, or the held one, above the place that costs least. */
export function bestButtons(start, cost = untidiness) {
  let best = { cost: Infinity, buttons: [] };
  for (const first of [[], ["hold"]].flatMap((hold) =>
    [[], ["cw"], ["flip"], ["ccw"]].map((turn) => [...hold, ...turn]),
  )) {
    for (const direction of ["left", "right"]) {
      let [buttons, state] = [first, first.reduce(tapped, start)];
      for (let x; state.outcome === "unfinished" && state.piece.x !== x; state = tapped(state, direction)) {
        const price = cost(landing(state));
        if (price < best.cost) best = { cost: price, buttons };
        [x, buttons] = [state.piece.x, [...buttons, direction]];
      }
    }
  }
  return best.buttons;
}

export const HOUR_MS = 3_600_000;
/** Just inside the lock delay, which at the top speed is all the time that a piece has. */
const PIECE_MS = 480;

export function tetrisHour() {
  const game = new Playthrough(tetris, tetrisSetup({ seed: "bench", lines: 0 }));
  while (game.time < HOUR_MS && game.outcome === "unfinished") {
    for (const button of bestButtons(game.state)) game.act(game.time, { type: "tap", button });
    game.act(game.time + PIECE_MS, { type: "tap", button: "hardDrop" });
  }
  return game;
}
