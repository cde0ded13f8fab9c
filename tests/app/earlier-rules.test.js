// A game that was stored under earlier rules stays that game.
import { expect, test } from "vitest";
import { readGame } from "../../src/app/files/game-file.ts";
import { parseRecording } from "../../src/app/games/all.ts";
import { race } from "../../src/app/replay/race.ts";
import { sample } from "../support/command.js";
import { fakeServices } from "../support/host.js";

const OLD = sample("tetris-nes-b.v1.replay");

test("a race against it has its rules and its garbage, and a new game has today's", async () => {
  const services = await fakeServices();
  const recording = parseRecording(OLD);
  const { kind, playthrough } = recording;
  expect(race(services, recording).session.state.field).toEqual(playthrough.at(0).state.field);
  const retried = kind.retry(playthrough, services.settings).toReplay();
  expect([retried.rules, retried.practice]).toEqual([undefined, ["retry"]]);
  expect(kind.restart(playthrough, services.settings).toReplay().rules).toBe(2);
});

test("the same keys under other rules are another game to import", () => {
  const text = sample("tetris-sprint.v1.replay");
  const idOf = (replay) => readGame(new TextEncoder().encode(replay), "a.replay").id;
  expect(idOf(text.replace('"rules":1', '"rules":2'))).toMatch(/^imported-tetris-/);
  expect(idOf(text.replace('"rules":1', '"rules":2'))).not.toBe(idOf(text));
});
