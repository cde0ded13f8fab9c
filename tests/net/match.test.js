// Matches on a server and clients that share one simulated clock.
import { describe, expect, test } from "vitest";
import { formatReplay } from "../../src/core/record/replay.ts";
import { cellAt } from "../../src/mines/grid.ts";
import { Mark } from "../../src/mines/position.ts";
import { readDown } from "../../src/net/frames.ts";
import { ROOM_LIMITS } from "../../src/net/limits.ts";
import { match } from "../../src/net/match/game.ts";
import { rankingOf } from "../../src/net/match/ranking.ts";
import { GarbageLedger } from "../../src/net/room/garbage.ts";
import { Room } from "../../src/net/room/room.ts";
import { think } from "../../src/tetris/bot/bot.ts";
import { keysTo } from "../../src/tetris/bot/hands.ts";
import { situationOf } from "../../src/tetris/bot/situation.ts";
import { incomingLines } from "../../src/tetris/state.ts";
import { linesOf, sample } from "../support/command.js";
import { RACE, VERSUS, World } from "../support/net/world.js";

const tap = (client, button) => client.own.act({ type: "tap", button });
const ranking = (world) => rankingOf(world.room.match.state).map(({ name, left }) => (left ? `${name} left` : name));
const closed = (world) => world.until(() => world.room.match.state.isClosed);

function topOut(client) {
  while (client.own.isLive) tap(client, "hardDrop");
}

/** Plays, with no time passing, until it has made an attack. Gives its size. */
function attack(client) {
  const before = client.own.state.tally.attack;
  while (client.own.state.tally.attack === before) {
    const { choice } = think(situationOf(client.own.state), { width: 6, depth: 4, attacks: true });
    for (const button of keysTo(client.own.state, choice)) tap(client, button);
  }
  return client.own.state.tally.attack - before;
}

const hiddenCells = ({ own: { state } }, mine) =>
  [...state.cells.keys()]
    .filter((at) => state.cells[at] === Mark.hidden && state.ground.layout[at] === mine)
    .map((at) => cellAt(state.setup, at));
const open = (client, cell) => client.own.act({ type: "open", cell });

function clear(client) {
  while (client.own.isLive) open(client, hiddenCells(client, 0)[0]);
}

