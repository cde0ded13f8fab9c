// A room as the server runs it: every entry goes through here, and after each the referee has its say.
import { InputError } from "../../core/errors.ts";
import { parseJson } from "../../core/text.ts";
import { validate } from "../../core/validate.ts";
import { ROOM_LIMITS, SILENCE_MS } from "../limits.ts";
import { type Deal, seedOf } from "../match/contests.ts";
import { type Call, match } from "../match/game.ts";
import { isRoundOn, seatsOf } from "../match/state.ts";
import { type Charter, type Entry, entrySchema, type Snapshot } from "../room/entries.ts";
import { OwnGame } from "../room/own-game.ts";
import { Room } from "../room/room.ts";
import type { Facilities } from "./facilities.ts";
import { Log, type StoredLog } from "./log.ts";
import { nextCall, nextMatch, overdueIn, type Watch } from "./referee.ts";

/** Between matches, the log starts afresh when it has grown by this much. */
const LOBBY_ENTRIES = 2000;

function roomIn(lines: readonly string[]): Room {
  const [first, ...rest] = lines.map((line) => validate(entrySchema, parseJson(line)));
  if (first?.type !== "room") throw new InputError("the log does not begin with its room");
  let room = new Room(first, false);
  for (const entry of rest) {
    if (entry.type === "room") room = new Room(entry, false);
    else room.apply(entry);
  }
  return room;
}

export class Table {
  room: Room;
  readonly log: Log;
  readonly #facilities: Facilities;
  readonly #spareBots: () => number;
  /** The round that the bots are sitting at, and what stops each. */
  #bots: { readonly round: number; readonly stops: (() => void)[] } | undefined;
  /** A round is due, and cannot be called until its board is dealt. */
  #needsBoard = false;
  #isDealing = false;
  #isClosed = false;
  #lobbyEntries = 0;
  #watch: Watch = { now: -Infinity, awakeSince: 0 };

  /** The `charter` opens a room where none is stored. */
  constructor(facilities: Facilities, stored: StoredLog, charter: Charter | undefined, spareBots: () => number) {
    this.#facilities = facilities;
    this.#spareBots = spareBots;
    this.log = new Log(stored);
    if (stored.lines.length > 0 || !charter) {
      this.room = roomIn(stored.lines);
    } else {
      const blank: Snapshot = { type: "room", ...charter, members: [], nextId: 0, roundsBegun: 0, chat: [] };
      this.room = new Room(blank, false);
      this.log.add(blank);
    }
  }

  /** How many are in its match. */
  get bots(): number {
    const { match, isInMatch } = this.room;
    return match && isInMatch ? match.state.seats.length - match.seated.length : 0;
  }

  /** An entry that the room refuses throws, and is not logged. */
  add(entry: Entry): void {
    if (entry.type === "room") this.room = new Room(entry, false);
    else this.room.apply(entry);
    this.#lobbyEntries = entry.type === "room" || this.room.isInMatch ? 0 : this.#lobbyEntries + 1;
    this.log.add(entry);
  }

  /** Adds all that follows from the log and the time, and has it written. */
  settle(): void {
    if (this.#isClosed) return;
    const now = this.#facilities.now();
    // This runs at every beat, so a long gap shows that the process has stood still, or is new to the room.
    this.#watch = { now, awakeSince: now - this.#watch.now > SILENCE_MS / 2 ? now : this.#watch.awakeSince };
    for (let entry = this.#next(); entry; entry = this.#next()) this.add(entry);
    this.#seatBots();
    if (this.#needsBoard) this.#deal();
    if (this.log.safe < this.log.end) this.log.commit();
  }

  close(): void {
    this.#isClosed = true;
    this.#seatBots();
  }

  #next(): Entry | undefined {
    const { room } = this;
    const at = this.#watch.now;
    const overdue = overdueIn(room, this.#watch);
    if (overdue) return { type: "presence", at, who: overdue.id, presence: "gone" };
    const call = nextCall(room, this.#watch);
    this.#needsBoard = call?.type === "round" && room.match?.state.setup.terms.game === "mines";
    if (this.#needsBoard) return undefined;
    if (call) return this.#entryOf(call);
    const isCluttered = this.#lobbyEntries > LOBBY_ENTRIES || room.members.length > 2 * ROOM_LIMITS.members;
    if (isCluttered && !room.isInMatch) return room.snapshot();
    return nextMatch(room, at, this.#spareBots, this.#facilities.seed);
  }

  #entryOf(call: Call): Entry {
    return { type: "call", at: this.#facilities.now(), call: match.formatAction(call) };
  }

  /** A match that can be given no board is closed. */
  async #deal(): Promise<void> {
    const { room } = this;
    if (this.#isDealing || !room.match) return;
    const { setup, round } = room.match.state;
    if (setup.terms.game !== "mines") return;
    this.#isDealing = true;
    const deal: Deal | undefined = await this.#facilities
      .deal(setup.terms.size, seedOf(setup, round + 1))
      .catch((error) => void this.#facilities.report(error));
    this.#isDealing = false;
    if (this.#isClosed) return;
    if (room === this.room && room.isInMatch)
      this.add(this.#entryOf(deal ? { type: "round", deal } : { type: "close" }));
    this.settle();
  }

  #seatBots(): void {
    const { match, roundsBegun } = this.room;
    const isOn = match !== undefined && isRoundOn(match.state) && !this.#isClosed;
    if (isOn && this.#bots?.round === roundsBegun) return;
    for (const stop of this.#bots?.stops ?? []) stop();
    this.#bots = undefined;
    if (!isOn) return;
    const stops = seatsOf(match.state)
      .slice(match.seated.length)
      .map((seat) => {
        const game = new OwnGame(match, seat, roundsBegun, {
          now: () => this.#facilities.now(),
          pending: () => [],
          send: (move) => {
            this.add({ ...move, type: "botMove", seat });
            this.settle();
          },
        });
        return this.#facilities.seatBot(game, match.state.setup.terms.botLevel);
      });
    this.#bots = { round: roundsBegun, stops };
  }
}
