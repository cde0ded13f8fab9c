// The position that a game or a board stands for, when a position is what is wanted.
import type { Playthrough } from "../../core/record/playthrough.ts";
import type { Board } from "../board.ts";
import { positionOf } from "../clicks.ts";
import { playBoard } from "../deal.ts";
import type { Position } from "../position.ts";
import type { MinesTypes } from "../state.ts";

/** What the player saw before the click that ended the game, or sees now if it goes on. */
export function lastPosition(game: Playthrough<MinesTypes>): Position {
  return positionOf(game.outcome === "unfinished" ? game.state : game.after(game.actions.length - 1).state);
}

/** A board with its start cell opened, if it has one. */
export function firstPosition(board: Board): Position {
  const game = playBoard(board);
  if (board.start) game.act(0, { type: "open", cell: board.start });
  return positionOf(game.state);
}
