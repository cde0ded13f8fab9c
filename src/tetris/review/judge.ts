import type { Game, Step } from "../../core/game.ts";
import type { Replay } from "../../core/record/replay.ts";
import { rulesOf } from "../../core/versions.ts";
import { type Advice, reasonFor } from "../bot/coach.ts";
import { Search } from "../bot/search.ts";
import { type Choice, pieceOf, type Situation, situationOf } from "../bot/situation.ts";
import { ATTACK, DIGGING } from "../bot/weights.ts";
import { tetris } from "../game.ts";
import { cellsKey } from "../geometry/piece.ts";
import type { PieceLocked, TetrisEvent, TetrisState, TetrisTypes } from "../state.ts";

export interface Verdict extends Advice {
  /** Which piece of the game, from 0. */
  readonly number: number;
  readonly played: Choice;
  /** How much worse the bot rates it than its own choice, in about lines of attack. 0 if it has none better. */
  readonly cost: number;
}

const REVIEW_WIDTH = 16;
const MOST_COST = 99;

function isSame(a: Choice, b: Choice): boolean {
  return a.piece === b.piece && a.spin === b.spin && cellsKey(pieceOf(a)) === cellsKey(pieceOf(b));
}

function choiceOf({ piece: { shape, facing, x, y }, clear }: PieceLocked): Choice {
  return { piece: shape.name, facing, x, y, spin: clear.spin };
}

/** Both moves are rated by a search of the same size that has to start with them, so that the two can be compared. */
function judge(situation: Situation, played: Choice, number: number, digs: boolean): Verdict | undefined {
  const beam = { weights: digs ? DIGGING : ATTACK, width: REVIEW_WIDTH };
  const rate = (first: Choice) => new Search(situation, { ...beam, allows: (choice) => isSame(choice, first) }).work();
  const [choice] = new Search(situation, beam).work().line;
  if (!choice) return undefined;
  const best = rate(choice);
  const actual = isSame(played, choice) ? best : rate(played);
  // A placement that needs the 180° turn is beyond the bot, and is not judged.
  const cost = actual.line.length > 0 ? Math.max(0, Math.min(MOST_COST, best.score - actual.score)) : 0;
  return { number, played, choice, cost: Math.round(10 * cost) / 10, reason: reasonFor(situation, best.line, digs) };
}

/** Time is taken in the game's own steps, so that no two pieces lock in one. */
function* shortSteps(
  game: Game<TetrisTypes>,
  start: TetrisState,
  { actions, timeMs }: Replay<TetrisTypes>,
): Generator<Step<TetrisState, TetrisEvent>> {
  let state = start;
  for (const { time, action } of [...actions, { time: timeMs, action: undefined }]) {
    while (game.due(state) <= time) {
      const waited = game.step(state, game.due(state));
      state = waited.state;
      yield waited;
    }
    const acted = game.step(state, time, action);
    state = acted.state;
    yield acted;
  }
}

/** A verdict on each piece, in order of play. Each is worked out only when it is asked for, so a review can fill in. */
export function* judgePlacements(replay: Replay<TetrisTypes>): Generator<Verdict> {
  const game = rulesOf(tetris, replay);
  const start = game.start(replay.setup);
  const digs = start.goal.dug !== undefined;
  let seen = start.piece && situationOf(start);
  let number = 0;
  for (const { state, events } of shortSteps(game, start, replay)) {
    const lock = events.find((event) => event.type === "locked");
    const verdict = lock && seen && judge(seen, choiceOf(lock), number, digs);
    if (verdict) yield verdict;
    if (lock || !seen) seen = state.piece && situationOf(state);
    number = state.tally.pieces;
  }
}
