import { expect, test } from "vitest";
import { backupLines } from "../../src/app/files/backup.ts";
import { importGames } from "../../src/app/files/importer.ts";
import { parseRecording } from "../../src/app/games/all.ts";
import { loadHistory } from "../../src/app/store/history.ts";
import { lastGame, loadReplay } from "../../src/app/store/saved-games.ts";
import { InputError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { boardOf } from "../../src/mines/deal.ts";
import { formatRawvf } from "../../src/mines/formats/replays/rawvf-writer.ts";
import { avf, evf, mbf, REPLAYS, rawvf, rmv, winIn } from "../mines/formats/samples.js";
import { sample } from "../support/command.js";
import { fakeServices } from "../support/host.js";
import { click, minesPlay } from "../support/plays.js";

const MODIFIED = "2024-05-06T07:08:09.000Z";

/** Its content comes in small pieces, as a pipe gives it. */
function file(name, content, { role = "named", modified = Date.parse(MODIFIED) } = {}) {
  const bytes = Buffer.from(content);
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += 300) yield bytes.subarray(at, at + 300);
  }
  return { name, role, open: async () => ({ modified, pieces: pieces() }) };
}

const games = (count) =>
  Array.from({ length: count }, (_, at) => file(`${at}.rawvf`, rawvf({ script: winIn(1000 + at) })));
const entriesOf = ({ host }) => host.store.entries;

async function backupOf(services) {
  let text = "";
  for await (const line of backupLines(services)) text += line;
  return text;
}

async function playedHere(services, ...clicks) {
  const play = minesPlay(services);
  for (const text of clicks) {
    await services.host.wait(4000);
    click(play, text);
  }
  await play.close();
  await services.archive.settled();
}

test("a game comes with its date, its names and its replay", async () => {
  const services = await fakeServices();
  const result = await importGames(services, [file("a.rmv", rmv({ start: 1.6e9, player: "Zoë\x1b[2J" }))]);
  expect(result).toMatchObject({ done: 1, added: 1, duplicates: 0, settings: 0, training: 0, skipped: 0, failed: [] });
  const [entry] = entriesOf(services);
  const about = { at: "2020-09-13T12:26:40.000Z", player: "Zoë?[2J", program: "Vienna", unranked: "imported" };
  expect(entry).toMatchObject({ ...about, mode: "6x5/4", outcome: "won", timeMs: 1500 });
  expect(await loadReplay(services, entry)).toMatchObject({ player: "Zoë?[2J", playthrough: { outcome: "won" } });
});

test.each([
  ["with no date", file("a", evf()), MODIFIED],
  ["from the future", file("a", rmv({ start: 2.1e9 })), MODIFIED],
  ["of our own", file("x/20250102-030405-mines-abcdef.replay", sample("mines.v1.replay")), "2025-01-02T03:04:05.000Z"],
  ["with no date on its file either", file("a", evf(), { modified: 0 }), "2030-06-01T12:00:00.000Z"],
])("a game %s gets the best date that there is", async (_, source, at) => {
  const services = await fakeServices();
  await importGames(services, [source]);
  expect(entriesOf(services)).toMatchObject([{ at }]);
});

test("one game in every format is added once, and a millisecond makes another", async () => {
  const services = await fakeServices();
  const sources = REPLAYS.map(([format, , bytes], at) => file(`${at}.${format.toUpperCase()}`, bytes));
  expect(await importGames(services, sources)).toMatchObject({ added: 1, duplicates: sources.length - 1 });
  const [stored] = services.host.store.replays.values();
  const again = [...sources, file("stored.replay", stored), file("other", rawvf({ script: winIn(1501) }))];
  expect(await importGames(services, again)).toMatchObject({ added: 1, duplicates: sources.length + 1 });
});

test("a game's id never changes, or every game would come again", async () => {
  const services = await fakeServices();
  await importGames(services, [file("a", avf()), file("b", sample("tetris-sprint.v1.replay"))]);
  expect(entriesOf(services).map(({ id }) => id)).toMatchInlineSnapshot(`
    [
      "imported-mines-110og741w60utz0wzmk99",
      "imported-tetris-0o3oxwi02l9umu195uhor",
    ]
  `);
});

test("a game that was imported in two places, under two dates, is one game when they exchange backups", async () => {
  const [here, there] = [await fakeServices(), await fakeServices()];
  await importGames(here, [file("a", avf())]);
  await importGames(there, [file("b", evf())]);
  expect(await importGames(there, [file("all", await backupOf(here))])).toMatchObject({ added: 0, duplicates: 1 });
});

test("imported games leave totals, records, streaks and the last game alone", async () => {
  const services = await fakeServices();
  await playedHere(services, "open 0 4", "open 4 4");
  const before = (await loadHistory(services)).statistics.toJSON().mines;
  const [own] = services.host.store.replays.values();
  const later = { modified: services.host.date().getTime() + 1000 };
  const quicker = own.replace("4000 open 4 4", "10 open 4 4");
  const lost = own.replace("open 4 4", "open 0 0");
  await importGames(services, [file("quicker", quicker, later), file("lost", lost, later)]);
  const { statistics, ranked, bests } = await loadHistory(services);
  expect(statistics.toJSON().mines).toEqual({ ...before, imported: 2 });
  expect([ranked.size, [...bests]]).toEqual([1, [entriesOf(services)[0].id]]);
  const { outcome, time } = (await lastGame(services)).playthrough;
  expect([outcome, time]).toEqual(["won", parseRecording(own).playthrough.time]);
});

