// What a player really did after a move.
import type { Aim } from "../advice/aim.ts";
import { type Advice, featOf } from "../advice/coach.ts";
import { holesIn, stackOf } from "../advice/stack.ts";
import { type Choice, pieceOf } from "../bot/situation.ts";
import { totalOf } from "../engine/attack.ts";
import { fits, placed, rowsOf } from "../geometry/field.ts";
import { outlinesOf } from "../geometry/outline.ts";
import type { Point } from "../geometry/piece.ts";
import type { Turn } from "./turns.ts";

/** The most pieces that a perfect clear is built with: four rows. */
const PERFECT_PIECES = 10;
/** Lines a piece. A set-up that yields less than this was no better than any stacking. */
const GOOD_ATTACK = 0.6;

/**
 * The first turn's move and those after it, as they would lie had no garbage risen since. It ends where that makes a
 * difference to them.
 */
export function sequelOf(turns: readonly Turn[]): Choice[] {
  let { field } = turns[0].situation;
  const sequel: Choice[] = [];
  for (const { played, lock, state } of turns) {
    const choice = { ...played, y: played.y - (rowsOf(lock.field).length - rowsOf(field).length) };
    if (state.setup !== turns[0].state.setup || (sequel.length > 0 && !fits(field, pieceOf(choice)))) break;
    const after = placed(field, pieceOf(choice));
    if (after.cleared.length !== lock.rows.length) break;
    field = after.field;
    sequel.push(choice);
  }
  return sequel;
}

/**
 * What the first turn's move proved to be for, if that lay beyond a search's sight: a perfect clear, or a T-spin under
 * its roof.
 */
export function featAfter(turns: readonly Turn[], aim: Aim): Advice | undefined {
  const { field } = turns[0].situation;
  const sequel = sequelOf(turns);
  const [own, ...later] = outlinesOf(field, sequel.map(pieceOf));
  const isCovered = ([x, y]: Point) => own.cells.some(([column, row]) => column === x && row > y);
  const clears = turns.slice(0, sequel.length).map(({ lock }) => lock.clear);
  const perfect = clears.slice(0, PERFECT_PIECES).findIndex((clear) => clear.perfect);
  if (perfect >= 0 && aim.type !== "dig")
    return { plan: sequel.slice(0, perfect + 1), reason: { type: "perfectClear", wait: perfect } };
  const wait = clears.findIndex(
    ({ spin, lines }, at) => at > 0 && spin === "full" && lines >= 2 && later[at - 1].cells.some(isCovered),
  );
  if (wait < 0 || aim.type === "dig") return undefined;
  // A roof that also left holes for good is not excused by the spin. The slot for another is no such hole.
  const after = stackOf(placed(turns[wait].lock.field, turns[wait].lock.piece).field);
  const isClean = after.slot >= 2 || after.holes <= holesIn(field);
  const attack = totalOf(turns.slice(0, wait + 1).flatMap(({ lock }) => lock.attacks)) + 2 * after.slot;
  const feat = featOf({ ...sequel[wait], lines: clears[wait].lines });
  return isClean && attack >= GOOD_ATTACK * (wait + 1)
    ? { plan: sequel.slice(0, wait + 1), reason: { type: "setsUp", ...feat, wait } }
    : undefined;
}
