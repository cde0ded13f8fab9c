// What has to happen next in a room, from its log and the time alone. So any server can take over from any other.
import { DEFAULT_HANDLING } from "../../tetris/state.ts";
import { ROOM_LIMITS } from "../limits.ts";
import type { Call } from "../match/game.ts";
import { awaitedIn, hasPeople, isDecided } from "../match/ranking.ts";
import type { Player } from "../match/setup.ts";
import { isPlaying, isRoundOn, seatsOf, timeOf } from "../match/state.ts";
import type { Member, Snapshot } from "../room/entries.ts";
import { INTERVAL_MS, type LiveMatch } from "../room/live-match.ts";
import { freeName, type Room } from "../room/room.ts";

/** How far a client's clock may be ahead of the server's. */
export const MOST_AHEAD_MS = 2000;
/** How far it may be behind, or leave garbage waiting: with its link up for that long, and in any case. */
const MOST_BEHIND_MS = { linked: 10_000, ever: 60_000 };

/** The server's clock. Nobody is blamed for the time before it was `awakeSince`, when it could not have heard them. */
export interface Watch {
  readonly now: number;
  readonly awakeSince: number;
}

function isLate(match: LiveMatch, seat: number, { presence, since }: Member, { now, awakeSince }: Watch): boolean {
  const { state, garbage } = match;
  const told = timeOf(state, seat);
  const settled = garbage.owed[seat] > 0 ? Math.min(told, garbage.owedSince[seat]) : told;
  const behind = Math.min(match.timeAt(now) - settled, now - awakeSince);
  const linkedMs = presence === "here" ? now - since : 0;
  return Math.min(behind, linkedMs) > MOST_BEHIND_MS.linked || behind > MOST_BEHIND_MS.ever;
}

/** Somebody who goes when their game is done has missed nothing, unless another round follows. */
function isOut(room: Room, match: LiveMatch, seat: number, watch: Watch): boolean {
  const { state } = match;
  const member = room.member(match.seated[seat]);
  if (state.seats[seat].hasLeft || (isRoundOn(state) && !isPlaying(state, seat))) return false;
  if (!member || member.presence === "gone" || match.resigned.has(seat)) return true;
  return isRoundOn(state) && isLate(match, seat, member, watch);
}

/** Nobody wins for being the last one left while their own link is down too. */
function isRoundOver(room: Room, { state, seated }: LiveMatch): boolean {
  const [last, ...others] = seatsOf(state).filter((seat) => !state.seats[seat].hasLeft);
  if (others.length === 0 && room.member(seated[last])?.presence === "away") return false;
  return !hasPeople(state) || awaitedIn(state).length === 0;
}

/** The next call in a match. A round of Minesweeper has yet to be given its board. */
export function nextCall(room: Room, watch: Watch): Call | undefined {
  const { match } = room;
  if (!match || match.state.isClosed) return undefined;
  const { state } = match;
  const isTooLong = room.length >= ROOM_LIMITS.entries;
  if (!isRoundOn(state) && (isTooLong || isDecided(state))) return { type: "close" };
  const seat = match.seated.findIndex((_, seat) => isOut(room, match, seat, watch));
  if (seat >= 0) return { type: "leave", seat };
  if (isRoundOn(state)) return isTooLong || isRoundOver(room, match) ? { type: "end" } : undefined;
  const isDue = state.round === 0 || watch.now >= match.calledAt + INTERVAL_MS;
  return isDue ? { type: "round" } : undefined;
}

/** Somebody whose link has been down for as long as a seat is held. */
export function overdueIn({ members }: Room, { now, awakeSince }: Watch): Member | undefined {
  return members.find(
    ({ presence, since }) => presence === "away" && now - Math.max(since, awakeSince) >= ROOM_LIMITS.holdMs,
  );
}

/** Those who would play if a match began now; none if it is not time. */
function startersIn({ players, startsAt, isHurried }: Room): Member[] {
  const here = players.filter(({ presence }) => presence === "here");
  if (isHurried) return here.filter(({ isReady }) => isReady);
  if (startsAt !== undefined) return here.length >= startsAt ? here : [];
  return here.length === players.length && here.every(({ isReady }) => isReady) ? here : [];
}

/** The entry that begins a match, if it is time for one. Its seats are fixed from then on. */
export function nextMatch(room: Room, now: number, spareBots: () => number, seed: () => string): Snapshot | undefined {
  const starters = room.isInMatch ? [] : startersIn(room);
  if (starters.length === 0) return undefined;
  const { terms } = room;
  const players: Player[] = starters.map(({ name, handling }) => ({ name, handling }));
  const bots = terms.bots && Math.min(terms.bots, ROOM_LIMITS.seats - players.length, spareBots());
  for (let bot = 0; bot < bots; bot++) {
    const taken = [...room.present, ...players].map(({ name }) => name);
    players.push({ name: freeName(`Bot ${"ABCDEFG"[bot]}`, taken), handling: DEFAULT_HANDLING, isBot: true });
  }
  if (players.length < 2) return undefined;
  return {
    ...room.snapshot(),
    startsAt: undefined,
    members: room.present.map((member) => ({ ...member, isReady: false })),
    match: { at: now, setup: { terms, seed: seed(), players }, seated: starters.map(({ id }) => id) },
  };
}
