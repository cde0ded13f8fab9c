// One server under 500 players, who press ten keys a second and play match after match of versus.
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { BARE, running, usageOf } from "../support/programs.js";
import { BARE_RELAY, serving } from "../support/rooms.js";
import { fromSource } from "../support/source.js";
import { quantile } from "../support/timing.js";

const PLAYERS = 500;
const KEY_MS = 100;
/** A piece is dropped at every so many keys, which differs from room to room, so a round lasts 30 to 70 seconds. */
const KEYS_A_PIECE = [25, 35, 45, 55, 65];
/** A run is three of these. */
const SPELL_MS = { ours: 60_000, bare: 10_000 };
const TERMS = { game: "tetris", mode: "versus", rounds: 1, bots: 0, botLevel: 1 };
/** From the call of a round to its games' time 0. */
const LEAD_MS = 1500;
/** 300 MB, where the bare script holds 42. */
const MEMORY_LIMIT = 300 / 42;

const { newInvitation, newToken, socketAddress } = await fromSource("src/net/invitation.ts");
const { PROTOCOL } = await fromSource("src/net/frames.ts");

/** It runs no game of its own, so that 500 of it leave the server a core. `sentAt` is its room's, by player and key. */
function startPlayer({ invitation, startsAt, sentAt, keysAPiece }, tally) {
  const socket = new WebSocket(socketAddress(invitation));
  const [own, heard] = [[], new Map()];
  let [said, round, zero] = [0, 0, Infinity];
  let me;
  const say = (...messages) => {
    socket.send(JSON.stringify({ type: "say", from: said, messages }));
    said += messages.length;
  };
  const hear = (entry, now) => {
    if (entry.type === "move" && entry.who !== me) {
      const number = heard.get(entry.who) ?? 0;
      heard.set(entry.who, number + 1);
      tally.delays.push(now - sentAt[entry.who][number]);
    } else if (entry.call === "round") {
      [round, zero] = [round + 1, entry.at + LEAD_MS];
    } else if (entry.call === "close") {
      tally.matches += 1 / startsAt;
      say({ type: "ready", isReady: true });
    }
  };
  const profile = { name: "", handling: { das: 100, arr: 0, softDrop: 20 }, watches: false };
  const hello = {
    type: "hello",
    protocol: PROTOCOL,
    token: newToken(),
    from: 0,
    profile,
    charter: { terms: TERMS, startsAt },
  };
  socket.on("open", () => socket.send(JSON.stringify(hello)));
  socket.on("close", () => tally.dropped++).on("error", () => {});
  socket.on("message", (data) => {
    const [frame, now] = [JSON.parse(data), performance.now()];
    me ??= frame.you;
    sentAt[me] = own;
    for (const entry of frame.entries ?? []) hear(entry, now);
  });
  const press = () => {
    if (me === undefined) return;
    // Keys go on between rounds too, so that the load never lets up.
    const action = own.length % keysAPiece === 0 ? "hardDrop" : ["left", "cw", "right", "ccw"][own.length % 4];
    own.push(performance.now());
    tally.keys++;
    say({ type: "move", round, time: Math.max(0, Date.now() - zero), action });
  };
  return { press, stop: () => socket.terminate() };
}

async function underLoad(server, seats, spellMs) {
  const tally = { delays: [], keys: 0, matches: 0, dropped: 0 };
  const players = [];
  for (let number = 0; players.length < PLAYERS; number++) {
    const keysAPiece = KEYS_A_PIECE[number % KEYS_A_PIECE.length];
    const room = { invitation: newInvitation(server.address), startsAt: seats, sentAt: {}, keysAPiece };
    for (let seat = 0; seat < seats; seat++) players.push(startPlayer(room, tally));
    await sleep(5 * seats);
  }
  // In a random order, so that a room's keys are spread over each tenth of a second as people's would be.
  const order = players.map((player) => [Math.random(), player]).sort(([a], [b]) => a - b);
  const begun = performance.now();
  let pressed = 0;
  const timer = setInterval(() => {
    for (const due = ((performance.now() - begun) * order.length) / KEY_MS; pressed < due; pressed++)
      order[pressed % order.length][1].press();
  }, 1);
  const first = await usageOf(server);
  const peaks = [0, 0, 0];
  let last;
  for (const spell of peaks.keys()) {
    for (let waited = 0; waited < spellMs; waited += 2000) {
      await sleep(2000);
      last = await usageOf(server);
      peaks[spell] = Math.max(peaks[spell], last.mb);
    }
  }
  clearInterval(timer);
  const result = {
    ...tally,
    peaks,
    cpuMs: last.cpuMs - first.cpuMs,
    ms: performance.now() - begun,
    players: players.length,
  };
  for (const player of players) player.stop();
  return result;
}

export async function* measure() {
  const bare = await running({ ...BARE, probed: true }, async (terminal) => (await usageOf(terminal)).mb);
  for (const seats of [2, 8]) {
    const { delays, keys, matches, dropped, peaks, cpuMs, ms, players } = await serving((server) =>
      underLoad(server, seats, SPELL_MS.ours),
    );
    const relay = await serving((server) => underLoad(server, seats, SPELL_MS.bare), BARE_RELAY);
    const sorted = Float64Array.from(delays);
    const name = `rooms of ${seats}`;
    yield {
      name: `${name}: 99% relayed within`,
      unit: "ms",
      figure: dropped > 0 ? Infinity : quantile(sorted, 0.99),
      baseline: KEY_MS,
      against: "time between keys",
      limit: 0.5,
      note: `${players} players, ${Math.round((1000 * keys) / ms)} keys a second, ${Math.round(matches)} matches, ${dropped} dropped; median ${quantile(sorted, 0.5).toFixed(1)} ms. A bare relay: 99% within ${quantile(Float64Array.from(relay.delays), 0.99).toFixed(1)} ms, ${Math.round((100 * relay.cpuMs) / relay.ms)}% of a core`,
    };
    yield { name: `${name}: CPU`, unit: "s", figure: cpuMs / 1000, baseline: ms / 1000, against: "one core", limit: 1 };
    yield {
      name: `${name}: memory`,
      unit: "MB",
      figure: Math.max(...peaks),
      baseline: bare,
      against: "bare script",
      limit: MEMORY_LIMIT,
    };
    yield {
      name: `${name}: memory, last third`,
      unit: "MB",
      figure: peaks[2],
      baseline: peaks[1],
      against: "middle third",
      limit: 1.1,
    };
  }
}
