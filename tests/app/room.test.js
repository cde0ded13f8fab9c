import { expect, test } from "vitest";
import { gameOfMatch } from "../../src/app/games/match.ts";
import { termRows } from "../../src/app/room/choices.ts";
import { gamesOf } from "../../src/app/room/games.ts";
import { boardScene } from "../../src/app/room/scenes.ts";
import { loadReplay } from "../../src/app/store/saved-games.ts";
import { Analyses } from "../../src/app/train/analyses.ts";
import { minesSubject } from "../../src/app/train/mines/subject.ts";
import { tetrisSubject } from "../../src/app/train/tetris/subject.ts";
import { verdictOf, wordStatus } from "../../src/app/words/match.ts";
import { wordWait } from "../../src/app/words/room.ts";
import { cellAt } from "../../src/mines/grid.ts";
import { enter, historyOf, worldWithBots } from "../support/net/players.js";
import { RACE, VERSUS } from "../support/net/world.js";

const key = (command, phase = "press") => ({ type: "key", id: command, phase, command, isHeld: true });
const notices = (room) => room.news.flatMap(({ notice }) => notice?.type ?? []);
const boardOf = ({ scene: { match } }) => match.state.boards[match.seat];

async function begin(terms, more = {}) {
  const world = worldWithBots();
  const a = await enter(world, "Ada", { terms, startsAt: 2, ...more });
  const b = await enter(world, "Bo");
  await world.until(() => [a, b].every(({ scene }) => scene.match?.state.round && scene.match.count === undefined));
  return { world, a, b };
}

async function topOut(world, room) {
  while (room.isLive) {
    room.perform(key("tetris.hard_drop"));
    await world.wait(100);
  }
}

test("a match waits until everybody is ready, and a change of game asks them again", async () => {
  const world = worldWithBots();
  const a = await enter(world, "Ada", { terms: VERSUS });
  expect(wordWait(a.scene.lobby)).toBe("Waiting for a friend. Send the link, or add a bot.");
  const b = await enter(world, "");
  b.perform("room.ready");
  expect(b.scene.lobby.me).toMatchObject({ name: "Player 1", isReady: true });
  await world.wait(500);
  expect([a, b].map(({ scene }) => wordWait(scene.lobby))).toEqual([
    "Waiting for you to be ready.",
    "Waiting for Ada to be ready.",
  ]);
  a.perform({ type: "terms", terms: termRows(VERSUS)[0].values[4].terms });
  await world.wait(500);
  expect([b.scene.lobby.terms.game, b.scene.lobby.me.isReady]).toEqual(["mines", false]);
  for (const room of [a, b]) room.perform("room.ready");
  const counts = new Set();
  await world.until(() => counts.add(a.scene.match?.count) && a.isLive);
  expect([...counts]).toEqual([undefined, 0, 3, 2, 1]);
});

test("the owner can start without somebody who is not ready, who then watches", async () => {
  const world = worldWithBots();
  const a = await enter(world, "Ada", { terms: { ...VERSUS, bots: 1 } });
  const b = await enter(world, "Bo");
  a.perform("start");
  await world.until(() => b.scene.match);
  expect(b.scene.match.state.setup.players.map(({ name }) => name)).toEqual(["Ada", "Bot A"]);
  expect([b.scene.match.seat, b.offers("room.follow"), b.offers("room.give_up")]).toEqual([undefined, true, false]);
});

test("everybody keeps the same replay, with an entry from their own seat; so does a spectator who came late", async () => {
  const { world, a, b } = await begin(VERSUS);
  const watcher = await enter(world, "Cy", { watches: true });
  await topOut(world, b);
  await world.wait(500);
  expect([a, b, watcher].map(({ scene }) => verdictOf(scene.match))).toEqual([
    { text: "You win", isGood: true },
    { text: "Ada wins", isGood: false },
    { text: "Ada wins", isGood: true },
  ]);
  await world.wait(3000);
  expect(a.scene.match).toBeUndefined();
  const entries = (await Promise.all([a, b, watcher].map(historyOf))).flat();
  expect(entries).toMatchObject([
    { game: "tetris", mode: "online versus", outcome: "won", player: "Ada", figures: { place: 1, players: 2 } },
    { outcome: "lost", result: null, player: "Bo", figures: { place: 2 } },
    { unranked: "watched" },
  ]);
  const texts = [a, b, watcher].map(({ services }, at) => services.host.store.readReplay(entries[at]));
  expect(new Set((await Promise.all(texts)).map(({ text }) => text)).size).toBe(1);
  const kept = await loadReplay(b.services, entries[1]);
  expect(gameOfMatch(kept, {}).playthrough.outcome).toBe("lost");
  expect(gamesOf(kept).map(({ player, isOwn, result }) => [player, isOwn, result])).toEqual([
    ["Ada", false, "0 sent"],
    ["Bo", true, "out"],
  ]);
});

