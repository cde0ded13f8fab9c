// A match is a game for each seat, round after round. The games never touch, so each can run on a clock of its own.
import { InputError } from "../../core/errors.ts";
import type { Step } from "../../core/game.ts";
import { type Contest, contestOf, type Deal } from "./contests.ts";
import type { MatchSetup } from "./setup.ts";

export interface Seat {
  readonly wins: number;
  /** Its player gave up, or never came back. */
  readonly hasLeft: boolean;
  /** On a shared board: the cells that it has opened, and its latest click. */
  readonly credit: number;
  readonly latest?: unknown;
}

export interface MatchState {
  readonly setup: MatchSetup;
  readonly contest: Contest;
  /** The time of the game that is furthest on. A game's own time counts from `roundStart`. */
  readonly time: number;
  /** From 1; 0 before the first. */
  readonly round: number;
  readonly roundStart: number;
  /** The state of each seat's game, or of the one that they share. */
  readonly boards: readonly unknown[];
  readonly seats: readonly Seat[];
  /** The seats, the best first, once the round has ended. */
  readonly places: readonly number[] | undefined;
  /** The seat whose click ended a shared board. */
  readonly finisher: number | undefined;
  /** The round's time of its latest action. */
  readonly actedAt: number;
  /** In all games and rounds. */
  readonly moves: number;
  readonly isClosed: boolean;
}

/** Something that happened in a seat's game. */
export interface MatchEvent {
  readonly seat: number;
  readonly event: unknown;
}

export function boardIndex({ contest }: MatchState, seat: number): number {
  return contest.isShared ? 0 : seat;
}

export function boardOf<State = unknown>(state: MatchState, seat: number): State {
  return state.boards[boardIndex(state, seat)] as State;
}

export function timeOf(state: MatchState, seat: number): number {
  return state.contest.timeOf(boardOf(state, seat));
}

export function isRoundOn({ round, places, isClosed }: MatchState): boolean {
  return round > 0 && !places && !isClosed;
}

export function isPlaying(state: MatchState, seat: number): boolean {
  const { contest, seats } = state;
  return isRoundOn(state) && !seats[seat].hasLeft && contest.game.outcome(boardOf(state, seat)) === "unfinished";
}

export function seatsOf({ seats }: MatchState): number[] {
  return [...seats.keys()];
}

export function playingIn(state: MatchState): number[] {
  return seatsOf(state).filter((seat) => isPlaying(state, seat));
}

/** Its player has left, or has lost this round's game. */
export function isOut(state: MatchState, seat: number): boolean {
  return state.seats[seat].hasLeft || state.contest.game.outcome(boardOf(state, seat)) === "lost";
}

function boardsFor(setup: MatchSetup, contest: Contest, round: number, deal?: Deal): unknown[] {
  const { game } = contest;
  return setup.players.slice(0, contest.isShared ? 1 : undefined).map((_, seat) => {
    const blank = game.start(contest.setupOf(round, seat, deal));
    return contest.opening(deal).reduce((board, action) => game.step(board, 0, action).state, blank);
  });
}

export function startMatch(setup: MatchSetup): MatchState {
  const contest = contestOf(setup);
  return {
    setup,
    contest,
    time: 0,
    round: 0,
    roundStart: 0,
    boards: boardsFor(setup, contest, 1),
    seats: setup.players.map(() => ({ wins: 0, hasLeft: false, credit: 0 })),
    places: undefined,
    finisher: undefined,
    actedAt: 0,
    moves: 0,
    isClosed: false,
  };
}

export function nextRound(state: MatchState, deal: Deal | undefined): MatchState {
  const { setup, contest, time } = state;
  if (isRoundOn(state)) throw new InputError("a round begins before the last has ended");
  if ((setup.terms.game === "mines") !== (deal !== undefined))
    throw new InputError("a round of Minesweeper has a board, and one of Tetris has none");
  const round = state.round + 1;
  return {
    ...state,
    round,
    roundStart: time,
    actedAt: 0,
    boards: boardsFor(setup, contest, round, deal),
    places: undefined,
  };
}

export function withSeat(state: MatchState, seat: number, change: Partial<Seat>): MatchState {
  return { ...state, seats: state.seats.with(seat, { ...state.seats[seat], ...change }) };
}

/** Takes one seat's game to a time on its own clock, and then plays its action if it is still on. */
export function playSeat(
  before: MatchState,
  seat: number,
  time: number,
  action?: unknown,
): Step<MatchState, MatchEvent> {
  if (!isPlaying(before, seat)) return { state: before, events: [] };
  const { contest, boards, roundStart } = before;
  const { game } = contest;
  const old = boardOf(before, seat);
  const { state: board, events } = game.step(old, time, action);
  let state: MatchState = {
    ...before,
    time: Math.max(before.time, roundStart + contest.timeOf(board)),
    boards: boards.with(boardIndex(before, seat), board),
    actedAt: action ? Math.max(before.actedAt, contest.timeOf(board)) : before.actedAt,
    moves: before.moves + game.progress(board) - game.progress(old),
  };
  if (contest.isShared && action) {
    const credit = state.seats[seat].credit + contest.headway(board)[0] - contest.headway(old)[0];
    const finisher = game.outcome(board) === "unfinished" ? undefined : seat;
    state = { ...withSeat(state, seat, { credit, latest: action }), finisher };
  }
  return { state, events: events.map((event) => ({ seat, event })) };
}
