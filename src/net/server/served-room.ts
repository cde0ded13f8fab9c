// The connections to one room: who may come in, what they may say, and sending them the log.
import { InputError } from "../../core/errors.ts";
import { Bucket } from "../bucket.ts";
import type { Down, Hello, Refusal, Up } from "../frames.ts";
import { BEAT_MS, ROOM_LIMITS } from "../limits.ts";
import { isRoundOn } from "../match/state.ts";
import type { Member, Message } from "../room/entries.ts";
import type { Facilities } from "./facilities.ts";
import { Guest, refuse, type ServerSocket } from "./guest.ts";
import { MOST_AHEAD_MS } from "./referee.ts";
import type { Table } from "./table.ts";

/** Entries that come within this of each other go out in one frame. The first goes at once. */
const GATHER_MS = 25;
/** The log is checked to be still this process's at every so many beats. */
const BEATS_A_CHECK = 4;

/** What a member may send. Only a seat has much, with room for all the keys of a time offline, sent at once. */
const allowance = () => ({ frames: new Bucket(4000, 150), moves: new Bucket(4000, 100), other: new Bucket(100, 3) });

export class ServedRoom {
  readonly table: Table;
  readonly #facilities: Facilities;
  readonly #onEnd: () => void;
  /** By the id of their member. */
  readonly #guests = new Map<number, Guest>();
  readonly #allowances = new Map<number, ReturnType<typeof allowance>>();
  readonly #newcomers = new Bucket(2 * ROOM_LIMITS.members, 1);
  #cancelBeat: () => void;
  #beats = 0;
  #isGathering = false;
  #fedAt = -Infinity;
  #activeAt: number;
  #visitedAt: number;

  constructor(facilities: Facilities, table: Table, onEnd: () => void) {
    this.#facilities = facilities;
    this.table = table;
    this.#onEnd = onEnd;
    this.#activeAt = facilities.now();
    this.#visitedAt = this.#activeAt;
    table.log.onSafe = () => this.#feedSoon();
    table.log.onLost = () => this.end();
    // Whoever was connected to the last process to serve it is not connected to this one.
    for (const { id, presence } of table.room.members) if (presence === "here") this.#mark(id, "away");
    this.#cancelBeat = facilities.after(BEAT_MS, () => this.#beat());
  }

