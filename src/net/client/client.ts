// One member of a room: keeps a copy of its log's sum, and sees that every message of theirs gets into it once.
import { InputError } from "../../core/errors.ts";
import type { Down } from "../frames.ts";
import { type Invitation, newToken, socketAddress } from "../invitation.ts";
import { BEAT_MS, FRAME_LIMITS, ROOM_LIMITS } from "../limits.ts";
import { isRoundOn } from "../match/state.ts";
import type { Dial, Timers } from "../ports.ts";
import type { Charter, Entry, Member, Message, Profile } from "../room/entries.ts";
import type { Played } from "../room/live-match.ts";
import { OwnGame } from "../room/own-game.ts";
import { Room } from "../room/room.ts";
import { Line, type Parting } from "./line.ts";

/** What lets a client that starts afresh, as a reloaded page does, carry on where the last one was. */
export interface Ticket {
  readonly token: string;
  /** The messages that the log is not known to have, and the number of the first. */
  readonly from: number;
  readonly unsent: readonly Message[];
}

export interface Visit {
  readonly invitation: Invitation;
  /** To come back as somebody who was here. */
  readonly ticket?: Ticket;
  readonly profile: Profile;
  /** To open the room. */
  readonly charter?: Charter;
}

/** The server's clock is set forward only for a difference larger than this, since a jump is felt in play. */
const SKEW_MS = 250;

export class RoomClient {
  /** `undefined` until the first of the log has come. */
  room: Room | undefined;
  own: OwnGame | undefined;
  /** It is connected, and has the whole log. */
  isCurrent = false;
  /** When it last stopped being so, on our own clock. */
  droppedAt = 0;
  parting: Parting | undefined;
  /** Anything may have changed. */
  onChange(): void {}
  /** Told of entries as they happen, and not of those that it only catches up on. */
  onEntry(_entry: Entry): void {}
  onPlayed(_played: Played): void {}
  readonly #timers: Timers;
  readonly #line: Line;
  readonly #token: string;
  #id: number | undefined;
  #entries = 0;
  #upTo = Infinity;
  #from: number;
  #unsent: Message[];
  #spokeAt = -Infinity;
  /** How far the server's clock is ahead of ours. The wire's delay makes it too small, and never too large. */
  #offset = 0;

