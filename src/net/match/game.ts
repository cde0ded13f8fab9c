// A whole match on one clock, which is how it is stored and watched.
import { InputError } from "../../core/errors.ts";
import type { Game, Step } from "../../core/game.ts";
import { mines } from "../../mines/game.ts";
import type { MinesAction } from "../../mines/state.ts";
import { tetris } from "../../tetris/game.ts";
import type { TetrisAction } from "../../tetris/state.ts";
import type { Deal } from "./contests.ts";
import { isDecided, placesIn } from "./ranking.ts";
import { recordedGame } from "./recorded.ts";
import type { MatchSetup } from "./setup.ts";
import {
  boardOf,
  isPlaying,
  isRoundOn,
  type MatchEvent,
  type MatchState,
  nextRound,
  playingIn,
  playSeat,
  startMatch,
  withSeat,
} from "./state.ts";

/** What the referee does: begins a round, puts a player out, ends the round, and closes the match. */
export type Call =
  | { readonly type: "round"; readonly deal?: Deal }
  | { readonly type: "leave"; readonly seat: number }
  | { readonly type: "end" | "close" };

/** A move is kept as its text, which the game of the match reads. */
export type MatchAction = Call | { readonly type: "move"; readonly seat: number; readonly move: string };

export interface MatchTypes {
  setup: MatchSetup;
  state: MatchState;
  action: MatchAction;
  event: MatchEvent;
  view: MatchState;
}

const LETTERS = "abcdefgh";

/** The action that a move's text stands for, if a player may take it. */
export function actionIn({ contest }: MatchState, move: string): TetrisAction | MinesAction {
  const action = contest.game.parseAction(move);
  if (action === undefined || !contest.allows(action)) throw new InputError("this is no move of that game");
  return action as TetrisAction | MinesAction;
}

/** Brings every game that is still on to the same time. */
function advance(before: MatchState, until: number): Step<MatchState, MatchEvent> {
  const { game } = before.contest;
  const time = Math.max(until, before.time);
  const events: MatchEvent[] = [];
  let { moves } = before;
  const boards = before.boards.map((board, seat) => {
    // A shared board goes on though its first seat has left.
    if (before.contest.isShared ? !isRoundOn(before) : !isPlaying(before, seat)) return board;
    const step = game.step(board, time - before.roundStart);
    for (const event of step.events) events.push({ seat, event });
    moves += game.progress(step.state) - game.progress(board);
    return step.state;
  });
  return { state: { ...before, time, boards, moves }, events };
}

function endRound(before: MatchState): MatchState {
  if (!isRoundOn(before)) throw new InputError("a round ends that has not begun");
  const { state } = advance(before, before.time);
  const places = placesIn(state);
  const { contest, seats } = state;
  const isCleared = contest.game.outcome(state.boards[0]) === "won";
  const hasWon = (seat: number) =>
    recordedGame(state.setup.tetrio, state.round, seat)?.hasWon ?? (contest.isShared ? isCleared : seat === places[0]);
  return {
    ...state,
    places,
    seats: seats.map((own, seat) => (hasWon(seat) && !own.hasLeft ? { ...own, wins: own.wins + 1 } : own)),
  };
}

function checkSeat({ seats }: MatchState, seat: number): number {
  if (seat >= seats.length) throw new InputError(`there is no seat ${LETTERS[seat]}`);
  return seat;
}

export function applyCall(state: MatchState, call: Call): MatchState {
  if (call.type === "round" && isDecided(state)) throw new InputError("a round begins when the match is decided");
  if (call.type === "close" && isRoundOn(state)) throw new InputError("the match is closed in mid-round");
  if (call.type === "round") return nextRound(state, call.deal);
  if (call.type === "leave") return withSeat(state, checkSeat(state, call.seat), { hasLeft: true });
  return call.type === "end" ? endRound(state) : { ...state, isClosed: true };
}

function step(before: MatchState, time: number, action?: MatchAction): Step<MatchState, MatchEvent> {
  if (before.isClosed) return { state: before, events: [] };
  const { state, events } = advance(before, time);
  if (action?.type !== "move") return { state: action ? applyCall(state, action) : state, events };
  const seat = checkSeat(state, action.seat);
  const moved = playSeat(state, seat, state.time - state.roundStart, actionIn(state, action.move));
  return { state: moved.state, events: [...events, ...moved.events] };
}

function formatAction(action: MatchAction): string {
  if (action.type === "move") return `${LETTERS[action.seat]} ${action.move}`;
  if (action.type === "leave") return `${LETTERS[action.seat]} leave`;
  if (action.type !== "round" || !action.deal) return action.type;
  const { start, layout } = action.deal;
  return `round ${start.join(" ")} ${mines.formatAction({ type: "lay", layout })}`;
}

function parseAction(text: string): MatchAction | undefined {
  if (text === "round" || text === "end" || text === "close") return { type: text };
  const [, letter, move] = /^([a-h]) (.{1,24})$/.exec(text) ?? [];
  if (move === "leave") return { type: move, seat: LETTERS.indexOf(letter) };
  if (move && (tetris.parseAction(move) ?? mines.parseAction(move)))
    return { type: "move", seat: LETTERS.indexOf(letter), move };
  const [, row, column, rest = ""] = /^round (\d\d?) (\d\d?) (.+)$/.exec(text) ?? [];
  const laid = mines.parseAction(rest);
  if (laid?.type !== "lay") return undefined;
  return { type: "round", deal: { start: [Number(row), Number(column)], layout: laid.layout } };
}

export const match: Game<MatchTypes> = {
  name: "match",
  rules: 1,
  start: startMatch,
  step,
  view: (state) => state,
  // It has no one player to win or lose it.
  outcome: ({ isClosed }) => (isClosed ? "won" : "unfinished"),
  due(state) {
    return state.roundStart + Math.min(...playingIn(state).map((seat) => state.contest.game.due(boardOf(state, seat))));
  },
  progress: ({ moves }) => moves,
  formatAction,
  parseAction,
};
