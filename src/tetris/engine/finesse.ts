import { emptyField, type Field, isEmptyRow, isFilled } from "../geometry/field.ts";
import { cellsOf, lowestRow, moved, type Piece, type Shape } from "../geometry/piece.ts";
import { Routes, STEERING } from "../moves/routes.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Button, TetrisState } from "../state.ts";

/** At a gravity faster than this, in microseconds a row, the stack gets in the way of the usual keys. */
const FASTEST_JUDGED = 100_000;

/** For each shape, the routes on the empty field, without and with the 180° turn. */
const searches = new WeakMap<Shape, { plain: Routes; flipping: Routes }>();

/** The fewest presses that give a piece its columns and outline, on an empty field under these rules. */
export function shortestKeys(rules: Ruleset, piece: Piece, flips: boolean): readonly Button[] | undefined {
  let search = searches.get(piece.shape);
  if (!search) {
    const field = emptyField(rules.width, rules.height);
    const routes = (keys: readonly Button[]) => new Routes(field, piece.shape, keys);
    search = { plain: routes(STEERING), flipping: routes([...STEERING, "flip"]) };
    searches.set(piece.shape, search);
  }
  return (flips ? search.flipping : search.plain).to(moved(piece, 0, -lowestRow(piece)));
}

function isUnderOpenSky(field: Field, piece: Piece): boolean {
  for (const [x, y] of cellsOf(piece))
    for (let above = y + 1; above < field.length; above++) if (isFilled(field, x, above)) return false;
  return true;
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
  lockedAtMs,
}: TetrisState): readonly Button[] | undefined {
  if (!piece || steering.presses < 1 || spin !== "none" || !rules.buttons.includes("hardDrop")) return undefined;
  if (rules.gravity(tally.level, lockedAtMs) < FASTEST_JUDGED || !isEmptyRow(field[Math.max(0, rules.visibleRows - 4)]))
    return undefined;
  const keys = shortestKeys(rules, piece, steering.flipped);
  return keys && keys.length < steering.presses && isUnderOpenSky(field, piece) ? keys : undefined;
}
