// What there is to show of a room and of a match.
import type { Click, MinesState } from "../../mines/state.ts";
import type { RoomClient } from "../../net/client/client.ts";
import type { Parting } from "../../net/client/line.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import type { MatchTypes } from "../../net/match/game.ts";
import { deadlineOf } from "../../net/match/ranking.ts";
import { boardOf, isPlaying, isRoundOn, type MatchState, seatsOf } from "../../net/match/state.ts";
import type { Terms } from "../../net/match/terms.ts";
import type { Member, Snapshot } from "../../net/room/entries.ts";
import { LEAD_MS } from "../../net/room/live-match.ts";
import type { Room } from "../../net/room/room.ts";
import type { GameScene } from "../games/kind.ts";
import type { MinesScene } from "../play/mines.ts";
import type { HandScene } from "../play/mines-hand.ts";
import { wordBoard } from "../words/mines-figures.ts";
import type { FiledMatch } from "./filing.ts";

/** A match: live, or with only its state and a `player` in a replay. */
export interface MatchScene extends GameScene<MatchTypes> {
  /** Whose game is shown large. By default it is the first seat's. */
  readonly player?: string;
  /** The seat of whoever is looking. */
  readonly seat?: number;
  /** Before a round's first move: the number to show, or 0 while the round is only announced. */
  readonly count?: number;
  /** By seat, the seconds for which it is still held while its link is down. */
  readonly held?: ReadonlyMap<number, number>;
  /** Until a race is ended for those who have not finished. */
  readonly secondsLeft?: number;
  readonly hand?: HandScene;
  /** While our own link is down: the seconds for which the seat is still held, or 0 with none to hold. */
  readonly offline?: number;
  /** A line of chat, for a few seconds. */
  readonly said?: LobbyScene["chat"][number];
}

export interface LobbyScene {
  readonly terms: Terms;
  readonly startsAt: number | undefined;
  /** Those who are present, with the seconds for which an absent one is waited for. */
  readonly members: readonly (Member & { readonly held?: number })[];
  readonly me: Member;
  readonly owner: Member | undefined;
  /** The owner could begin a match now, without those who are not ready. */
  readonly canStart: boolean;
  readonly chat: Snapshot["chat"];
}

export interface RoomScene {
  readonly link: string;
  /** Who can follow it: other machines, or only this one. A server that is `ours` can be told to let others in. */
  readonly reach: "network" | "local" | "ours";
  /** `undefined` until the room has answered. */
  readonly lobby: LobbyScene | undefined;
  /** While there is one to show, which is for a moment past its end. */
  readonly match: MatchScene | undefined;
  readonly last: FiledMatch | undefined;
  /** The link is down, and is being tried again. */
  readonly isOffline: boolean;
  readonly parting: Parting | undefined;
}

/** The countdown's numbers change this often. */
const COUNT_MS = 500;
const MOST_COUNT = 3;
/** A race's deadline is shown when it is this near. */
const WARNING_MS = 60_000;

export function secondsHeld(since: number, now: number): number {
  return Math.max(0, Math.ceil((since + ROOM_LIMITS.holdMs - now) / 1000));
}

function heldFor({ presence, since }: Member, now: number): number | undefined {
  return presence === "away" ? secondsHeld(since, now) : undefined;
}

/** What the player has just asked for is shown before the server has answered. */
export function lobbyOf(client: RoomClient): LobbyScene | undefined {
  const { room, me: known } = client;
  if (!room || !known) return undefined;
  const { owner, players, startsAt, chat } = room;
  const me = { ...known, isReady: client.asked("ready")?.isReady ?? known.isReady };
  const terms = client.asked("terms")?.terms ?? room.terms;
  const starters = players.filter(
    (player) => player === known || (player.isReady && player.presence === "here"),
  ).length;
  const isWaiting = starters < players.length || startsAt !== undefined;
  return {
    terms,
    startsAt,
    members: room.present.map((member) => ({
      ...(member === known ? me : member),
      held: heldFor(member, client.now()),
    })),
    me,
    owner,
    canStart: known === owner && isWaiting && starters > 0 && starters + terms.bots > 1,
    chat,
  };
}

export function shownSeat({ state, player }: MatchScene): number {
  return Math.max(
    0,
    state.setup.players.findIndex(({ name }) => name === player),
  );
}

/** The other seats, with those who are still playing first. */
export function rivalsOf(scene: MatchScene): number[] {
  const rivals = seatsOf(scene.state).filter((seat) => seat !== shownSeat(scene));
  return rivals.sort((a, b) => Number(isPlaying(scene.state, b)) - Number(isPlaying(scene.state, a)));
}

/** The parts of a live match's scene that follow from the room's clock. */
export function timingOf(
  room: Room,
  state: MatchState,
  now: number,
): Pick<MatchScene, "count" | "held" | "secondsLeft"> {
  const { match } = room;
  if (!match || state.isClosed) return {};
  const held = new Map<number, number>();
  for (const [seat, id] of match.seated.entries()) {
    const member = room.member(id);
    const seconds = member && !state.seats[seat].hasLeft ? heldFor(member, now) : undefined;
    if (seconds !== undefined) held.set(seat, seconds);
  }
  if (!isRoundOn(state)) return { held, count: state.round === 0 ? 0 : undefined };
  const count = Math.ceil((match.calledAt + LEAD_MS - now) / COUNT_MS);
  const left = deadlineOf(state) - match.timeAt(now);
  return {
    held,
    count: count <= 0 ? undefined : count > MOST_COUNT ? 0 : count,
    secondsLeft: left <= WARNING_MS ? Math.max(0, Math.ceil(left / 1000)) : undefined,
  };
}

/** The Minesweeper board that is shown. On a shared one, the others' latest clicks are marked. */
export function boardScene(scene: MatchScene): MinesScene {
  const { state, seat, hand, count } = scene;
  const board = boardOf<MinesState>(state, shownSeat(scene));
  const latest = state.seats.flatMap(({ latest }, other) => (latest && other !== seat ? [latest as Click] : []));
  const { isShared } = state.contest;
  const isMarked = isShared && board.outcome === "unfinished";
  return {
    state: board,
    isCovered: count !== undefined,
    player: isShared || shownSeat(scene) === seat ? undefined : state.setup.players[shownSeat(scene)].name,
    marks: isMarked ? latest.map(({ cell }) => ({ cell, role: "clue" })) : undefined,
    note: wordBoard(board, isShared),
    ...hand,
  };
}

/** How a match ended, for whoever kept it. */
export function endOf({ playthrough: { state }, player }: FiledMatch): MatchScene {
  const seat = state.setup.players.findIndex(({ name }) => name === player);
  return { state, player, seat: seat < 0 ? undefined : seat };
}