describe("Tetris versus", () => {
  test("a key acts at once, and with the player's own handling, however slow the link", async () => {
    const world = new World();
    const link = world.link({ delayMs: 300 });
    const a = world.client("a", { terms: VERSUS, startsAt: 2, link, handling: { das: 50, arr: 0, softDrop: 20 } });
    await world.until(() => a.isCurrent);
    const b = world.client("b");
    await world.until(() => a.own?.state.piece && b.own?.state.piece);
    const { x } = a.own.state.piece;
    for (const client of [a, b]) client.own.act({ type: "press", button: "left" });
    expect(a.own.state.piece.x).toBe(x - 1);
    await world.wait(60);
    for (const client of [a, b]) client.own.sync();
    expect(a.own.state.piece.x).toBeLessThan(x - 2);
    expect(b.own.state.piece.x).toBe(x - 1);
  });

  test("an attack arrives as an action in its target's game", async () => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    const lines = attack(a);
    await world.wait(200);
    expect(incomingLines(b.own.state)).toBe(lines);
    expect(a.room.match.toReplay().actions.at(-1).action).toEqual({ type: "move", seat: 1, move: `garbage ${lines}` });
  });

  test("two attacks that cross on the wire cancel", async () => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    expect(attack(a)).toBe(attack(b));
    await world.wait(1000);
    expect([a, b].map(({ own }) => incomingLines(own.state))).toEqual([0, 0]);
  });

  test("attacks go round the rivals who are still in", () => {
    const ledger = new GarbageLedger(4);
    for (const lines of [1, 2, 4]) ledger.send(1, [lines], [0, 0, undefined, 0]);
    expect(ledger.owed).toEqual([2, 0, 0, 5]);
  });

  test("attacks stay apart on their way, less what crosses them", () => {
    const ledger = new GarbageLedger(2);
    ledger.send(1, [3], [0, 0]);
    ledger.send(0, [2, 2, 1, 4], [0, 0]);
    expect([0, 1, 2, 3, 6].map((settled) => ledger.nextFor(1, settled))).toEqual([1, 1, 4, 3, 0]);
  });

  test("under league rules the parts of a surge arrive as attacks of their own, and all agree on the match", async () => {
    const world = new World();
    const a = world.client("a", { terms: { ...VERSUS, ruleset: "league" }, startsAt: 2 });
    await world.until(() => a.isCurrent);
    const b = world.client("b");
    await world.until(() => a.own?.state.piece && b.own?.state.piece);
    const made = [];
    a.own.onPlayed = ({ events }) =>
      made.push(...events.flatMap(({ event }) => (event.type === "locked" ? event : [])));
    while (!made.some(({ surge }) => surge > 0)) attack(a);
    await world.wait(300);
    b.own.sync();
    expect(b.own.state.incoming.map(({ lines }) => lines)).toEqual(made.flatMap(({ attacks }) => attacks));
    topOut(b);
    await closed(world);
    expect(ranking(world)).toEqual(["a", "b"]);
  });

  test("whoever lasted longer by their own clock wins, though their link brought the news later", async () => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    a.link.stalledUntil = world.time + 3000;
    topOut(a);
    await world.wait(1000);
    topOut(b);
    await world.wait(1000);
    expect(world.room.match.state.places).toBeUndefined();
    await closed(world);
    expect(ranking(world)).toEqual(["b", "a"]);
  });

  test("eight play, are placed in the order that they went out, and a ninth watches", async () => {
    const world = new World();
    const players = await world.start(VERSUS, [..."abcdefgh"]);
    const ninth = world.client("i");
    for (const player of players.slice(1)) {
      await world.wait(100);
      topOut(player);
    }
    await closed(world);
    expect(ranking(world).join("")).toBe("ahgfedcb");
    expect(ninth.me.watches).toBe(true);
  });

  test("rounds have new pieces, the same for all, until somebody has won enough; then a rematch waits for all", async () => {
    const world = new World();
    const [a, b] = await world.start({ ...VERSUS, rounds: 2 });
    const seeds = new Set();
    for (const [round, loser] of [b, a, b].entries()) {
      await world.until(() => [a, b].every(({ own }) => own?.round === round + 1 && own.state.piece));
      expect(a.own.state.queue).toEqual(b.own.state.queue);
      seeds.add(a.own.state.setup.seed);
      topOut(loser);
    }
    await closed(world);
    expect([seeds.size, world.room.match.state.seats.map(({ wins }) => wins)]).toEqual([3, [2, 1]]);
    a.say({ type: "ready", isReady: true });
    await world.wait(5000);
    expect(world.room.isInMatch).toBe(false);
    b.say({ type: "ready", isReady: true });
    await world.until(() => a.own?.isLive);
    expect(a.room.members.map(({ wins }) => wins)).toEqual([1, 0]);
  });
});

