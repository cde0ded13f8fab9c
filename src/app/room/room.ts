import { asInputError } from "../../core/errors.ts";
import { Bucket } from "../../net/bucket.ts";
import { RoomClient, type Ticket, type Visit } from "../../net/client/client.ts";
import { formatInvitation, type Invitation, isLocal } from "../../net/invitation.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import type { MatchTypes } from "../../net/match/game.ts";
import { cleanLine } from "../../net/match/setup.ts";
import { boardIndex, isPlaying, seatsOf } from "../../net/match/state.ts";
import type { Terms } from "../../net/match/terms.ts";
import type { Dial } from "../../net/ports.ts";
import type { Profile } from "../../net/room/entries.ts";
import type { LiveMatch } from "../../net/room/live-match.ts";
import type { OwnGame } from "../../net/room/own-game.ts";
import { Controller } from "../controller.ts";
import { CLOCK_STEP_MS } from "../games/match.ts";
import { handlingOf } from "../games/tetris.ts";
import type { Cancel, OwnServer } from "../host.ts";
import type { Services } from "../services.ts";
import { type Command, contextOf } from "../settings/bindings.ts";
import { Matches } from "./matches.ts";
import { startPilot } from "./pilot.ts";
import { type LobbyScene, lobbyOf, type MatchScene, type RoomScene, secondsHeld, timingOf } from "./scenes.ts";
import { type Seat, type SeatMove, seatAt } from "./seat.ts";

export interface Arrival extends Omit<Visit, "profile"> {
  /** The server, if it runs in this program. It stops when they leave. */
  readonly server?: OwnServer;
  readonly name?: string;
  readonly watches?: boolean;
  /** The level at which our bot or solver plays for them. */
  readonly autoplay?: number;
  /** Nobody is at the keys, and they will be gone after one match. */
  readonly playsOnce?: boolean;
}

/**
 * `start` is for the owner, who will not wait for the rest. `switch` is between playing and watching. `letIn` opens a
 * server of our own to the network.
 */
export type RoomInput =
  | SeatMove
  | "away"
  | "start"
  | "switch"
  | "letIn"
  | { readonly type: "chat" | "rename"; readonly text: string }
  | { readonly type: "terms"; readonly terms: Terms }
  | { readonly type: "follow"; readonly seat: number };

const CONFIRM_MS = 3000;
const SAID_MS = 6000;
/** For the seconds that an absent member is waited for. */
const LOBBY_STEP_MS = 500;

/** Being in a room: its lobby, and the matches that are played or watched there. It runs whether or not it is drawn. */
export class RoomPlay extends Controller<RoomInput, RoomScene, MatchTypes> {
  readonly #services: Services;
  readonly #client: RoomClient;
  readonly #arrival: Arrival;
  readonly #chatter = new Bucket(8, 1);
  readonly #matches: Matches;
  #playing: { readonly game: OwnGame; readonly seat?: Seat; readonly stop?: Cancel } | undefined;
  #followed: number | undefined;
  #saidAt = -Infinity;
  /** The command that has been given once, and waits for its second press. */
  #unsure: { readonly command: Command; readonly until: number } | undefined;
  /** The host's time at the last tick or news. */
  #tickedAt = 0;

