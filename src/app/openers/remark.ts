// What there is to say about the piece in play.
import { cellsOf } from "../../tetris/geometry/piece.ts";
import { DROPS, Routes, STEERING } from "../../tetris/moves/routes.ts";
import { buildingOf, guidedMove, guideOf } from "../../tetris/openers/mode.ts";
import { type Building, cellsAfter, clearedRows, type Deal, keyOf, type Part } from "../../tetris/openers/opener.ts";
import type { Button, TetrisState } from "../../tetris/state.ts";

/**
 * Why a piece came back. `shape`: it is no part of the opener. `order`: it is, but the rest could not follow. `clear`: it
 * leaves no perfect clear. `spin`: it was not spun in. `hold`: the piece that hold brought has nowhere to go. `unseen`:
 * pieces beyond the previews rule it out, so it is no miss.
 */
export type Reason = "shape" | "order" | "clear" | "spin" | "hold" | "unseen";

export interface Remark {
  readonly refusal?: { readonly reason: Reason; readonly piece: string };
  /** What the guide would do, where its outline does not say it all: hold the piece, or spin or tuck it with these keys. */
  readonly next?:
    | { readonly type: "hold"; readonly piece: string }
    | { readonly type: "spin" | "tuck"; readonly keys: readonly Button[] };
}

function reasonFor(deal: Deal, { placed }: Building, { type, piece }: NonNullable<Building["refusal"]>): Reason {
  if (type !== "place") return type;
  const isBuilt = deal.variants.some((variant) => variant.every((part) => placed.includes(part)));
  if (isBuilt) return "clear";
  const cleared = clearedRows(deal, placed);
  const isThere = (part: Part) =>
    part.piece === piece.shape.name && keyOf(cellsAfter(part, cleared)) === keyOf(cellsOf(piece));
  const open = deal.variants.filter((variant) => placed.every((part) => variant.includes(part)));
  return open.flat().some((part) => isThere(deal.parts[part])) ? "order" : "shape";
}

function nextOf(deal: Deal, state: TetrisState): Remark["next"] {
  if (!state.piece || guideOf(deal, state) === "none") return undefined;
  const { shape } = state.piece;
  const move = guidedMove(deal, state);
  if (!move) return { type: "hold", piece: shape.name };
  const part = deal.parts[move[0]];
  const key = keyOf(cellsAfter(part, clearedRows(deal, buildingOf(state).placed)));
  const keysWith = (buttons: readonly Button[]) =>
    new Routes(state.field, shape, buttons)
      .all()
      .find(({ piece, spin }) => keyOf(cellsOf(piece)) === key && (!part.spin || spin === "full"))?.keys;
  if (keysWith(STEERING)) return undefined;
  const keys = keysWith([...STEERING, ...DROPS]) ?? keysWith([...STEERING, "flip", ...DROPS]);
  return keys && { type: part.spin ? "spin" : "tuck", keys };
}

export function remarkOn(deal: Deal, state: TetrisState): Remark {
  const building = buildingOf(state);
  const { refusal } = building;
  return {
    refusal: refusal && { reason: reasonFor(deal, building, refusal), piece: refusal.piece.shape.name },
    next: nextOf(deal, state),
  };
}
