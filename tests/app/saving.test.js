import fc from "fast-check";
import { expect, test } from "vitest";
import { MinesPlay } from "../../src/app/play/mines.ts";
import { tidySaves } from "../../src/app/services.ts";
import { resumeLatest } from "../../src/app/store/saved-games.ts";
import { fakeServices } from "../support/host.js";
import { click, minesPlay, started, storedGames, tap, tetrisPlay, wordsOf } from "../support/plays.js";

test("a key costs as many bytes in an old game as in a new one, and the clock alone costs none", async () => {
  const services = await fakeServices();
  const { host } = services;
  const play = tetrisPlay(services, { mode: "zen", gravity: 0 });
  const bytesOf = async (keys) => {
    const before = host.store.written;
    for (let count = 0; count < keys; count++) tap(play, "turn_right");
    await host.wait(1800);
    return host.store.written - before;
  };
  await bytesOf(1);
  const young = await bytesOf(20);
  await bytesOf(20_000);
  expect((await bytesOf(20)) - young).toBeLessThan(8);
  expect(await bytesOf(0)).toBe(0);
});

test("a piece that locks by itself is saved, and so is the clock at a pause", async () => {
  const services = await fakeServices();
  const play = tetrisPlay(services, { level: 20 });
  await services.host.wait(900);
  expect(storedGames(services)[0].playthrough.state.tally.pieces).toBe(1);
  await services.host.wait(50);
  play.perform("game.pause");
  await services.archive.settled();
  expect(storedGames(services)[0].playthrough.time).toBe(950);
});

test("whatever is played, undone or torn by a full disk, the save ends as the game", async () => {
  const anyStep = fc.constantFrom("left", "turn_right", "hard_drop", "hard_drop", "undo", "wait", "full", "freed");
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 20, maxLength: 60 }), async (steps) => {
    const services = await fakeServices({ settings: { "tetris.drop_guard": 0 } });
    const { host } = services;
    const play = tetrisPlay(services, { mode: "zen" });
    const { playthrough } = play.session;
    for (const step of ["hard_drop", ...steps, "freed"]) {
      if (step === "undo") play.perform("game.undo");
      else if (step === "wait") await host.wait(900);
      else if (step === "full" || step === "freed")
        host.store.failure = step === "full" ? "the disk is full" : undefined;
      else tap(play, step);
    }
    tap(play, "hard_drop");
    expect(await play.close()).toBe(true);
    expect(storedGames(services).map((game) => game.playthrough.toReplay())).toEqual([playthrough.toReplay()]);
    expect(services.reports.length).toBeLessThan(2);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a game keeps its id from its first save to the history, through a kill", async () => {
  const first = await fakeServices();
  click(minesPlay(first), "open 0 4");
  await first.host.wait(900);
  const { store } = first.host;
  const [id] = store.games.keys();
  const second = await fakeServices({ store });
  expect(await resumeLatest(second)).toEqual({ type: "openElsewhere" });
  store.dropClaims();
  click(started(MinesPlay, second, await resumeLatest(second)), "open 4 4");
  await second.archive.settled();
  expect([store.entries, store.games.size]).toMatchObject([[{ id, outcome: "won" }], 0]);
});

test("a brief game is not tidied away while a window has it, however long it has been paused", async () => {
  const services = await fakeServices();
  const paused = minesPlay(services);
  click(paused, "flag 0 0");
  await services.archive.settled();
  await services.host.wait(3_600_000);
  const later = minesPlay(services);
  click(later, "flag 1 1");
  await later.close();
  expect(await tidySaves(services)).toBe(0);
  await paused.close();
  expect(await tidySaves(services)).toBe(1);
  expect(storedGames(services).map(({ playthrough }) => wordsOf(playthrough))).toEqual([["flag 1 1"]]);
});

test("a save that is removed during play is begun again, whole", async () => {
  const services = await fakeServices();
  const play = minesPlay(services);
  click(play, "open 0 4");
  await services.host.wait(900);
  services.host.store.games.clear();
  click(play, "flag 0 0");
  expect(await play.close()).toBe(true);
  expect(wordsOf(storedGames(services)[0].playthrough)).toEqual(["open 0 4", "flag 0 0"]);
});
