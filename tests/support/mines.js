// Minesweeper games set up from, and read back as, text. Rows are separated by "/".
import fc from "fast-check";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { playBoard } from "../../src/mines/deal.ts";
import { parseBoard } from "../../src/mines/formats/text/board.ts";
import { mines } from "../../src/mines/game.ts";
import { mapRows } from "../../src/mines/grid.ts";
import { actionsFor } from "../../src/mines/solver/dealing/dealer.ts";

export function board(text) {
  return parseBoard(text.replaceAll("/", "\n"));
}

/** Plays moves such as "open 0 2", all at the game's present time, and returns the last one's event. */
export function click(game, ...moves) {
  return moves.flatMap((move) => game.act(game.time, mines.parseAction(move))).at(-1);
}

export function played(text, moves = [], options = {}) {
  const game = playBoard(board(text), options);
  click(game, ...moves);
  return game;
}

/** What the player sees: `#` hidden, `F` a flag, `?`, `*` a mine, `!` the mine that was hit, `X` a wrong flag. */
export function picture(game) {
  const view = mines.view(game.state);
  return mapRows(view, (index) => "012345678#F?*!X"[view.cells[index]])
    .map((row) => row.join(""))
    .join("/");
}

const anyClick = fc.record({
  wait: fc.nat(900),
  type: fc.constantFrom("open", "flag", "flag", "unflag", "question", "chord"),
  cell: fc.tuple(fc.integer({ min: -1, max: 7 }), fc.integer({ min: -1, max: 9 })),
});

/** A recorded game of random clicks, some of them off the board. */
export const anyMinesGame = fc
  .tuple(fc.string(), fc.constantFrom("open", "safe", "any"), fc.array(anyClick, { maxLength: 80, size: "max" }))
  .map(([seed, firstClick, clicks]) => {
    const game = new Playthrough(mines, { width: 9, height: 7, mines: 8, seed, firstClick });
    for (const { wait, type, cell } of clicks) {
      const time = game.time + wait;
      for (const action of actionsFor(game.state, { type, cell: [...cell] })) game.act(time, action);
    }
    return game;
  });