  /** A token that the room knows takes its member's place, from any connection that has it. */
  admit(socket: ServerSocket, { token, from, profile }: Hello): Guest | Refusal {
    const { room, log } = this.table;
    const now = this.#facilities.now();
    const key = this.#facilities.hash(token);
    const known = room.members.find((member) => member.key === key);
    const isFull = room.present.length >= ROOM_LIMITS.members || room.members.length >= 3 * ROOM_LIMITS.members;
    if (isFull && (known?.presence ?? "gone") === "gone") return "roomFull";
    if (!(known ? this.#allowanceOf(known.id).other : this.#newcomers).take(now)) return "flood";
    const who = known?.id ?? room.nextId;
    const earlier = this.#guests.get(who);
    if (earlier) refuse(earlier.socket, "replaced");
    const guest = new Guest(who, socket, from > log.safe ? log.first : from);
    this.#guests.set(who, guest);
    if (known) this.#mark(who, "here");
    else this.table.add({ type: "join", at: now, key, ...profile });
    socket.send(JSON.stringify({ type: "welcome", now, you: who, upTo: log.end } satisfies Down));
    this.#activeAt = now;
    this.table.settle();
    return guest;
  }

  /** Throws an `InputError` at anything that an honest client would not send. */
  hear(guest: Guest, { from, messages }: Extract<Up, { type: "say" }>): void {
    if (this.#guests.get(guest.who) !== guest) return;
    const now = this.#facilities.now();
    const { frames, moves, other } = this.#allowanceOf(guest.who);
    const isSeated = this.table.room.match?.seatOf(guest.who) !== undefined;
    const isAllowed = ({ type }: Message) => (isSeated && type === "move" ? moves : other).take(now);
    if (!frames.take(now) || !messages.every(isAllowed)) {
      this.drop(guest, "flood");
      return;
    }
    guest.noteHeard();
    const taken = this.table.room.member(guest.who)?.taken ?? 0;
    if (messages.length > 0 && from > taken) throw new InputError("a message before this one is missing");
    for (const message of messages.slice(Math.max(0, taken - from))) {
      if (this.#guests.has(guest.who)) this.#take(guest.who, message, now);
      if (message.type === "quit") this.drop(guest);
    }
    this.table.settle();
  }

  /** Its seat is held, unless it is sent away with a reason. */
  drop(guest: Guest, reason?: Refusal): void {
    if (this.#guests.get(guest.who) !== guest) return;
    this.#guests.delete(guest.who);
    if (reason) refuse(guest.socket, reason);
    else guest.socket.close();
    if (this.table.room.member(guest.who)?.presence === "here") this.#mark(guest.who, reason ? "gone" : "away");
    this.table.settle();
  }

  /** With no reason, its clients will try again, and may find it at another process. */
  end(reason?: Refusal): void {
    const guests = [...this.#guests.values()];
    for (const guest of guests) guest.feed(this.table.log, this.#facilities.now());
    this.#guests.clear();
    this.#cancelBeat();
    this.table.close();
    this.#onEnd();
    if (reason) this.table.log.remove();
    for (const { socket } of guests) {
      if (reason) refuse(socket, reason);
      else socket.close();
    }
  }

  #take(who: number, message: Message, now: number): void {
    const { match, roundsBegun } = this.table.room;
    const isInRound = message.type === "move" && message.round === roundsBegun && match && isRoundOn(match.state);
    if (isInRound && message.time > Math.max(0, match.timeAt(now)) + MOST_AHEAD_MS)
      throw new InputError("this clock is ahead of the server's");
    this.table.add({ ...message, who });
    this.#activeAt = now;
  }

  #mark(who: number, presence: Member["presence"]): void {
    this.table.add({ type: "presence", at: this.#facilities.now(), who, presence });
  }

  #allowanceOf(who: number): ReturnType<typeof allowance> {
    const own = this.#allowances.get(who) ?? allowance();
    this.#allowances.set(who, own);
    return own;
  }

  #feedSoon(): void {
    if (this.#isGathering) return;
    const wait = Math.min(GATHER_MS, this.#fedAt + GATHER_MS - this.#facilities.now());
    if (wait > 0) this.#feedAfter(wait);
    else this.#feed();
  }

  #feedAfter(ms: number): void {
    this.#isGathering = true;
    this.#facilities.after(ms, () => {
      this.#isGathering = false;
      this.#feed();
    });
  }

  /** A page at a time, so that a long log sent to a newcomer holds nobody else up. */
  #feed(): void {
    this.#fedAt = this.#facilities.now();
    let hasMore = false;
    for (const guest of this.#guests.values()) hasMore = guest.feed(this.table.log, this.#fedAt) || hasMore;
    this.table.log.trim();
    if (hasMore) this.#feedAfter(GATHER_MS);
  }

  #beat(): void {
    const now = this.#facilities.now();
    this.#cancelBeat = this.#facilities.after(BEAT_MS, () => this.#beat());
    for (const guest of this.#guests.values()) if (guest.hasStalled()) this.drop(guest);
    for (const who of this.#allowances.keys()) if (!this.table.room.member(who)) this.#allowances.delete(who);
    if (this.#guests.size > 0) this.#visitedAt = now;
    if (now - this.#activeAt >= ROOM_LIMITS.idleMs || now - this.#visitedAt >= ROOM_LIMITS.emptyMs) {
      this.end("idle");
      return;
    }
    this.table.settle();
    if (++this.#beats % BEATS_A_CHECK === 0) this.table.log.commit();
    this.#feedSoon();
  }
}
