// What is the same for every game in play.
import { expect, test } from "vitest";
import { newVersusGame } from "../../src/app/games/versus.ts";
import { Session } from "../../src/app/play/session.ts";
import { VersusPlay } from "../../src/app/play/versus.ts";
import { InputError } from "../../src/core/errors.ts";
import { fakeServices, newsOf } from "../support/host.js";
import { click, key, minesPlay, started, tap, tetrisPlay } from "../support/plays.js";

test("a pause covers the game, stops its clock and takes no moves", async () => {
  const services = await fakeServices();
  const play = minesPlay(services);
  click(play, "open 0 4");
  await services.host.wait(1500);
  play.perform("game.pause");
  await services.host.wait(60_000);
  click(play, "open 4 4");
  expect([play.scene.isCovered, play.wakeAt, play.isOver]).toEqual([true, Infinity, false]);
  play.perform("game.pause");
  expect(play.wakeAt).toBe(62_000);
  click(play, "open 4 4");
  expect(play.scene.state).toMatchObject({ outcome: "won", time: 1500 });
});

test("going away covers only a game whose clock has started", async () => {
  const play = minesPlay(await fakeServices());
  play.perform("away");
  expect(play.scene.isCovered).toBe(false);
  click(play, "open 0 4");
  play.perform("away");
  expect(play.scene.isCovered).toBe(true);
});

test("a long game is given up only by a second press, within three seconds", async () => {
  const services = await fakeServices();
  const play = minesPlay(services);
  const news = newsOf(play);
  click(play, "open 0 4");
  for (const wait of [20_000, 3000]) {
    await services.host.wait(wait);
    play.tick();
    play.perform("game.restart");
  }
  expect(news.map(({ notice }) => notice)).toEqual(Array(2).fill({ type: "confirmGiveUp", command: "game.restart" }));
  play.perform("game.restart");
  await services.host.settle();
  expect(play.scene.state.opened).toBe(0);
  expect(services.host.store.entries).toMatchObject([{ outcome: "unfinished", timeMs: 23_000 }]);
});

test("undoing the end keeps its result, and goes on as another game", async () => {
  const services = await fakeServices();
  const play = minesPlay(services);
  click(play, "open 0 4", "open 3 3");
  play.perform("game.undo");
  click(play, "open 4 4");
  const { standing } = await play.until((scene) => scene.standing);
  await services.archive.settled();
  const [lost, won] = services.host.store.entries;
  expect(standing).toEqual({ type: "practice", aids: ["undo"] });
  expect([lost, won]).toMatchObject([{ outcome: "lost", practice: [] }, { outcome: "won" }]);
  expect(services.host.store.replays.get(lost.id)).toMatch(/open 3 3\n$/);
  expect(won.id).not.toBe(lost.id);
});

test("a finished game offers its replay and its review, and one in play does not", async () => {
  const play = minesPlay(await fakeServices());
  const news = newsOf(play);
  play.perform("ended.watch");
  click(play, "open 0 0");
  play.perform("ended.watch");
  play.perform("ended.review");
  expect(news.map(({ opening }) => opening.to)).toEqual(["replay", "review"]);
});

test("a key that is down at a pause is let go in the record", async () => {
  const services = await fakeServices();
  const play = tetrisPlay(services);
  key(play, "left");
  const { x } = play.state.piece;
  play.perform("game.pause");
  play.perform("game.pause");
  await services.host.wait(900);
  expect(play.state.piece.x).toBe(x);
});

test("under NES rules a key asks for no frame, but for a tick at the frame that reads it", async () => {
  const services = await fakeServices();
  const play = tetrisPlay(services, { mode: "nes" });
  const { x } = play.state.piece;
  const heard = [];
  play.subscribe(({ type }) => heard.push(type));
  tap(play, "left");
  expect(heard).not.toContain("changed");
  expect(play.wakeAt).toBe(17);
  await services.host.wait(17);
  play.tick();
  expect(play.state.piece.x).toBe(x - 1);
});

async function versusAgainst(rival, bot) {
  const services = await fakeServices();
  const game = newVersusGame(services.settings, { seed: "a", players: [{ kind: "human" }, rival] });
  const play = new VersusPlay(services, { session: Session.begin(services, game), bots: [undefined, bot] });
  play.perform("continue");
  const run = async (ms) => {
    while (services.host.time < ms && !play.isOver) {
      await services.host.wait(Math.min(play.wakeAt, ms) - services.host.time);
      play.tick();
      await services.host.settle();
    }
  };
  return { services, play, run };
}

test("a bot plays at its level's pace, woken only when it asks", async () => {
  const { play, run } = await versusAgainst({ kind: "bot", level: 3 });
  await run(1500 + 5 * 1200 + 100);
  expect(play.state.pieces).toEqual([0, 5]);
});

test.each([
  [{ level: 1, pace: 4 }, 20, "versus level 1 at 4/s"],
  [{ level: 5, pace: 0.6 }, 3, "versus level 5 at 0.6/s"],
  [{ level: 4, pace: 1.25 }, 6, "versus level 4"],
])("a bot of %o places %i pieces in five seconds, for the record of %s", async (bot, pieces, mode) => {
  const { play, run } = await versusAgainst({ kind: "bot", ...bot });
  await run(1500 + 5100);
  expect([play.state.pieces[1], play.kind.summarise(play.state).mode]).toEqual([pieces, mode]);
});

test("beating an outside bot sets no record and starts no streak", async () => {
  const bot = { name: "level 6", think: () => Promise.reject(new InputError("it gave no answer")) };
  const { services, play, run } = await versusAgainst({ kind: "outside", name: bot.name }, bot);
  await run(3000);
  expect(play.scene).toMatchObject({ standing: { type: "outsideBot" }, forfeit: { type: "forfeit", name: "level 6" } });
  const statistics = await services.host.store.statistics();
  expect(statistics.rows()).toMatchObject([{ figures: { won: 1, streak: 0, longestStreak: 0, best: null } }]);
});

test("with two people at the keys, a stray one does not restart their game", async () => {
  const services = await fakeServices();
  const game = newVersusGame(services.settings, { players: [{ kind: "human" }, { kind: "human" }] });
  const play = started(VersusPlay, services, Session.begin(services, game));
  play.perform("game.restart");
  expect(play.state.setup).toBe(game.playthrough.setup);
  play.perform("game.pause");
  play.perform("game.restart");
  expect(play.state.setup.seed).not.toBe(game.playthrough.setup.seed);
});
