// Servers and clients in this process, on one clock that moves only when told to, over links that can be made bad.
import { randomStream } from "../../../src/core/random.ts";
import { seededBoard } from "../../../src/mines/solver/dealing/dealer.ts";
import { RoomClient } from "../../../src/net/client/client.ts";
import { newInvitation } from "../../../src/net/invitation.ts";
import { Hall } from "../../../src/net/server/hall.ts";
import { DEFAULT_HANDLING } from "../../../src/tetris/state.ts";

const EPOCH = Date.parse("2030-06-01T12:00:00Z");
/** Enough turns for any chain of promises that waits for no timer. */
const TURNS = 12;

export const VERSUS = { game: "tetris", mode: "versus", rounds: 1, bots: 0, botLevel: 1 };
export const RACE = {
  game: "mines",
  size: { width: 9, height: 9, mines: 10 },
  together: false,
  rounds: 1,
  bots: 0,
  botLevel: 1,
};

/** Logs that outlive a server, with the one rule that Redis keeps: only whoever wrote last can write next. */
class SharedLogs {
  #rooms = new Map();
  isDown = false;

  async take(code, server, latencyMs) {
    if (this.isDown) throw new (await import("../../../src/core/errors.ts")).InputError("the store is down");
    const room = this.#rooms.get(code) ?? { first: 0, lines: [], writes: 0 };
    this.#rooms.set(code, room);
    let writes = ++room.writes;
    const append = async (from, lines, beginAfresh) => {
      await new Promise((resolve) => server.after(latencyMs, resolve));
      if (this.isDown || writes !== room.writes) throw new Error("another process has the room");
      writes = ++room.writes;
      if (beginAfresh) Object.assign(room, { first: from, lines: [] });
      room.lines.push(...lines);
      await new Promise((resolve) => server.after(latencyMs, resolve));
    };
    return { first: room.first, lines: [...room.lines], writer: { append, remove: () => this.#rooms.delete(code) } };
  }
}

/** One client's way to the server. Messages keep their order, as they do on TCP. */
class Link {
  delayMs = 10;
  jitterMs = 0;
  /** Nothing passes until then, and nothing is lost. */
  stalledUntil = 0;
  isDown = false;
  /** It sends, but takes nothing in. */
  isDeaf = false;
  /** For the limits on each address. */
  address = undefined;
  /** Every frame that has gone up it, and come down. */
  up = [];
  down = [];
  #world;
  #connections = new Set();

  constructor(world) {
    this.#world = world;
  }

  dial = (url, hello, listener) => {
    const world = this.#world;
    const { server } = world;
    const connection = { isCut: this.isDown || server.isDead, server, backlog: 0, arrivals: [0, 0] };
    const carry = (way, deliver) => {
      const due = world.time + this.delayMs + world.random.below(this.jitterMs + 1);
      connection.arrivals[way] = Math.max(connection.arrivals[way], due, this.stalledUntil);
      world.after(connection.arrivals[way] - world.time, () => connection.isCut || deliver());
    };
    if (connection.isCut) {
      world.after(this.delayMs, () => listener.closed("ECONNREFUSED"));
      return { send() {}, close() {} };
    }
    const down = {
      get backlog() {
        return connection.backlog;
      },
      send: (text) => {
        if (this.isDeaf) connection.backlog += text.length;
        else carry(1, () => this.down.push(text) && listener.heard(text));
      },
      close: () => carry(1, () => listener.closed()),
    };
    const theirs = server.hall.accept(down, url.split("/").at(-1), this.address);
    const send = (text) => carry(0, () => this.up.push(text) && theirs.heard(text));
    this.#connections.add(Object.assign(connection, { ends: [listener, theirs] }));
    send(hello);
    return { send, close: () => carry(0, () => theirs.closed()) };
  };

  /** What is on its way is lost. A `silent` cut tells neither end. */
  cut({ silent = false, server } = {}) {
    for (const connection of this.#connections) {
      if (server && connection.server !== server) continue;
      connection.isCut = true;
      this.#connections.delete(connection);
      if (!silent) for (const end of connection.ends.slice(0, server ? 1 : 2)) end.closed();
    }
  }
}

export class World {
  time = 0;
  /** Faults in the program that a server has reported. */
  reports = [];
  links = [];
  invitation = newInvitation("http://server.test/");
  #timers = [];
  #seatBot;

  /** With `isShared`, rooms outlive their servers. */
  constructor({ seed = "world", isShared = false, seatBot } = {}) {
    this.random = randomStream(seed, "world");
    this.logs = isShared ? new SharedLogs() : undefined;
    this.#seatBot = seatBot;
    this.startServer();
  }

  now = () => this.time;

  after = (ms, work) => {
    const timer = { at: this.time + Math.max(0, Math.ceil(ms)), work };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => {
      timer.work = undefined;
    };
  };

  /** New connections go to it from now on. */
  startServer() {
    const server = { isDead: false, frozenUntil: 0 };
    server.after = (ms, work) => {
      let cancel = this.after(ms, () => {
        if (this.time < server.frozenUntil) cancel = this.after(server.frozenUntil - this.time, work);
        else if (!server.isDead) work();
      });
      return () => cancel();
    };
    server.hall = new Hall({
      now: () => EPOCH + this.time,
      after: server.after,
      hash: (token) => `key of ${token.slice(0, 10)}`,
      seed: () => String(this.random.below(2 ** 30)),
      deal: async (size, seed) => seededBoard({ ...size, seed, firstClick: "open", noGuess: true }),
      seatBot: (game, level) => this.#seatBot(server, game, level),
      report: (error) => this.reports.push(error),
      takeLog: this.logs && ((code) => this.logs.take(code, server, 2)),
    });
    this.server = server;
  }

  killServer() {
    const { server } = this;
    server.isDead = true;
    for (const link of this.links) link.cut({ server });
  }

  /** The room as the server has it. */
  get room() {
    return this.server.hall.room(this.invitation.code)?.table.room;
  }

  link(qualities = {}) {
    this.links.push(Object.assign(new Link(this), qualities));
    return this.links.at(-1);
  }

  /** The client has its `link`. */
  client(
    name,
    { terms, startsAt, watches = false, link = this.link(), handling = DEFAULT_HANDLING, ticket, invitation } = {},
  ) {
    const visit = {
      invitation: invitation ?? this.invitation,
      ticket,
      profile: { name, handling, watches },
      charter: terms && { terms, startsAt },
    };
    return Object.assign(new RoomClient(this, link.dial, visit), { link });
  }

  async wait(ms, isDone = () => false) {
    const end = this.time + ms;
    while (this.#timers.at(-1)?.at <= end && !isDone()) {
      const { at, work } = this.#timers.pop();
      if (!work) continue;
      this.time = at;
      work();
      for (let turn = 0; turn < TURNS; turn++) await undefined;
    }
    if (!isDone()) this.time = end;
  }

  async until(isDone, limitMs = 600_000) {
    await this.wait(limitMs, isDone);
    if (!isDone()) throw new Error(`this never came true: ${isDone}`);
  }

  /** A room whose first match has begun, and whose games take moves. */
  async start(terms, names = ["a", "b"]) {
    const clients = [];
    for (const name of names) {
      clients.push(this.client(name, { terms, startsAt: names.length }));
      await this.until(() => clients.at(-1).isCurrent);
    }
    await this.until(() => clients.every(({ own }) => own?.isLive));
    await this.wait(terms.game === "tetris" ? 1600 : 0);
    return clients;
  }
}

/** A connection that sends whatever it is told to. */
export function bare(world, first, link = world.link()) {
  const peer = { link, frames: [], isClosed: false, bye: () => peer.frames.find(({ type }) => type === "bye")?.reason };
  const textOf = (frame) => (typeof frame === "string" ? frame : JSON.stringify(frame));
  const socket = link.dial(`/${world.invitation.code}`, textOf(first), {
    heard: (text) => peer.frames.push(JSON.parse(text)),
    closed: () => Object.assign(peer, { isClosed: true }),
  });
  return Object.assign(peer, { send: (frame) => socket.send(textOf(frame)) });
}
