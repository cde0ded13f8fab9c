// What a room's log adds up to. The server and every client run this same sum.
import { InputError } from "../../core/errors.ts";
import { ROOM_LIMITS } from "../limits.ts";
import { match } from "../match/game.ts";
import { standingsIn } from "../match/ranking.ts";
import { cleanLine } from "../match/setup.ts";
import type { Terms } from "../match/terms.ts";
import { CHAT_KEPT, type Entry, type Member, type Message, type Move, type Profile, type Snapshot } from "./entries.ts";
import { LiveMatch, type Played } from "./live-match.ts";

/** A name that nobody has taken: the one that is wished for, or that with a number. */
export function freeName(wish: string, taken: readonly string[]): string {
  const isFree = (name: string) => !taken.some((other) => other.toLowerCase() === name.toLowerCase());
  if (wish && isFree(wish)) return wish;
  const stem = wish.slice(0, ROOM_LIMITS.nameLength - 4).replace(/\p{Cs}$/u, "") || "Player";
  let number = wish ? 2 : 1;
  while (!isFree(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** An entry that comes too late to matter is passed over. One that could never be right throws, and changes nothing. */
export class Room {
  terms: Terms;
  startsAt: number | undefined;
  /** Those who have gone stay until the next snapshot, so that they can come back as themselves. */
  readonly members: Member[];
  nextId: number;
  /** In all its matches. */
  roundsBegun: number;
  chat: Snapshot["chat"];
  /** The one that is on, or that has just been played. */
  readonly match: LiveMatch | undefined;
  /** The owner has said not to wait for those who are not ready. */
  isHurried = false;
  /** The entries since the snapshot. */
  length = 1;

  constructor(snapshot: Snapshot, isRecorded: boolean) {
    this.terms = snapshot.terms;
    this.startsAt = snapshot.startsAt;
    this.members = snapshot.members.map((member) => ({ ...member }));
    this.nextId = snapshot.nextId;
    this.roundsBegun = snapshot.roundsBegun;
    this.chat = snapshot.chat;
    this.match = snapshot.match && new LiveMatch(snapshot.match, isRecorded);
  }

  get present(): Member[] {
    return this.members.filter(({ presence }) => presence !== "gone");
  }

  /** Those who are here to play the next match. */
  get players(): Member[] {
    return this.present.filter(({ watches }) => !watches);
  }

  /** Whoever has been here longest chooses what is played. */
  get owner(): Member | undefined {
    return this.present[0];
  }

  get isInMatch(): boolean {
    return this.match !== undefined && !this.match.state.isClosed;
  }

  member(id: number | undefined): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  /** Without its match. */
  snapshot(): Snapshot {
    const { terms, startsAt, nextId, roundsBegun, chat } = this;
    return { type: "room", terms, startsAt, members: this.present, nextId, roundsBegun, chat };
  }

  apply(entry: Exclude<Entry, Snapshot>): Played | undefined {
    const played = this.#apply(entry);
    this.length++;
    return played;
  }

  #apply(entry: Exclude<Entry, Snapshot>): Played | undefined {
    if (entry.type === "botMove") return this.#move(entry.seat, entry);
    if (entry.type === "call") return void this.#call(entry.call, entry.at);
    if (entry.type === "join") return void this.#join(entry.key, entry, entry.at);
    const member = this.member(entry.who);
    if (!member) throw new InputError("there is no such member");
    if (entry.type === "presence") return void this.#moveTo(member, entry.presence, entry.at);
    const played = entry.type === "move" ? this.#move(this.match?.seatOf(member.id), entry) : undefined;
    this.#hear(member, entry);
    member.taken++;
    return played;
  }

  #hear(member: Member, message: Message): void {
    const isOwn = member === this.owner && !this.isInMatch;
    if (message.type === "chat") this.#keepLine(member, message.text);
    else if (message.type === "ready") member.isReady = message.isReady && !this.isInMatch && !member.watches;
    else if (message.type === "profile") this.#describe(member, message);
    else if (message.type === "quit") this.#moveTo(member, "gone", member.since);
    else if (message.type === "giveUp") this.#giveUp(member);
    else if (message.type === "start" && isOwn) {
      member.isReady = !member.watches;
      this.isHurried = true;
    } else if (message.type === "terms" && isOwn) {
      this.terms = message.terms;
      for (const other of this.members) other.isReady = false;
    }
    if (message.type !== "start" && message.type !== "chat") this.isHurried = false;
  }

  #keepLine({ name }: Member, text: string): void {
    this.chat = [...this.chat, { name, text: cleanLine(text, ROOM_LIMITS.chatLength) }].slice(-CHAT_KEPT);
  }

  #move(seat: number | undefined, move: Omit<Move, "type">): Played | undefined {
    if (move.round !== this.roundsBegun || !this.match || this.match.state.round === 0) return undefined;
    if (seat === undefined || seat >= this.match.state.seats.length) throw new InputError("a spectator cannot play");
    return this.match.move(seat, move);
  }

  #giveUp({ id }: Member): void {
    const seat = this.match?.seatOf(id);
    if (seat !== undefined) this.match?.resigned.add(seat);
  }

  #call(text: string, at: number): void {
    const call = match.parseAction(text);
    if (!call || call.type === "move" || !this.match) throw new InputError("the referee cannot call this");
    this.match.call(call, at);
    if (call.type === "round") this.roundsBegun++;
    if (call.type !== "close") return;
    const { state, seated } = this.match;
    const winners = state.contest.isShared ? standingsIn(state) : standingsIn(state).slice(0, 1);
    for (const seat of winners) {
      const member = this.member(seated[seat]);
      if (member && state.seats[seat].wins > 0) member.wins++;
    }
  }

  #join(key: string, { name, handling, watches }: Profile, at: number): void {
    if (this.members.length >= 4 * ROOM_LIMITS.members) throw new InputError("the room is full");
    const blank = { name: "", handling, watches: true, isReady: false, taken: 0, wins: 0 };
    const member: Member = { id: this.nextId++, key, ...blank, presence: "here", since: at };
    this.members.push(member);
    this.#describe(member, { name, handling, watches });
  }

  /** With every seat spoken for, one more can only watch. */
  #describe(member: Member, { name, handling, watches }: Profile): void {
    const isOther = (other: Member) => other !== member;
    const names = this.present.filter(isOther).map((other) => other.name);
    member.name = freeName(cleanLine(name, ROOM_LIMITS.nameLength), names);
    member.handling = handling;
    member.watches = watches || this.players.filter(isOther).length >= ROOM_LIMITS.seats;
    member.isReady &&= !member.watches;
  }

  #moveTo(member: Member, presence: Member["presence"], at: number): void {
    if (member.presence === "gone") {
      // They are now the latest to have come, and their name or their seat may have been taken.
      this.members.push(...this.members.splice(this.members.indexOf(member), 1));
      this.#describe(member, member);
    }
    member.presence = presence;
    member.since = at;
    member.isReady &&= presence !== "gone";
  }
}
