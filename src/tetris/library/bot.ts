import { InputError } from "../../core/errors.ts";
import { think } from "../bot/bot.ts";
import { type Hand, keysTo } from "../bot/hands.ts";
import { inForceOf } from "../bot/in-force.ts";
import { BOT_LEVELS } from "../bot/levels.ts";
import { type Choice, canPlay, isNes, pieceOf, type Situation, situationOf } from "../bot/situation.ts";
import { cellsOf } from "../geometry/piece.ts";
import { league } from "../rulesets/league.ts";
import { modern } from "../rulesets/modern.ts";
import type { TetrisState, TetrisView } from "../state.ts";
import { isStandard, type Move } from "./moves.ts";

/** A side of a versus game also shows the garbage on its way. */
type View = TetrisView & { readonly incoming?: number };

/** A view does not name its rules, but a piece that can spin by being wedged is of the league's. */
const rulesSeen = ({ piece }: View) => (piece?.shape.wedged ? league : modern);

/** A view does not tell what is left in the bag. */
function situationSeen(view: View): Situation {
  const { field, piece, next, held, canHold, streak, chain, incoming = 0 } = view;
  const whyNot = held ? "used" : "never";
  return {
    field,
    queue: (piece?.shape.name ?? "") + next.map(({ name }) => name).join(""),
    held: held?.name,
    hold: canHold ? "free" : whyNot,
    streak,
    backToBack: chain,
    bag: undefined,
    pending: incoming,
    rules: inForceOf(rulesSeen(view)),
  };
}

/** A view may be a copy that was sent to a worker, so its shape is looked up again. */
function handSeen(view: View): Hand {
  const { field, piece, canHold } = view;
  const rules = rulesSeen(view);
  const shape = rules.shapes.find(({ name }) => name === piece?.shape.name);
  return { rules, field, piece: piece && shape && { ...piece, shape }, spin: "none", holdUsed: !canHold };
}

/** The bot's move, with the keys from where the piece is now; `undefined` if no piece is in play or it has no move. */
export function botMove(game: TetrisState | TetrisView, { level = BOT_LEVELS.length } = {}): Move | undefined {
  if (!Number.isInteger(level) || level < 1 || level > BOT_LEVELS.length)
    throw new InputError(`"level" must be a whole number from 1 to ${BOT_LEVELS.length}, not ${level}`);
  const isState = "rules" in game;
  if (isState ? !canPlay(game) : !isStandard(game.field) || game.target)
    throw new InputError({ code: "cannotJudge", ...(isState && isNes(game) && { isNes: true }) });
  if (!game.piece || game.outcome !== "unfinished") return undefined;
  const situation = isState ? situationOf(game) : situationSeen(game);
  const hand = isState ? game : handSeen(game);
  const moveAmong = (allows?: (choice: Choice) => boolean): Move | undefined => {
    const { choice } = think(situation, BOT_LEVELS[level - 1], allows);
    const keys = choice && keysTo(hand, choice);
    return keys && { piece: choice.piece, cells: cellsOf(pieceOf(choice)), spin: choice.spin, keys };
  };
  // The bot plans for a piece at the top. One that has already fallen may be past its first choice.
  return moveAmong() ?? moveAmong((choice) => keysTo(hand, choice) !== undefined);
}
