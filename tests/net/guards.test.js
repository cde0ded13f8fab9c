// What a server does with clients that misbehave, and a client with such a server.
import { describe, expect, test } from "vitest";
import { PROTOCOL } from "../../src/net/frames.ts";
import { newInvitation, newToken } from "../../src/net/invitation.ts";
import { ROOM_LIMITS, SERVER_LIMITS } from "../../src/net/limits.ts";
import { rankingOf } from "../../src/net/match/ranking.ts";
import { Room } from "../../src/net/room/room.ts";
import { DEFAULT_HANDLING } from "../../src/tetris/state.ts";
import { bare, RACE, VERSUS, World } from "../support/net/world.js";

const PROFILE = { name: "x", handling: DEFAULT_HANDLING, watches: false };
const hello = (more) => ({ type: "hello", protocol: PROTOCOL, token: newToken(), from: 0, profile: PROFILE, ...more });

async function lobby(terms = VERSUS) {
  const world = new World();
  const owner = world.client("owner", { terms });
  await world.until(() => owner.isCurrent);
  return { world, owner };
}

describe("coming in", () => {
  test("a client of another version is told so, whatever else it says", async () => {
    const { world } = await lobby();
    const peer = bare(world, { type: "hello", protocol: PROTOCOL + 1, anything: [] });
    await world.wait(100);
    expect(peer.frames).toEqual([{ type: "bye", reason: "version", protocol: PROTOCOL }]);
  });

  test("a wrong code finds no room, and makes none", async () => {
    const { world } = await lobby();
    const invitation = newInvitation(world.invitation.base);
    const lost = world.client("lost", { invitation });
    await world.wait(100);
    expect([lost.parting.type, world.server.hall.room(invitation.code)]).toEqual(["noRoom", undefined]);
  });

  test("a name gives no seat; its token does, and is never in the log", async () => {
    const world = new World();
    const [a] = await world.start(VERSUS);
    const namesake = world.client("A");
    await world.wait(200);
    expect([namesake.me.name, namesake.own]).toEqual(["A 2", undefined]);
    expect(namesake.link.down.join("")).not.toContain(a.ticket.token);
    const again = world.client("whoever", { ticket: a.ticket });
    await world.wait(200);
    expect([again.me.name, again.own.seat, a.parting.type]).toEqual(["a", 0, "replaced"]);
  });

  test("a room, a server and an address each have their limit", async () => {
    const { world } = await lobby();
    const crowd = Array.from({ length: ROOM_LIMITS.members }, () => world.client(""));
    const openers = (count, address) =>
      Array.from({ length: count }, () =>
        world.client("", { terms: VERSUS, invitation: newInvitation(""), link: world.link({ address }) }),
      );
    const refused = (clients) => clients.flatMap(({ parting }) => parting?.type ?? []);
    const greedy = openers(SERVER_LIMITS.roomsEach + 1, "192.0.2.1");
    await world.wait(100);
    expect([refused(crowd), refused(greedy)]).toEqual([["roomFull"], ["serverFull"]]);
    const many = openers(SERVER_LIMITS.rooms - SERVER_LIMITS.roomsEach);
    await world.wait(100);
    expect(refused(many)).toEqual(["serverFull"]);
  });

  test("rooms expire when nobody does anything, and sooner when nobody is there", async () => {
    const { world, owner } = await lobby();
    await world.wait(ROOM_LIMITS.idleMs - 1000);
    expect(owner.parting).toBeUndefined();
    await world.wait(2000);
    expect([owner.parting.type, world.room]).toEqual(["idle", undefined]);
    const left = await lobby();
    left.owner.close();
    await left.world.wait(ROOM_LIMITS.emptyMs - 1000);
    expect(left.world.room).toBeDefined();
    await left.world.wait(2000);
    expect(left.world.room).toBeUndefined();
  });
});

