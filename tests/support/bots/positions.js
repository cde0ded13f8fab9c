// Fields drawn as text, top row first, and ways to play on them through the engine.
import { think } from "../../../src/tetris/bot/bot.ts";
import { keysTo } from "../../../src/tetris/bot/hands.ts";
import { situationOf } from "../../../src/tetris/bot/situation.ts";
import { cellsOf } from "../../../src/tetris/geometry/piece.ts";
import { scene } from "../tetris.js";

export const SPIN_DOUBLE = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
export const SPIN_TRIPLE = ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"];

/** Rows that lack only their last cell, under a block that keeps their clear from being a perfect one. */
export const well = (depth) => ["X.........", ...Array(depth).fill("XXXXXXXXX.")];

/** Rows of garbage whose holes never line up. */
export const cheese = (height) =>
  Array.from({ length: height }, (_, y) =>
    "X"
      .repeat((3 * y) % 10)
      .concat(".")
      .padEnd(10, "X"),
  );

export const MODEST = { width: 20, depth: 5, attacks: true };
export const HASTY = { width: 2, depth: 2, attacks: true };

export const cellsIn = (piece) => cellsOf(piece).map(String).sort();

/** A game without gravity on these rows. The other options are those of `scene`. */
export const position = (rows, options) => scene({ mode: "custom", gravity: 0, rows, ...options });

/** Presses the keys for a choice, and returns the lock. */
export function place(game, choice) {
  return game.play(keysTo(game.state, choice).join(" ")).locks.at(-1);
}

/** Lets the bot place some pieces, or as many as it lives for. */
export function autoplay(game, pieces, level = MODEST) {
  for (let count = 0; count < pieces && game.state.outcome === "unfinished"; count++)
    place(game, think(situationOf(game.state), level).choice);
  return game;
}

/** The empty cells that have a block somewhere above them. */
export function holesIn(field) {
  const columns = [...field[0]].map((_, x) => field.map((row) => row[x]).join(""));
  return columns.flatMap((column) => column.replace(/\.*$/, "").match(/\./g) ?? []).length;
}
