import { emptyField, type Field, isEmptyRow, isFilled, slid } from "../geometry/field.ts";
import { cellsOf, lowestRow, moved, type Piece, type Shape } from "../geometry/piece.ts";
import { Routes, STEERING } from "../moves/routes.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Button, TetrisState } from "../state.ts";

/** At a gravity faster than this, in microseconds a row, the stack gets in the way of the usual keys. */
const FASTEST_JUDGED = 100_000;

const searches = new WeakMap<Shape, Routes[]>();

/** The fewest presses that give a piece its columns and outline, on an empty field under these rules. */
export function shortestKeys(rules: Ruleset, piece: Piece, flips: boolean): readonly Button[] | undefined {
  const field = emptyField(rules.width, rules.height);
  const both =
    searches.get(piece.shape) ??
    [STEERING, [...STEERING, "flip" as const]].map((keys) => new Routes(field, piece.shape, keys));
  searches.set(piece.shape, both);
  return both[Number(flips)].to(slid(field, moved(piece, 0, -lowestRow(piece)), 0, -1));
}

function isUnderOpenSky(field: Field, piece: Piece): boolean {
  return cellsOf(piece).every(([x, y]) => field.every((_, above) => above <= y || !isFilled(field, x, above)));
}

/**
 * The keys that would have done, if the piece about to lock took more. Tucks and spins are not judged, and nobody is
 * faulted for doing without the 180° turn.
 */
export function finesseFault({
  rules,
  field,
  piece,
  steering,
  spin,
  tally,
}: TetrisState): readonly Button[] | undefined {
  if (!piece || steering.presses < 1 || spin !== "none" || !rules.buttons.includes("hardDrop")) return undefined;
  if (rules.gravity(tally.level) < FASTEST_JUDGED || !isEmptyRow(field[Math.max(0, rules.visibleRows - 4)]))
    return undefined;
  const keys = isUnderOpenSky(field, piece) ? shortestKeys(rules, piece, steering.flipped) : undefined;
  return keys && keys.length < steering.presses ? keys : undefined;
}