  constructor(timers: Timers, dial: Dial, { invitation, ticket, profile, charter }: Visit) {
    const { token = newToken(), from = 0, unsent = [] } = ticket ?? {};
    this.#timers = timers;
    this.#token = token;
    this.#from = from;
    this.#unsent = [...unsent];
    this.#line = new Line(timers, dial, socketAddress(invitation), {
      isReturning: ticket !== undefined,
      hello: () => {
        const { name, handling, watches } = this.me ?? profile;
        return { token, from: this.#entries, profile: { name, handling, watches }, ...(!this.room && { charter }) };
      },
      heard: (frame) => this.#hear(frame),
      dropped: () => this.#drop(),
      parted: (parting) => {
        this.parting = parting;
        this.own = undefined;
        this.#drop();
      },
    });
    this.#line.open();
  }

  get me(): Member | undefined {
    return this.room?.member(this.#id);
  }

  get ticket(): Ticket {
    return { token: this.#token, from: this.#from, unsent: this.#unsent };
  }

  /** The server's clock. */
  now(): number {
    return this.#timers.now() + this.#offset;
  }

  /** What our own clock reads when the server's reads `time`. */
  hostTime(time: number): number {
    return time - this.#offset;
  }

  /** It is kept until it comes back in the log, and sent again on each new connection until then. */
  say(message: Message): void {
    if (!this.room || this.parting) return;
    this.#unsent.push(message);
    if (this.isCurrent) this.#send(this.#unsent.length - 1);
  }

  /** The latest message of a type that is not yet in the log. */
  asked<Type extends Message["type"]>(type: Type): Extract<Message, { type: Type }> | undefined {
    return this.#unsent.findLast((message): message is Extract<Message, { type: Type }> => message.type === type);
  }

  /** Hangs up. Without a `quit` before it, the seat is held. */
  close(): void {
    this.#line.close();
    this.isCurrent = false;
    this.own = undefined;
  }

  #send(first: number): void {
    this.#spokeAt = this.#timers.now();
    let at = first;
    do {
      const messages = this.#unsent.slice(at, at + FRAME_LIMITS.messages);
      this.#line.send({ type: "say", from: this.#from + at, messages });
      at += FRAME_LIMITS.messages;
    } while (at < this.#unsent.length);
  }

  #drop(): void {
    if (this.isCurrent) this.droppedAt = this.#timers.now();
    this.isCurrent = false;
    this.#upTo = Infinity;
    this.onChange();
  }

  /** Every frame also moves the player's game on, since a hidden tab gets its frames when it gets no timers. */
  #hear(frame: Exclude<Down, { type: "bye" }>): void {
    const offset = Math.floor(frame.now - this.#timers.now());
    if (frame.type === "welcome" || offset > this.#offset + SKEW_MS) this.#offset = offset;
    if (frame.type === "welcome") {
      this.#id = frame.you;
      this.#upTo = frame.upTo;
      return;
    }
    const wasCurrent = this.isCurrent;
    this.#read(frame.from, frame.entries);
    if (this.#entries >= this.#upTo) this.#keepUp(frame.entries.length > 0);
    // An empty message shows that the link is alive.
    if (this.#timers.now() - this.#spokeAt >= BEAT_MS) this.#send(this.#unsent.length);
    if (this.isCurrent && (!wasCurrent || frame.entries.length > 0)) this.onChange();
  }

  #read(from: number, entries: readonly Entry[]): void {
    if (from !== this.#entries && entries[0]?.type !== "room") throw new InputError("a part of the log is missing");
    for (const entry of entries) {
      if (entry.type === "room") this.room = new Room(entry, true);
      else if (!this.room) throw new InputError("the log does not begin with its room");
      if (this.room.length > 2 * ROOM_LIMITS.entries) throw new InputError("the match is too long");
      const played = entry.type === "room" ? undefined : this.room.apply(entry);
      if (!this.isCurrent) continue;
      if (played && !(entry.type === "move" && entry.who === this.#id)) this.onPlayed(played);
      this.onEntry(entry);
    }
    this.#entries = from + entries.length;
  }

  #keepUp(hasNews: boolean): void {
    const { room, me } = this;
    if (!room || !me) throw new InputError("the log leaves this member out");
    // A count that goes back is that of a new member, who came after the old one was forgotten.
    this.#unsent = me.taken < this.#from ? [] : this.#unsent.slice(me.taken - this.#from);
    this.#from = me.taken;
    if (!this.isCurrent) {
      // The server has none of these, so those that can no longer matter need never be sent.
      const round = room.match && isRoundOn(room.match.state) ? room.roundsBegun : undefined;
      this.#unsent = this.#unsent.filter((message) => message.type !== "move" || message.round === round);
      this.#send(0);
    }
    this.isCurrent = true;
    this.#takeSeat(room, hasNews);
    this.own?.sync();
  }

  #takeSeat({ match, roundsBegun }: Room, hasNews: boolean): void {
    const seat = match?.seatOf(this.#id);
    if (!match || seat === undefined || !isRoundOn(match.state) || match.state.seats[seat].hasLeft) {
      this.own = undefined;
    } else if (this.own?.match !== match || this.own.round !== roundsBegun) {
      this.own = new OwnGame(match, seat, roundsBegun, {
        now: () => this.now(),
        send: (move) => this.say(move),
        pending: () => this.#unsent.filter((message) => message.type === "move"),
      });
      this.own.onPlayed = (played) => this.onPlayed(played);
    } else if (hasNews && match.state.contest.isShared) {
      this.own.rebase();
    }
  }
}
