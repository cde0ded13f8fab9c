import { expect, test } from "vitest";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { formatReplay } from "../../src/core/record/replay.ts";
import { parseReplay } from "../../src/core/record/replay-reader.ts";
import { formatChange, formatSaveHeader } from "../../src/core/record/save.ts";
import { parseMinesReplay } from "../../src/mines/replay.ts";
import { sample } from "../support/command.js";

const SAVE = sample("save.v2.replay");

test("a save cut anywhere after its header is the game as its last whole line left it", () => {
  const counts = new Set();
  for (let end = SAVE.indexOf("\n"); end <= SAVE.length; end++) {
    const torn = parseMinesReplay(SAVE.slice(0, end));
    expect(torn).toEqual(parseMinesReplay(SAVE.slice(0, SAVE.lastIndexOf("}", end - 1) + 1)));
    counts.add(torn.actions.length);
  }
  expect([...counts]).toEqual([0, 3, 2, 4]);
});

test("a line that a power cut left with zeros in it loses only itself", () => {
  expect(parseMinesReplay(SAVE.replace('{"keep":4,"actions":[]', "\0".repeat(22))).timeMs).toBe(901);
});

test.each([
  ["a line that is lost", SAVE.replace(/\{"keep":0.*\n/, ""), "line 2: a line before this one is lost"],
  ["an action that is none", SAVE.replace("chord", "dig"), 'line 4: "5 dig 1 1" is not a wait'],
  ["a newer version", SAVE.replace('"version":2', '"version":3'), "save version 3; this one reads up to 2"],
  ["too long a game", SAVE.replace("1505", "9999999999"), "line 5: a game lasts at most 1000 hours"],
])("a save with %s is refused", (_, text, message) => {
  expect(() => parseMinesReplay(text)).toThrow(message);
});

/** A game whose second rules count each point twice. */
const edition = (rules) => ({
  name: "points",
  rules,
  start: () => 0,
  step: (state, _, action = 0) => ({ state: state + rules * action, events: [] }),
  outcome: () => "unfinished",
  progress: (state) => state,
  formatAction: String,
  parseAction: Number,
});
const newest = { ...edition(2), earlier: [edition(1)] };

test.each([1, 2])("a game of rules %i keeps them when it is opened, played on, forked and written again", (rules) => {
  const begun = new Playthrough(edition(rules), {});
  begun.act(0, 5);
  const writers = [formatReplay, (game, replay) => formatSaveHeader(game, replay) + formatChange(game, replay, 0)];
  for (const write of writers) {
    const open = (game) => Playthrough.from(newest, parseReplay(newest, Object, write(newest, game.toReplay())));
    const opened = open(begun);
    const fork = opened.fork(opened.after(1), "takeover");
    fork.act(1, 1);
    expect([opened.state, open(fork).state]).toEqual([5 * rules, 6 * rules]);
  }
});

test("rules that this release does not have are refused, not guessed at", () => {
  const replay = { setup: {}, actions: [], timeMs: 0, practice: [] };
  expect(() => Playthrough.from(newest, { ...replay, rules: 3 })).toThrow("points rules version 3");
  expect(() => Playthrough.from(edition(2), replay)).toThrow("no points rules of version 1");
});