describe("a client that misbehaves", () => {
  const move = (client, more) => ({ type: "move", round: 1, time: client.room.match.timeAt(client.now()), ...more });

  test.each([
    ["takes garbage that nobody sent", (a) => move(a, { action: "garbage 4" })],
    ["ends its own game", (a) => move(a, { action: "finish" })],
    ["plays the other game", (a) => move(a, { action: "open 1 1" })],
    ["runs its clock ahead", (a) => move(a, { time: 60_000 })],
    ["puts a control code in the chat", () => ({ type: "chat", text: "\x1b[2J" })],
    ["says too much in a line", () => ({ type: "chat", text: "x".repeat(ROOM_LIMITS.chatLength + 1) })],
    ["speaks as the referee", () => ({ type: "call", at: 0, call: "b leave" })],
  ])("is put out if it %s", async (_, message) => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    a.say(message(a));
    await world.wait(1000);
    expect([a.parting.type, b.parting, world.reports]).toEqual(["fault", undefined, []]);
    expect(rankingOf(b.room.match.state)).toEqual([
      { name: "b", left: false },
      { name: "a", left: true },
    ]);
  });

  test("cannot lay mines of its own", async () => {
    const world = new World();
    const [a] = await world.start(RACE);
    a.say(move(a, { action: "lay ffc0" }));
    await world.wait(100);
    expect(a.parting.type).toBe("fault");
  });

  test("cannot act as a spectator, even in a player's name", async () => {
    const world = new World();
    const [a] = await world.start(VERSUS);
    const watcher = world.client("w", { watches: true });
    await world.wait(200);
    watcher.say(move(a, { action: "hardDrop", who: a.me.id, seat: 0 }));
    await world.wait(200);
    expect([watcher.parting.type, world.room.match.state.moves]).toEqual(["fault", 0]);
  });

  test("cannot choose the game or start it, unless it owns the room", async () => {
    const { world } = await lobby({ ...VERSUS, bots: 1 });
    const guest = world.client("guest");
    await world.wait(100);
    for (const message of [{ type: "terms", terms: RACE }, { type: "ready", isReady: true }, { type: "start" }])
      guest.say(message);
    await world.wait(1000);
    expect([world.room.terms.game, world.room.match]).toEqual(["tetris", undefined]);
  });

  test("is put out if it keeps its link alive and its clock still", async () => {
    const world = new World();
    const [a] = await world.start(VERSUS);
    a.own.sync = () => {};
    await world.wait(9000);
    expect(world.room.isInMatch).toBe(true);
    await world.wait(3000);
    expect(rankingOf(world.room.match.state)[1]).toEqual({ name: "a", left: true });
  });

  test("is put out if it never takes its garbage", async () => {
    const world = new World();
    const [a] = await world.start(VERSUS);
    world.room.match.garbage.send(1, [4], [a.own.state.now / 1000, 0]);
    await world.wait(12_000);
    expect(rankingOf(world.room.match.state)[1]).toEqual({ name: "a", left: true });
  });

  test.each([
    ["moves", 7000, (a) => move(a, { action: "left" })],
    ["chat", 150, () => ({ type: "chat", text: "hi" })],
  ])("is cut off for a flood of %s", async (_, count, message) => {
    const world = new World();
    const [a, b] = await world.start(VERSUS);
    for (let sent = 0; sent < count; sent++) a.say(message(a));
    await world.wait(1000);
    expect([a.parting.type, b.isCurrent]).toEqual(["flood", true]);
  });

  test("cannot fill a match's log from outside it", async () => {
    const world = new World();
    await world.start(VERSUS);
    const before = world.room.length;
    const watcher = world.client("w", { watches: true });
    await world.wait(200);
    for (let sent = 0; sent < 1000; sent++) watcher.say({ type: "move", round: 0, time: 0 });
    await world.wait(200);
    expect([watcher.parting.type, world.room.length - before < 120]).toEqual(["flood", true]);
  });

  test("cannot pass for another by what is not seen in a name", async () => {
    const { world, owner } = await lobby();
    for (const name of ["owner\u200b", "owner ", " "]) world.client(name);
    await world.wait(200);
    expect(owner.room.members.map(({ name }) => name)).toEqual(["owner", "owner 2", "owner 3", "Player 1"]);
  });

  test("is sent no more once it stops reading, and is then cut off", async () => {
    const world = new World();
    const [a] = await world.start(VERSUS);
    const peer = bare(world, hello(), world.link({ isDeaf: true }));
    let beats = 0;
    while (!peer.isClosed && beats++ < 200) {
      await world.wait(250);
      peer.send({ type: "say", from: 0, messages: [] });
      for (let key = 0; key < 20; key++) a.own.act({ type: "tap", button: "left" });
    }
    expect([peer.isClosed, a.isCurrent]).toEqual([true, true]);
  });

  test("a message that is sent twice counts once, and one that skips a number is refused", async () => {
    const { world } = await lobby();
    const peer = bare(world, hello());
    const say = (from, ...texts) =>
      peer.send({ type: "say", from, messages: texts.map((text) => ({ type: "chat", text })) });
    await world.wait(100);
    say(0, "one");
    say(0, "one", "two");
    say(3, "four");
    await world.wait(100);
    expect([world.room.chat.map(({ text }) => text), peer.bye()]).toEqual([["one", "two"], "fault"]);
  });

  test("a lobby's log does not grow for ever", async () => {
    const { world, owner } = await lobby();
    for (let turn = 0; turn < 5000; turn++) {
      owner.say({ type: "ready", isReady: turn % 2 === 0 });
      await world.wait(340);
    }
    const { log } = world.server.hall.room(world.invitation.code).table;
    expect([log.end > 5000, log.end - log.first <= 2001, owner.me.taken]).toEqual([true, true, 5000]);
  });
});

test.each([
  ["a round past the last", "round end round", "the match is decided"],
  ["a close in mid-round", "round close", "closed in mid-round"],
  ["an end with no round", "end", "has not begun"],
])("a client refuses %s from its server", (_, calls, problem) => {
  const players = ["a", "b"].map((name) => ({ name, handling: DEFAULT_HANDLING }));
  const match = { at: 0, setup: { terms: VERSUS, seed: "s", players }, seated: [] };
  const room = new Room({ type: "room", terms: VERSUS, members: [], nextId: 0, roundsBegun: 0, chat: [], match }, true);
  expect(() => calls.split(" ").map((call) => room.apply({ type: "call", at: 0, call }))).toThrow(problem);
});
