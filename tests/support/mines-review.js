// Small games to review. Each board is opened at 0 0 first.
import { mines } from "../../src/mines/game.ts";
import { played } from "./mines.js";

/** Leaves the last column hidden, with its mine provably in the middle. */
export const COLUMN = ".../..*/...";
/** Leaves a 50/50. */
export const COIN = "..*/...";
/** Shows a 1 that takes the only mine, so the four cells on the right are safe. */
export const TOTAL = ".*../....";
/** Shows a 1 whose three neighbours are alike. */
export const CORNER = ".*/..";
/** Shows a 1. Its neighbours have a risk of 1/3, and every other cell 2/21. */
export const SPARSE = ".*.../...../...../...../...**";

/** Each move is such as "open 0 2", and may come after a wait in milliseconds. */
export function gameOn(board, ...moves) {
  const game = played(board, ["open 0 0"]);
  for (const move of moves) {
    if (typeof move === "number") game.advance(game.time + move);
    else game.act(game.time, mines.parseAction(move));
  }
  return game;
}