describe("a link that drops", () => {
  const cutOff = ({ link }, options) => Object.assign(link, { isDown: true }).cut(options);

  test("the seat is held, the others are told, and the keys pressed meanwhile all count", async () => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    cutOff(b);
    await world.wait(1000);
    expect(a.room.members[1].presence).toBe("away");
    const lines = attack(b);
    await world.wait(ROOM_LIMITS.holdMs - 3000);
    b.link.isDown = false;
    await world.wait(1900);
    expect(a.room.members[1].presence).toBe("here");
    expect(a.room.match.state.boards[1].tally).toMatchObject({ attack: lines, keys: b.own.state.tally.keys });
    expect(a.room.match.garbage.settled[0]).toBe(lines);
  });

  test.each([false, true])(
    "whoever stays away is out after 30 s, and can come back to watch (silent: %s)",
    async (silent) => {
      const world = new World();
      const [a, b] = await world.start(VERSUS);
      const cutAt = world.time;
      cutOff(b, { silent });
      topOut(a);
      await closed(world);
      expect(world.time - cutAt).toBeGreaterThanOrEqual(30_000);
      expect(world.time - cutAt).toBeLessThan(silent ? 35_500 : 30_600);
      expect(ranking(world)).toEqual(["a", "b left"]);
      b.link.isDown = false;
      await world.until(() => b.isCurrent);
      expect([b.me.name, b.room.match.state.isClosed]).toEqual(["b", true]);
    },
  );

  test("if both links go, neither wins for being put out second", async () => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    cutOff(a);
    await world.wait(2000);
    cutOff(b);
    await closed(world);
    expect(world.room.match.state.seats).toMatchObject(Array(2).fill({ wins: 0, hasLeft: true }));
  });

  test.each([12_000, 70_000])("a server that stands still for %i ms blames nobody for it", async (ms) => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    world.server.frozenUntil = world.time + ms;
    for (const { link } of [a, b]) link.stalledUntil = world.time + ms + 100;
    await world.wait(ms + 6000);
    expect([a.isCurrent, b.isCurrent, ranking(world)]).toEqual([true, true, ["a", "b"]]);
  });

  test("a client whose own timers stand still, as in a hidden tab, is moved on by the server's frames", async () => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    const lines = attack(a);
    await world.wait(45_000);
    const { state } = a.room.match;
    expect(state.boards[1].tally.pieces).toBeGreaterThan(0);
    expect([state.seats[1].hasLeft, a.room.match.garbage.settled[1], b.isCurrent]).toEqual([false, lines, true]);
  });

  test("a client gives up on a server that never answered at once, and on one that did only after a long while", async () => {
    const world = new World();
    const [a] = await world.start(VERSUS);
    world.killServer();
    const stranger = world.client("c");
    await world.wait(2000);
    expect([stranger.parting, a.parting]).toEqual([{ type: "unreachable", cause: "ECONNREFUSED" }, undefined]);
    await world.wait(90_000);
    expect(a.parting.type).toBe("lost");
  });

  test("a spectator who reloads while the link is down waits for it", async () => {
    const world = new World();
    await world.start(VERSUS);
    const before = world.client("w", { watches: true });
    await world.wait(200);
    cutOff(before);
    before.close();
    const after = world.client("w", { link: before.link, ticket: before.ticket });
    await world.wait(10_000);
    after.link.isDown = false;
    await world.wait(2000);
    expect([after.isCurrent, after.me.id]).toEqual([true, before.me.id]);
  });

  test("a server that has started afresh with no store says that the room is gone", async () => {
    const world = new World();
    const [a] = await world.start(VERSUS);
    world.killServer();
    world.startServer();
    await world.wait(1000);
    expect(a.parting.type).toBe("noRoom");
  });
});

describe("leaving", () => {
  test("giving up loses the match, even from the lead, and the player stays in the room", async () => {
    const world = new World();
    const [a, b] = await world.start({ ...VERSUS, rounds: 2 });
    topOut(b);
    await world.wait(1000);
    a.say({ type: "giveUp" });
    await closed(world);
    expect([ranking(world), world.room.present.length]).toEqual([["b", "a left"], 2]);
  });

  test.each(["quit", "giveUp"])("somebody who has finished a race can %s, and keeps their place", async (type) => {
    const world = new World();
    const [a, b] = await world.start(RACE);
    clear(a);
    a.say({ type });
    await world.wait(5000);
    clear(b);
    await closed(world);
    expect(ranking(world)).toEqual(["a", "b"]);
  });

  test("the seats are fixed at the countdown: turning spectator then is for the next match", async () => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    b.say({ type: "profile", name: "z", handling: b.me.handling, watches: true });
    await world.wait(100);
    topOut(a);
    await closed(world);
    expect(ranking(world)).toEqual(["b", "a"]);
  });
});

