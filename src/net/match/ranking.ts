// When a round and a match are decided, and who has won them.
import { ROOM_LIMITS } from "../limits.ts";
import { boardOf, type MatchState, playingIn, seatsOf, timeOf } from "./state.ts";

/** Once somebody has finished a race, the rest have this long. */
const LAST_CALL_MS = 60_000;
/** With no move from anybody for this long, those who are still in have left the keys. */
const STILL_MS = 180_000;

/** The best first. Seats that nothing tells apart keep their order. */
function ranked(state: MatchState, meritOf: (seat: number) => readonly number[]): number[] {
  const merits = seatsOf(state).map(meritOf);
  const lead = (a: number, b: number) => merits[b].map((value, at) => value - merits[a][at]).find(Boolean) ?? 0;
  return seatsOf(state).sort(lead);
}

/** The seats as they stand in this round. On a shared board, whoever hit the mine is last. */
export function placesIn(state: MatchState): number[] {
  const { contest, seats, finisher } = state;
  return ranked(state, (seat) => {
    const board = boardOf(state, seat);
    const isBlamed = seat === finisher && contest.game.outcome(board) === "lost";
    const merit = contest.isShared ? [Number(!isBlamed), seats[seat].credit] : contest.merit(board, state.round, seat);
    return [Number(!seats[seat].hasLeft), ...merit];
  });
}

/** The round's time at which it ends for those who are still playing. */
export function deadlineOf(state: MatchState): number {
  const { contest, boards } = state;
  const finishes = boards.filter((board) => contest.game.outcome(board) === "won").map(contest.timeOf);
  return Math.min(ROOM_LIMITS.roundMs, state.actedAt + STILL_MS, ...finishes.map((time) => time + LAST_CALL_MS));
}

/**
 * The seats whose clocks have to come further before the round can end, which it does when there are none. The last one
 * in has won only on reaching the time at which the others went out, since a late message may yet show otherwise.
 */
export function awaitedIn(state: MatchState): number[] {
  const { contest, setup, seats } = state;
  const playing = playingIn(state);
  const isLastIn = contest.isKnockout && (playing.length === 1 || playing.every((seat) => setup.players[seat].isBot));
  const out = seatsOf(state).filter((seat) => !playing.includes(seat) && !seats[seat].hasLeft);
  const end = isLastIn ? Math.max(0, ...out.map((seat) => timeOf(state, seat))) : deadlineOf(state);
  return playing.filter((seat) => timeOf(state, seat) < end);
}

export function hasPeople({ setup, seats }: MatchState): boolean {
  return setup.players.some(({ isBot }, seat) => !isBot && !seats[seat].hasLeft);
}

/** Between rounds: whether there is no other to play. */
export function isDecided(state: MatchState): boolean {
  const { contest, setup, seats, round } = state;
  if (setup.tetrio) return round >= setup.tetrio.games.length;
  if (!hasPeople(state) || (round > 0 && contest.isShared)) return true;
  return seats.some(({ wins }) => wins >= setup.terms.rounds) || seats.filter(({ hasLeft }) => !hasLeft).length < 2;
}

/** The seats as they stand in the match. */
export function standingsIn(state: MatchState): number[] {
  const { seats, places = placesIn(state) } = state;
  return ranked(state, (seat) => [Number(!seats[seat].hasLeft), seats[seat].wins, -places.indexOf(seat)]);
}

/** The same by name, as it is printed. */
export function rankingOf(state: MatchState): { name: string; left: boolean }[] {
  const { setup, seats } = state;
  return standingsIn(state).map((seat) => ({ name: setup.players[seat].name, left: seats[seat].hasLeft }));
}
