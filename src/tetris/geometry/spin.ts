import { type Field, fits, isFilled } from "./field.ts";
import type { Piece, Point, Turn } from "./piece.ts";

export type Spin = "none" | "mini" | "full";

/** Clockwise from the top left, so the two beside the nub are those at `facing` and `facing + 1`. */
const CORNERS: readonly Point[] = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

/** A quarter turn that needs this kick is a full spin whichever corners are filled. */
export const LAST_KICK = 4;

function byCorners(field: Field, piece: Piece, turn: Turn, kick: number): Spin {
  const filled = CORNERS.map((corner) => isFilled(field, piece.x + corner[0], piece.y + corner[1]));
  if (filled.filter(Boolean).length < 3) return "none";
  const front = filled[piece.facing] && filled[(piece.facing + 1) % 4];
  return front || (turn !== 2 && kick === LAST_KICK) ? "full" : "mini";
}

function canMove(field: Field, piece: Piece): boolean {
  return fits(field, piece, -1, 0) || fits(field, piece, 1, 0) || fits(field, piece, 0, 1) || fits(field, piece, 0, -1);
}

/** For a piece that has just turned into this place: by the three-corner rule, or else by whether it is wedged in. */
export function spinOf(field: Field, piece: Piece, turn: Turn, kick: number): Spin {
  const { spins, wedged } = piece.shape;
  const spin = spins ? byCorners(field, piece, turn, kick) : "none";
  return spin === "none" && wedged && !canMove(field, piece) ? wedged : spin;
}
