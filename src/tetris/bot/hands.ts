import { slid } from "../geometry/field.ts";
import type { Piece } from "../geometry/piece.ts";
import { cellsKey } from "../geometry/piece.ts";
import { DROPS, Routes, STEERING } from "../moves/routes.ts";
import type { Button, TetrisState } from "../state.ts";
import type { Choice } from "./situation.ts";

const BUTTONS: readonly Button[] = [...STEERING, "flip", ...DROPS];

/** What decides the keys to a place. */
export type Hand = Pick<TetrisState, "rules" | "field" | "piece" | "spin" | "holdUsed">;

export function targetOf({ rules }: Hand, { piece, facing, x, y }: Choice): Piece {
  return { shape: rules.shapes.find(({ name }) => name === piece) ?? rules.shapes[0], facing, x, y };
}

/** The keys that take the piece from where it is now to the choice, or `undefined` if it can no longer get there. */
export function keysTo(state: Hand, choice: Choice): Button[] | undefined {
  const { field, piece, spin } = state;
  if (!piece) return undefined;
  const target = targetOf(state, choice);
  const isInHand = piece.shape === target.shape;
  const rest = slid(field, piece, 0, -1);
  if (isInHand && cellsKey(rest) === cellsKey(target) && (rest === piece ? spin : "none") === choice.spin)
    return ["hardDrop"];
  if (!isInHand && state.holdUsed) return undefined;
  const keys = new Routes(field, isInHand ? piece : target.shape, BUTTONS).to(target, choice.spin);
  if (!keys) return undefined;
  return isInHand ? [...keys, "hardDrop"] : ["hold", ...keys, "hardDrop"];
}
