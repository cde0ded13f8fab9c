// Openers from pictures and queues, and a player who follows their guide.
import { tetris } from "../../src/tetris/game.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { DROPS, Routes, STEERING } from "../../src/tetris/moves/routes.ts";
import { bookOpener } from "../../src/tetris/openers/book.ts";
import { Builder } from "../../src/tetris/openers/builder.ts";
import { guidedMove } from "../../src/tetris/openers/mode.ts";
import { cellsAfter, clearedRows, keyOf } from "../../src/tetris/openers/opener.ts";
import { solutionsFor } from "../../src/tetris/openers/solutions.ts";
import { onSide } from "../../src/tetris/openers/variants.ts";
import { fumenOf } from "./fumen.js";
import { begun } from "./tetris.js";

export const TKI_PICTURE = [".......J..", "L..ZZ.SJJJ", "LTTTZZSSOO", "LLTIIIISOO"];
export const TKI_FUMEN = fumenOf({ rows: TKI_PICTURE });

/** A built-in opener on chosen pieces. */
export function dealOn(name, queue, { side, guide = "shape" } = {}) {
  const opener = onSide(bookOpener(name), side);
  return { ...opener, queue, guide, ...solutionsFor(new Builder(opener), queue) };
}

export const gameOf = (deal) => begun({ mode: "opener", deal });

/** The buttons that bring the piece in play to these cells, and drop it. */
export function keysTo({ field, piece }, cells, spin) {
  const isThere = (place) => keyOf(cellsOf(place.piece)) === keyOf(cells) && (!spin || place.spin === spin);
  const routeWith = (buttons) => new Routes(field, piece, buttons).all().find(isThere);
  return [...(routeWith([...STEERING, ...DROPS]) ?? routeWith([...STEERING, ...DROPS, "flip"])).keys, "hardDrop"];
}

/** The buttons for one of the deal's moves, with hold first if it is the other piece's. */
export function keysFor(state, [index]) {
  const { deal } = state.setup;
  const part = deal.parts[index];
  const cells = cellsAfter(part, clearedRows(deal, state.building?.placed ?? []));
  if (part.piece === state.piece.shape.name) return keysTo(state, cells, part.spin && "full");
  const held = tetris.step(state, 0, { type: "tap", button: "hold" }).state;
  return ["hold", ...keysTo(held, cells, part.spin && "full")];
}

export function guidedKeys(state) {
  const move = guidedMove(state.setup.deal, state);
  return move ? keysFor(state, move) : ["hold"];
}