test("a game that was played here does not come again, from its own file or an exported one", async () => {
  const services = await fakeServices();
  await playedHere(services, "open 1 1", "flag 0 0", "chord 1 1", "open 4 4");
  const [own] = services.host.store.replays.values();
  const { playthrough } = parseRecording(own);
  const sources = [file("own.replay", own), file("own.rawvf", formatRawvf(playthrough, boardOf(playthrough)))];
  expect(await importGames(services, sources)).toMatchObject({ added: 0, duplicates: 2 });
  const fresh = await fakeServices();
  await importGames(fresh, [...sources, file("z.backup", await backupOf(services))]);
  expect(entriesOf(fresh)).toMatchObject(entriesOf(services).map(({ id }) => ({ id })));
});

test("a copy of a game that can be continued stays out of the history", async () => {
  const [here, there] = [await fakeServices(), await fakeServices()];
  await playedHere(here, "open 1 1");
  const [{ text }] = here.host.store.games.values();
  expect(await importGames(here, [file("save.replay", text)])).toMatchObject({ added: 0, duplicates: 1 });
  await importGames(there, [file("save.replay", text)]);
  expect([entriesOf(here), entriesOf(there)]).toMatchObject([[], [{ outcome: "unfinished", unranked: "imported" }]]);
});

test.each([
  ["a board", "a.mbf", mbf(), "skipped", /an MBF board, not a replay/],
  ["a licence", "LICENSE", "Permission is hereby granted", "skipped", /not a Minofield backup, nor a replay/],
  ["a picture", "a.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "skipped", /nor a replay/],
  ["an empty file", "notes", "", "skipped", /empty/],
  ["an empty replay", "A.AVF", "", "failed", /empty/],
  ["a replay that is cut off", "a.evf", evf().subarray(0, 70), "failed", /cut off/],
  ["one that has lost its extension too", "a", rmv().subarray(0, 70), "failed", /cut off/],
  ["a damaged one of ours", "a.txt", sample("mines.v1.replay").replace("open", "oops"), "failed", /^line \d/],
])(
  "%s fails when it is named, and in a folder only if it is meant as a game",
  async (_, name, content, fate, reason) => {
    const services = await fakeServices();
    const failed = [{ file: name, reason: expect.stringMatching(reason) }];
    expect(await importGames(services, [file(name, content), ...games(1)])).toMatchObject({ added: 1, failed });
    expect(await importGames(services, [file(name, content, { role: "found" })])).toMatchObject(
      fate === "failed" ? { skipped: 0, failed } : { skipped: 1, failed: [] },
    );
  },
);

test("a file that never ends is given up at the limit, and one that is known to be large at once", async () => {
  const read = { endless: 0, large: 0 };
  const source = (name, size) => {
    async function* pieces() {
      for (; ; read[name]++) yield new Uint8Array(2 ** 20);
    }
    return { name, role: "named", open: async () => ({ size, pieces: pieces() }) };
  };
  const { failed } = await importGames(await fakeServices(), [source("endless"), source("large", 2 ** 40)]);
  expect(failed.map(({ reason }) => reason)).toEqual(Array(2).fill("the file is larger than the limit of 32 MB"));
  expect(read).toEqual({ endless: LIMITS.fileBytes / 2 ** 20, large: 0 });
});

test("each core has one file in hand, and no more are opened", async () => {
  const services = await fakeServices();
  let opened = 0;
  const counted = games(9).map((source) => ({ ...source, open: () => ++opened && source.open() }));
  services.host.holdUp("quick");
  const progress = [];
  const importing = importGames(services, counted, { onProgress: ({ done }) => progress.push(done) });
  await services.host.settle();
  expect([opened, services.host.requests.length]).toEqual([2, 2]);
  await services.host.letThrough("quick");
  expect(await importing).toMatchObject({ added: 9 });
  expect([progress.length, progress.at(-1)]).toEqual([9, 9]);
});

test("an import that is called off keeps what it has, and the next one completes it", async () => {
  const services = await fakeServices();
  const control = new AbortController();
  const onProgress = ({ done }) => done >= 5 && control.abort();
  const { done, added } = await importGames(services, games(20), { signal: control.signal, onProgress });
  expect(done).toBeLessThan(8);
  expect(entriesOf(services)).toHaveLength(added);
  expect(await importGames(services, games(20))).toMatchObject({ added: 20 - added, duplicates: added });
});

test("a full store ends the import with its reason, and every game in the history has its replay", async () => {
  const services = await fakeServices();
  const { store } = services.host;
  const onProgress = ({ done }) => done === 3 && Object.assign(store, { failure: "the disk is full" });
  await expect(importGames(services, games(9), { onProgress })).rejects.toEqual(new InputError("the disk is full"));
  expect(store.entries.map(({ id }) => id).sort()).toEqual([...store.replays.keys()].sort());
  store.failure = undefined;
  await importGames(services, games(9));
  expect(store.entries).toHaveLength(9);
});