  constructor(services: Services, dial: Dial, arrival: Arrival) {
    super();
    const { host, settings } = services;
    const { invitation, charter, ticket, watches = false } = arrival;
    const name = cleanLine(arrival.name ?? settings.get("name"), ROOM_LIMITS.nameLength);
    this.#services = services;
    this.#arrival = arrival;
    this.#matches = new Matches(services);
    const profile = { name, handling: handlingOf(settings), watches };
    this.#client = new RoomClient(host, dial, { invitation, charter, ticket, profile });
    this.#client.onChange = () => this.#keepUp();
    this.#client.onPlayed = (played) => {
      for (const { seat, event } of played.events)
        if (seat === this.#playing?.game.seat) this.#playing?.seat?.see(event);
      this.tell({ type: "played", ...played });
    };
    this.#client.onEntry = (entry) => {
      if (entry.type === "chat") this.#saidAt = host.now();
    };
  }

  get scene(): RoomScene {
    const { room, isCurrent, parting } = this.#client;
    return {
      link: formatInvitation(this.invitation),
      reach: !isLocal(this.invitation.base) ? "network" : this.#arrival.server ? "ours" : "local",
      lobby: this.#lobby,
      match: this.#matchScene,
      last: this.#matches.filed,
      isOffline: room !== undefined && !isCurrent && !parting,
      parting,
    };
  }

  get invitation(): Invitation {
    const { invitation, server } = this.#arrival;
    return { ...invitation, base: server?.address ?? invitation.base };
  }

  get ticket(): Ticket {
    return this.#client.ticket;
  }

  /** The player's own game is taking moves at this moment. */
  get isLive(): boolean {
    return this.#playing?.seat !== undefined && this.#playing.game.isLive;
  }

  get hasStake(): boolean {
    return this.#matches.hasStake;
  }

  override get wakeAt(): number {
    const { own, room, parting } = this.#client;
    const [live, now] = [this.#shownMatch, this.#tickedAt];
    if (!live)
      return !parting && room?.present.some(({ presence }) => presence === "away") ? now + LOBBY_STEP_MS : Infinity;
    const start = this.#client.hostTime(live.zeroAt);
    const step = start + CLOCK_STEP_MS * (Math.floor((now - start) / CLOCK_STEP_MS) + 1);
    return Math.min(step, own?.isLive ? start + live.state.contest.game.due(own.state) : Infinity);
  }

  /** Whether a command does anything at present. */
  offers(command: Command): boolean {
    const { own, parting, room } = this.#client;
    const isShown = this.#shownMatch !== undefined;
    const isAtPlay = own?.match.state.contest.game.outcome(own.state) === "unfinished";
    if (contextOf(command) !== "room") return command !== "tetris.finish";
    // A player sees no other board large until their own game is over.
    if (command === "room.follow") return isShown && !isAtPlay;
    if (command === "room.give_up") return this.hasStake;
    if (command === "room.watch" || command === "room.review") return !isShown && this.#matches.filed !== undefined;
    return room !== undefined && !parting && (command === "room.chat" || !isShown);
  }

  override tick(): void {
    this.#tickedAt = this.#services.host.now();
    this.#client.own?.sync();
    this.#standBy();
  }

  perform(input: RoomInput): void {
    const isRelease = typeof input === "object" && input.type === "key" && input.phase === "release";
    if (typeof input === "string") this.#obey(input);
    else if (input.type === "chat") this.#chat(cleanLine(input.text, ROOM_LIMITS.chatLength));
    else if (input.type === "rename") this.#rename(cleanLine(input.text, ROOM_LIMITS.nameLength));
    else if (input.type === "terms") this.#client.say(input);
    else if (input.type === "follow") this.#follow(input.seat);
    else this.#playing?.seat?.take(input as SeatMove);
    if (!isRelease) this.tell();
  }

  /** Where giving up or leaving would cost a match, or end the room for others, it takes a second press. */
  confirms(command: "room.give_up" | "app.quit"): boolean {
    const now = this.#services.host.now();
    const endsRoom = command === "app.quit" && this.#arrival.server && (this.#lobby?.members.length ?? 0) > 1;
    if (!(this.hasStake || endsRoom) || (command === this.#unsure?.command && now < this.#unsure.until)) return true;
    this.#unsure = { command, until: now + CONFIRM_MS };
    this.notify({ type: endsRoom ? "confirmEndRoom" : "confirmForfeit", command });
    return false;
  }

  /** Leaves the room. A match that the player is in goes into the history as far as it came. */
  override async close(): Promise<undefined> {
    this.#client.say({ type: "quit" });
    this.#matches.end({ givenUp: this.hasStake });
    this.hangUp();
    await this.#arrival.server?.close();
  }

  /** Goes with no word, so that the seat is held. */
  hangUp(): void {
    this.#client.close();
    this.#sit(undefined);
  }

  get #shownMatch(): LiveMatch | undefined {
    return this.#client.parting ? undefined : this.#matches.shownAt(this.#tickedAt);
  }

  get #lobby(): LobbyScene | undefined {
    return lobbyOf(this.#client);
  }

  get #matchScene(): MatchScene | undefined {
    const { room, own, me, isCurrent, droppedAt } = this.#client;
    const live = this.#shownMatch;
    if (!live || !room) return undefined;
    const told = live.state;
    const state = own ? { ...told, boards: told.boards.with(boardIndex(told, own.seat), own.state) } : told;
    const seat = live.seatOf(me?.id);
    const shown = this.#followed ?? seat ?? 0;
    return {
      state,
      seat,
      player: told.setup.players[shown].name,
      hand: shown === seat ? this.#playing?.seat?.hand : undefined,
      offline: isCurrent ? undefined : this.hasStake ? secondsHeld(droppedAt, this.#tickedAt) : 0,
      said: this.#tickedAt < this.#saidAt + SAID_MS ? room.chat.at(-1) : undefined,
      ...timingOf(room, told, this.#client.now()),
    };
  }

  #obey(command: Extract<RoomInput, string>): void {
    const { me } = this.#lobby ?? {};
    const recording = this.#matches.filed;
    if (command === "away") this.#playing?.seat?.letGo();
    else if (command === "room.follow") this.#followNext();
    else if (command === "room.give_up") this.#giveUp();
    else if (this.#shownMatch) this.#playing?.seat?.take(command as SeatMove);
    else if (command === "start") this.#client.say({ type: "start" });
    else if (command === "letIn") this.#letIn();
    else if (command === "switch") this.#describe({ watches: !me?.watches });
    else if (command === "room.ready" && !me?.watches) this.#client.say({ type: "ready", isReady: !me?.isReady });
    else if ((command === "room.watch" || command === "room.review") && recording) {
      // A match must not begin while they look at the last.
      if (me?.isReady) this.#client.say({ type: "ready", isReady: false });
      this.tell({ type: "open", opening: { to: command === "room.watch" ? "replay" : "review", recording } });
    }
  }

  async #letIn(): Promise<void> {
    await this.#arrival.server?.letIn().catch((error) => this.notify({ type: "badInput", error: asInputError(error) }));
    this.tell();
  }

  #giveUp(): void {
    if (!this.hasStake || !this.confirms("room.give_up")) return;
    this.#client.say({ type: "giveUp" });
    this.notify({ type: "gaveUp" });
  }

  #chat(text: string): void {
    if (!text) return;
    if (this.#chatter.take(this.#services.host.now())) this.#client.say({ type: "chat", text });
    else this.notify({ type: "chatTooFast" });
  }

  #rename(name: string): void {
    this.#services.settings.change("name", name);
    this.#describe({ name });
  }

  #describe(change: Partial<Profile>): void {
    const { name = "", watches = false } = this.#client.asked("profile") ?? this.#client.me ?? {};
    this.#client.say({ type: "profile", name, watches, handling: handlingOf(this.#services.settings), ...change });
  }

  #follow(seat: number): void {
    if (this.offers("room.follow") && this.#shownMatch?.state.seats[seat]) this.#followed = seat;
  }

  #followNext(): void {
    const live = this.#shownMatch;
    if (!live) return;
    const shown = this.#followed ?? live.seatOf(this.#client.me?.id) ?? 0;
    const inTurn = seatsOf(live.state).map((step) => (shown + 1 + step) % live.state.seats.length);
    this.#follow(inTurn.find((seat) => seat !== shown && isPlaying(live.state, seat)) ?? inTurn[0]);
  }

  #keepUp(): void {
    const { room, me, own, parting, isCurrent } = this.#client;
    this.#tickedAt = this.#services.host.now();
    // The window that has taken the seat will file its match.
    if (parting?.type === "replaced") this.#matches.current = undefined;
    if (parting) this.#matches.end();
    const change = isCurrent ? this.#matches.follow(room?.match, me?.id) : undefined;
    if (change === "noBoard") this.notify({ type: change });
    if (change === "begun") {
      this.#followed = undefined;
      this.tell({ type: "jumped", isNewGame: true });
    }
    if (own !== this.#playing?.game) this.#sit(own);
    this.#standBy();
    this.tell();
  }

  #sit(game: OwnGame | undefined): void {
    this.#playing?.stop?.();
    this.#playing = undefined;
    if (!game) return;
    const level = this.#arrival.autoplay;
    this.#playing = level
      ? { game, stop: startPilot(this.#services.host, game, level) }
      : { game, seat: seatAt(this.#services, game) };
    this.#followed = undefined;
    this.tell({ type: "resumed" });
  }

  /** With nobody at the keys, they are always ready. */
  #standBy(): void {
    const { autoplay, playsOnce } = this.#arrival;
    const isEager = playsOnce ? !this.#matches.filed : autoplay !== undefined;
    const me = isEager && this.#client.isCurrent && !this.#shownMatch ? this.#lobby?.me : undefined;
    if (me && !me.isReady && !me.watches) this.#client.say({ type: "ready", isReady: true });
  }
}