describe("races", () => {
  test("everybody has one board, opened at one cell; finishers go by time, and the rest by how far they came", async () => {
    const world = new World();
    const [a, b, c, d] = await world.start({ ...RACE, size: { width: 16, height: 16, mines: 40 } }, [..."abcd"]);
    expect(d.own.state.cells).toEqual(a.own.state.cells);
    expect(a.own.state.opened).toBeGreaterThan(0);
    open(a, hiddenCells(a, 1)[0]);
    open(b, hiddenCells(b, 0)[0]);
    open(b, hiddenCells(b, 1)[0]);
    d.link.stalledUntil = world.time + 2000;
    clear(d);
    await world.wait(500);
    clear(c);
    await closed(world);
    expect(ranking(world).join("")).toBe("dcba");
  });

  test("the rest have a minute after the first finisher", async () => {
    const world = new World();
    const [a] = await world.start(RACE);
    clear(a);
    const wonAt = world.time;
    await closed(world);
    expect(Math.floor((world.time - wonAt) / 1000)).toBe(60);
    expect(ranking(world)).toEqual(["a", "b"]);
  });

  test("a round ends after three minutes with no move, and at its limit however it is played", async () => {
    const endOf = async (everyMs) => {
      const world = new World();
      const [a] = await world.start(RACE);
      while (!world.room.match.state.isClosed) {
        a.own?.act({ type: "flag", cell: [0, 0] });
        await world.wait(everyMs);
      }
      return Math.floor(world.room.match.state.time / 1000);
    };
    expect([await endOf(200_000), await endOf(170_000)]).toEqual([180, ROOM_LIMITS.roundMs / 1000]);
  });

  test("ultra is won on score, and sends no garbage", async () => {
    const world = new World();
    const [a, b] = await world.start({ ...VERSUS, mode: "ultra" });
    attack(b);
    await world.wait(500);
    expect(incomingLines(a.own.state)).toBe(0);
    await closed(world);
    expect(ranking(world)).toEqual(["b", "a"]);
  });
});

describe("Minesweeper together", () => {
  const TOGETHER = { ...RACE, together: true, size: { width: 16, height: 16, mines: 40 } };

  test("a click shows at once, and two that cross both count", async () => {
    const world = new World();
    const [a, b] = await world.start(TOGETHER);
    const [first, second] = hiddenCells(a, 1);
    a.own.act({ type: "flag", cell: first });
    b.own.act({ type: "flag", cell: second });
    expect([a, b].map(({ own }) => own.state.flags)).toEqual([1, 1]);
    await world.wait(100);
    expect([a, b].map(({ own }) => own.state.flags)).toEqual([2, 2]);
    clear(b);
    await closed(world);
    expect([ranking(world), world.room.members.map(({ wins }) => wins)]).toEqual([
      ["b", "a"],
      [1, 1],
    ]);
  });

  test("a flag that reaches the server first saves a click on its mine", async () => {
    const world = new World();
    const [a, b] = await world.start(TOGETHER);
    const [mine] = hiddenCells(a, 1);
    b.link.delayMs = 200;
    open(b, mine);
    a.own.act({ type: "flag", cell: mine });
    await world.wait(1000);
    expect([b.own.isLive, b.own.state.flags]).toEqual([true, 1]);
  });

  test("one mine ends it for all, and whoever hit it is last", async () => {
    const world = new World();
    const [a] = await world.start(TOGETHER);
    open(a, hiddenCells(a, 0)[0]);
    open(a, hiddenCells(a, 1)[0]);
    await closed(world);
    expect([ranking(world), world.room.members.map(({ wins }) => wins)]).toEqual([
      ["b", "a"],
      [0, 0],
    ]);
  });
});

test("the sample log adds up to the sample replay, so a server can take over from an earlier one", () => {
  const entries = readDown(
    `{"type":"log","now":0,"from":0,"entries":[${linesOf(sample("room-log.v1.jsonl"))}]}`,
  ).entries;
  const room = new Room(entries[0], true);
  for (const entry of entries.slice(1)) room.apply(entry);
  expect(formatReplay(match, room.match.toReplay())).toBe(sample("match-together.v1.replay"));
});