test("a reload keeps the seat and the keys that had not been sent, lets go of held keys, and files the match once", async () => {
  const { world, a, b } = await begin(VERSUS);
  Object.assign(b.link, { isDown: true }).cut();
  await world.wait(500);
  for (const input of [key("tetris.hard_drop"), key("tetris.left")]) b.perform(input);
  expect([wordStatus(b.scene.match), wordStatus(a.scene.match)]).toEqual([
    "Your link is down. Play on: your seat is held for 30 s",
    "Waiting for Bo: link lost, seat held for 30 s",
  ]);
  const { store } = b.services.host;
  const reloaded = await enter(world, "", { ticket: structuredClone(b.ticket), store });
  await world.wait(500);
  const moves = a.scene.match.state.boards[1];
  expect([moves.tally.pieces, moves.piece.x, wordStatus(a.scene.match)]).toEqual([
    1,
    boardOf(reloaded).piece.x,
    undefined,
  ]);
  await topOut(world, reloaded);
  await world.wait(4000);
  const log = reloaded.scene.last.playthrough.actions.flatMap(({ action }) => action.move ?? []);
  expect(log.slice(0, 3)).toEqual(["hardDrop", "+left", "-left"]);
  const again = await enter(world, "", { ticket: reloaded.ticket, store });
  expect([again.scene.last.id, (await historyOf(again)).length]).toEqual([reloaded.scene.last.id, 1]);
});

test("giving up and leaving take a second press, and one who leaves keeps the match so far", async () => {
  const { world, a, b } = await begin(VERSUS);
  b.perform("room.give_up");
  await world.wait(4000);
  expect([notices(b), b.hasStake, b.confirms("app.quit"), b.confirms("app.quit")]).toEqual([
    ["confirmForfeit"],
    true,
    false,
    true,
  ]);
  await b.close();
  await world.wait(500);
  expect(verdictOf(a.scene.match).text).toBe("You win");
  expect(await historyOf(b)).toMatchObject([
    { outcome: "unfinished", givenUp: true, id: expect.stringMatching(/-part$/) },
  ]);
});

test("the winner of a race who does not wait for the rest is not asked, and has a win", async () => {
  const { world, a } = await begin(RACE, { autoplay: 6 });
  await world.until(() => !a.hasStake);
  expect([a.offers("room.give_up"), a.confirms("app.quit")]).toEqual([false, true]);
  await a.close();
  expect(await historyOf(a)).toMatchObject([{ outcome: "won", givenUp: undefined }]);
});

test("in a race no rival's board can be seen until one's own is over", async () => {
  const { world, a } = await begin(RACE);
  a.perform("room.follow");
  a.perform({ type: "follow", seat: 1 });
  expect(a.scene.match.player).toBe("Ada");
  const { ground, setup } = boardOf(a);
  a.perform({ type: "tap", cell: cellAt(setup, ground.layout.indexOf(1)), intent: "open" });
  await world.wait(100);
  a.perform("room.follow");
  expect(boardScene(a.scene.match)).toMatchObject({ player: "Bo", state: { outcome: "unfinished" } });
});

test("chat is cleaned before it is sent, and one who types too fast is slowed and not cut off", async () => {
  const { world, a, b } = await begin(VERSUS);
  a.perform({ type: "chat", text: ` \x1b[2Jhi\n\u202ethere\u200b${"\u0301".repeat(50)} ` });
  for (let line = 0; line < 200; line++) a.perform({ type: "chat", text: "x".repeat(500) });
  await world.wait(500);
  expect(b.scene.lobby.chat[0]).toEqual({ name: "Ada", text: "?[2Jhi ?there\u0301\u0301" });
  expect([b.scene.lobby.chat.length, a.scene.parting, notices(a).includes("chatTooFast")]).toEqual([
    8,
    undefined,
    true,
  ]);
});

test.each([
  ["versus", VERSUS],
  ["sprint", { ...VERSUS, mode: "sprint" }],
  ["dig", { ...VERSUS, mode: "dig" }],
  ["a race", RACE],
])("in %s a strong autoplay beats a weak bot, and training draws on its game", async (_, terms) => {
  const world = worldWithBots();
  const a = await enter(world, "Ada", { terms: { ...terms, bots: 1 }, startsAt: 1, autoplay: 4, playsOnce: true });
  await world.until(() => a.scene.last);
  const [entry] = await historyOf(a);
  expect([entry.outcome, entry.result > 0, world.reports]).toEqual(["won", true, []]);
  const analyses = await Analyses.load(a.services, terms.game === "mines" ? minesSubject : tetrisSubject);
  await analyses.catchUp();
  expect(analyses.games.map((game) => game.entry.id)).toEqual([entry.id]);
});

test("bots help on a shared board, and go on under another server", async () => {
  const world = worldWithBots({ isShared: true });
  const terms = { ...RACE, size: { width: 16, height: 16, mines: 40 }, together: true, bots: 2, botLevel: 3 };
  const a = await enter(world, "Ada", { terms, startsAt: 1 });
  await world.until(() => a.scene.match?.state.moves > 3);
  world.killServer();
  world.startServer();
  await world.until(() => a.scene.last);
  expect(verdictOf(a.scene.match).text).toMatch(/^Cleared together in 0:/);
  expect(await historyOf(a)).toMatchObject([{ outcome: "won", unranked: "together" }]);
});
