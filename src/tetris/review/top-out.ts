// The move that lost a game. The search fears a row or two more than the rules do, so it cannot tell which that was.
import type { Aim } from "../advice/aim.ts";
import { type Line, searched } from "../advice/line.ts";
import { afterMove, type Choice, pieceOf } from "../bot/situation.ts";
import { fits, GARBAGE, placed, spawned } from "../geometry/field.ts";
import { lowestRow } from "../geometry/piece.ts";
import type { Turn } from "./turns.ts";

/** Whether the next piece has room, even if all the garbage rises that can. */
function survives({ situation, state: { rules } }: Turn, choice: Choice): boolean {
  const piece = pieceOf(choice);
  const { field, cleared } = placed(situation.field, piece);
  const rising = cleared.length > 0 ? 0 : Math.min(rules.attack.mostRising, situation.pending);
  const raised = [...Array<string>(rising).fill(GARBAGE.repeat(rules.width)), ...field].slice(0, field.length);
  const next = rules.shapes.find(({ name }) => name === afterMove(situation, choice).queue[0]);
  if (rules.clutch && cleared.length > 0) return true;
  return (rules.noLockOut || lowestRow(piece) < rules.visibleRows) && (!next || fits(raised, spawned(raised, next)));
}

/** If a turn's move ended the game, the best line that would not have. */
export function escapeFrom(turn: Turn, aim: Aim, width: number): Line | undefined {
  if (!turn.isLast || survives(turn, turn.played)) return undefined;
  const line = searched(turn.situation, aim, { width, allows: (choice) => survives(turn, choice) });
  return line.steps.length > 0 ? line : undefined;
}
