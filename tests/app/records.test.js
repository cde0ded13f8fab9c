// What counts for a record or a streak.

import { expect, test } from "vitest";
import { openDaily } from "../../src/app/games/daily.ts";
import { newMinesGame } from "../../src/app/games/mines.ts";
import { newTetrisGame } from "../../src/app/games/tetris.ts";
import { MinesPlay } from "../../src/app/play/mines.ts";
import { Session } from "../../src/app/play/session.ts";
import { Viewer } from "../../src/app/replay/viewer.ts";
import { MinesReviewer } from "../../src/app/review/mines.ts";
import { lastGame, resumeLatest } from "../../src/app/store/saved-games.ts";
import { Statistics } from "../../src/app/store/statistics.ts";
import { fakeServices } from "../support/host.js";
import { click, minesPlay, started, tap, tetrisPlay } from "../support/plays.js";

const standingOf = async (play) => (await play.until((scene) => scene.standing)).standing;

async function win(services) {
  const play = minesPlay(services);
  click(play, "open 0 4", "open 4 4");
  return standingOf(play);
}

test.each([
  ["a game that has begun", "open 0 4", 1],
  ["a board with only a flag on it", "flag 0 0", 2],
])("giving up %s (%s) between two wins leaves a streak of %i", async (_, move, streak) => {
  const services = await fakeServices();
  await win(services);
  const play = minesPlay(services);
  click(play, move);
  play.perform("game.restart");
  expect(await win(services)).toMatchObject({ streak });
});

const LOOKS = {
  takeover: (services, game) => new Viewer(services, game).perform("replay.take_over"),
  hint: (services, game) => new MinesReviewer(services, game),
};

test.each(Object.keys(LOOKS))("a %s from another window makes the game that is open here practice", async (aid) => {
  const here = await fakeServices();
  const play = minesPlay(here);
  click(play, "open 0 4");
  await here.host.wait(900);
  const there = await fakeServices({ store: here.host.store });
  LOOKS[aid](there, await lastGame(there));
  await there.host.settle();
  click(play, "open 4 4");
  expect(await standingOf(play)).toEqual({ type: "practice", aids: [aid] });
});

test("only watching a game that was left, or looking into another, leaves it a record", async () => {
  const services = await fakeServices();
  const other = minesPlay(services, { seed: "other" });
  click(other, "open 0 4");
  await other.close();
  const otherGame = await lastGame(services);
  await services.host.wait(1000);
  const left = minesPlay(services);
  click(left, "open 0 4");
  await left.close();
  new Viewer(services, await lastGame(services)).perform("replay.end");
  LOOKS.hint(services, otherGame);
  const play = started(MinesPlay, services, await resumeLatest(services));
  click(play, "open 4 4");
  expect(await standingOf(play)).toMatchObject({ type: "best" });
});

async function leftSeed(services) {
  const left = tetrisPlay(services, { mode: "zen" });
  tap(left, "hard_drop");
  await left.close();
}

test.each([
  ["zen", "repeat"],
  ["custom", "best"],
])("with a seed left unfinished in zen, a game on it in %s stands as a %s", async (mode, type) => {
  const services = await fakeServices();
  await leftSeed(services);
  const play = tetrisPlay(services, { mode });
  tap(play, "hard_drop", "finish");
  expect(await standingOf(play)).toMatchObject({ type });
});

test("a daily game that was left is continued, and another mode is begun", async () => {
  const services = await fakeServices();
  await leftSeed(services);
  const open = (mode) => openDaily(services, newTetrisGame(services.settings, { mode, seed: "a" }));
  const [same, other] = [await open("zen"), await open("sprint")];
  expect([same, other].map(({ session }) => session.state.tally.pieces)).toEqual([1, 0]);
  expect(same.isPaused).toBe(true);
});

test("a daily game that is open in another window is not begun again", async () => {
  const services = await fakeServices();
  tap(tetrisPlay(services, { mode: "zen" }), "hard_drop");
  await services.host.wait(900);
  expect(await openDaily(services, newTetrisGame(services.settings, { mode: "zen", seed: "a" }))).toEqual({
    type: "openElsewhere",
  });
});

test("a seed that was played, undone to its start and given up has still been seen", async () => {
  const services = await fakeServices();
  const scout = tetrisPlay(services, { mode: "zen" });
  tap(scout, "hard_drop");
  for (const command of ["game.undo", "game.restart"]) scout.perform(command);
  const play = tetrisPlay(services, { mode: "zen" });
  tap(play, "hard_drop", "finish");
  expect(await standingOf(play)).toEqual({ type: "repeat" });
});

test("so have the mines of a board that is undone to its start and retried", async () => {
  const services = await fakeServices();
  const game = newMinesGame(services.settings, { size: { width: 2, height: 1, mines: 1 } });
  const play = started(MinesPlay, services, Session.begin(services, game));
  click(play, "open 0 0");
  for (const command of ["game.undo", "game.retry"]) play.perform(command);
  click(play, "open 0 0");
  expect(await standingOf(play)).toEqual({ type: "practice", aids: ["retry"] });
});

const entry = (at, outcome, more) => ({
  ...{ id: at, at, game: "mines", mode: "expert", unit: "time", practice: [], figures: {} },
  ...{ outcome, result: outcome === "won" ? 9 : null, ...more },
});

function sumOf(...entries) {
  // The sum goes through plain data at each game, as it does in a store.
  return entries.reduce((before, next) => {
    const statistics = new Statistics(JSON.parse(JSON.stringify(before.snapshot())));
    statistics.add(next);
    return statistics;
  }, new Statistics());
}

test.each([
  ["given up ends the streak", entry("3", "unfinished", { givenUp: true }), 0],
  ["tidied away, or given up before that counted, does not", entry("3", "unfinished"), 2],
  ["given up as practice does not", entry("3", "unfinished", { givenUp: true, practice: ["undo"] }), 2],
])("with two wins, a game %s", (_, given, streak) => {
  expect(sumOf(entry("1", "won"), entry("2", "won"), given).of(given)).toMatchObject({
    played: 2,
    streak,
    longestStreak: 2,
  });
});

test("a kind of game that this release has never played is counted, in its own unit", () => {
  const race = (result) => entry("1", "won", { game: "puzzle-rush", unit: "solved", result });
  expect(sumOf(race(4), race(7), race(5)).toJSON()).toMatchObject({
    mines: { played: 0 },
    "puzzle-rush": { played: 3, modes: { expert: { best: { result: 7 } } } },
  });
});
