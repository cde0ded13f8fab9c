// TETR.IO's timing, and the reading of its files. tests/oracle/tetrio.test.js has real ones.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseTetrioRecording } from "../../src/app/files/tetrio.ts";
import { parseRecording } from "../../src/app/games/all.ts";
import { gameOfMatch } from "../../src/app/games/match.ts";
import { verdictOf, wordRefusals, wordStatus } from "../../src/app/words/match.ts";
import { InputError } from "../../src/core/errors.ts";
import { formatReplay } from "../../src/core/record/replay.ts";
import { validate } from "../../src/core/validate.ts";
import { tetris } from "../../src/tetris/game.ts";
import { judgePlacements } from "../../src/tetris/review/judge.ts";
import { BUTTONS } from "../../src/tetris/state.ts";
import { Crossings } from "../../src/tetris/tetrio/crossings.ts";
import { timeOfFrame } from "../../src/tetris/timing/subframes.ts";
import { digestOf } from "../../src/tetris/train/digest.ts";
import { problemsIn } from "../../src/tetris/train/own.ts";
import { taskSchema } from "../../src/tetris/train/schema.ts";
import { HANDLING, inOldLayout, LEAGUE, ROOM, setupWith, ttr, ttrm } from "../support/tetrio.js";

/** Each step is a frame, to a tenth, and perhaps an action. */
function stateOf(options, ...steps) {
  const start = tetris.start(setupWith({ ...ROOM, ...options, handling: { ...HANDLING, ...options.handling } }));
  return steps.reduce((state, step) => {
    const [frame, ...words] = `${step}`.split(" ");
    return tetris.step(state, timeOfFrame(0, Number(frame)), tetris.parseAction(words.join(" "))).state;
  }, start);
}
const lettersOf = ({ piece, queue }) => [piece.shape, ...queue].map(({ name }) => name).join("");

describe("the rules", () => {
  // The seed and the bag are those of a real game of 40 lines.
  test("a seed deals TETR.IO's bag, which may begin with a flat piece", () => {
    expect(lettersOf(stateOf({ seed: 1364665811, no_szo: true }))).toBe("JLSZITO");
  });

  test("the gravity of levels is the same under its old names and its new", () => {
    const [old, renamed] = [
      { gbase: 0.65, gspeed: 0.01 },
      { levelgbase: 0.65, levelgspeed: 0.01 },
    ].map((names) => setupWith({ ...ROOM, levels: true, ...names }).tetrio.levels);
    expect([old, renamed]).toMatchObject(Array(2).fill({ base: 0.65, step: 0.01 }));
  });

  test("auto-shift waits its delay, and then repeats", () => {
    const xAt = (frame) => stateOf({ seed: 1364665811, no_szo: true }, "0 +right", frame).piece.x;
    expect([9, 10, 11, 12].map(xAt)).toEqual([5, 6, 6, 7]);
  });

  test("a key that was down before the start is charged", () => {
    expect(stateOf({ seed: 1364665811, no_szo: true, handling: { arr: 0 } }, "0 ^right", 1).piece.x).toBe(8);
  });

  test("a piece enters in row 21, is in row 20 two frames later, and then falls one in fifty", () => {
    expect([1, 2, 51, 53].map((frame) => stateOf({}, frame).piece.y)).toEqual([21, 20, 20, 19]);
  });

  test("a piece locks after more than thirty frames on the ground, and a hard drop just after is ignored", () => {
    const piecesAfter = (...steps) => stateOf({}, "0 +softDrop", "1 -softDrop", ...steps).tally.pieces;
    expect([piecesAfter(30), piecesAfter(31)]).toEqual([0, 1]);
    expect([piecesAfter("33 +hardDrop"), piecesAfter("39 +hardDrop")]).toEqual([1, 2]);
  });

  test("garbage rises no sooner than its wait, and in the column that it names", () => {
    const bottomAfter = (frame) => stateOf({}, `0 garbage 2 ${timeOfFrame(20)} 7`, `${frame} +hardDrop`).field[0];
    expect([bottomAfter(19.9).includes("X"), bottomAfter(20)]).toEqual([false, "XXXXXXX.XX"]);
  });

  test("an attack is cancelled by those of ours that its sender had not seen", () => {
    const crossings = new Crossings();
    crossings.targets = ["b"];
    for (const lines of [4, 1, 2]) crossings.send(lines);
    const meet = (from, lines, seen) => crossings.meet({ from, lines, seen });
    expect([meet("c", 5, 0), meet("b", 2, 1), meet("b", 4, 1), meet("b", 4, 1)]).toEqual([5, 0, 3, 4]);
  });

  test("one long step equals many short ones, whatever the keys", () => {
    const input = fc.record({
      wait: fc.nat(400),
      type: fc.constantFrom("press", "release", "tap"),
      button: fc.constantFrom(...BUTTONS),
    });
    const property = fc.property(fc.array(input, { maxLength: 60, size: "max" }), (inputs) => {
      let [long, short, time] = [stateOf({}), stateOf({}), 0];
      for (const { wait, ...action } of inputs) {
        short = tetris.step(short, time + (wait >> 1)).state;
        time += wait;
        [long, short] = [long, short].map((state) => tetris.step(state, time, action).state);
      }
      expect(tetris.view(short).field).toEqual(tetris.view(long).field);
      expect(short.tally).toEqual(long.tally);
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
});

const MATCH = ttrm();
const read = (file) => parseTetrioRecording(JSON.stringify(file));
const changed = (file, change) => {
  const copy = structuredClone(file);
  change(copy, copy.replay.rounds?.flat().map(({ replay }) => replay) ?? [copy.replay]);
  return copy;
};

describe("a match", () => {
  test("has each game's own totals, and the file's winners", () => {
    const recording = read(MATCH);
    expect(verdictOf({ state: recording.playthrough.state }).text).toBe("ada wins 2 : 1");
    for (const [at, sides] of MATCH.replay.rounds.entries()) {
      for (const { username: player, alive, replay } of sides) {
        const { tally, outcome } = gameOfMatch(recording, { round: at + 1, player }).playthrough.state;
        const { piecesplaced, garbage } = replay.results.stats;
        expect([tally.pieces, tally.attack, outcome]).toEqual([piecesplaced, garbage.attack, alive ? "won" : "lost"]);
      }
    }
  });

  test("is the same as a replay of ours, and so is each of its games", () => {
    for (const { kind, playthrough } of [read(MATCH), gameOfMatch(read(MATCH), { round: 2, player: "ADA" })]) {
      const again = parseRecording(formatReplay(kind.game, playthrough.toReplay()));
      expect(kind.figures(again.playthrough.state)).toEqual(kind.figures(playthrough.state));
      expect(again.playthrough.toReplay()).toEqual(playthrough.toReplay());
    }
  });

  test("is the same at any moment as when it is run from its start, though it leaps over its rounds", () => {
    const { kind, playthrough } = read(changed(MATCH, (_, games) => games[2].results.stats.lines++));
    const { playthrough: run } = parseRecording(formatReplay(kind.game, playthrough.toReplay()));
    const seen = ({ index, time, state: { boards, seats, places, moves } }) => [
      index,
      time,
      seats,
      places,
      moves,
      boards.map(({ field, tally, outcome }) => [field, tally, outcome]),
    ];
    const ends = run.actions.filter(({ action }) => action.type === "end").map(({ time }) => time);
    for (const time of [Infinity, 9000, ...ends, ...ends.map((end) => end - 500), 8000, 0])
      expect(seen(playthrough.at(time))).toEqual(seen(run.at(time)));
    expect(seen(playthrough.atMove(70))).toEqual(seen(run.atMove(70)));
  });

  test("is judged by its own rules", () => {
    const verdicts = [
      ...judgePlacements(gameOfMatch(read(MATCH), { round: 1, player: "ada" }).playthrough.toReplay(), 16),
    ];
    expect(verdicts.reduce((sum, { attack }) => sum + attack, 0)).toBe(
      MATCH.replay.rounds[0][0].replay.results.stats.garbage.attack,
    );
    expect(verdicts.some(({ plan }) => plan.some(({ piece, spin }) => piece !== "T" && spin === "mini"))).toBe(true);
  });

  test("leaves out a game that does not agree, says so, and keeps the numbers of the rest", () => {
    const recording = read(changed(MATCH, (_, games) => games[2].results.stats.lines++));
    const { playthrough } = recording;
    const secondRound = playthrough.actions.filter(({ action }) => action.type === "round")[1].time;
    const { state } = playthrough.at(secondRound + 2000);
    expect(wordStatus({ state })).toMatch(/^Round 2 of ada is left out: it does not agree with its stored totals/);
    expect(state.boards.map(({ tally }) => tally.pieces > 0)).toEqual([false, true]);
    expect(() => gameOfMatch(recording, { round: 2, player: "ada" })).toThrow(
      /round 2 of "ada" cannot be shown: it does not agree/,
    );
    expect(gameOfMatch(recording, { round: 3, player: "ada" }).playthrough.outcome).toBe("won");
  });

  test("loses only the game whose record is damaged, and may end level", () => {
    const { playthrough } = read(
      changed(MATCH, (file, games) => {
        games[1].results = null;
        file.replay.rounds[2] = [];
      }),
    );
    expect(wordRefusals(playthrough.setup)).toEqual([
      'Round 1 of bob is left out: its record is damaged: "totals" is missing',
    ]);
    expect(verdictOf({ state: playthrough.state }).text).toBe("Level at 1 : 1");
  });

  test("gives puzzles that keep its kicks, its spins and the chain", () => {
    const replay = gameOfMatch(read(MATCH), { round: 1, player: "bob" }).playthrough.toReplay();
    const bodies = problemsIn(replay, digestOf(replay).occasions).flatMap((problem) => problem?.body ?? []);
    expect(bodies[0]).toMatchObject({
      pieces: { kicks: "srs+", wedged: { others: "mini" } },
      chainLength: expect.any(Number),
    });
    expect(validate(taskSchema, bodies[0])).toMatchObject({ pieces: bodies[0].pieces });
  });

  test("goes to the player whom the file names, though the other's keys never top out", () => {
    const recording = read(ttrm({ winners: [0], mostFrames: 60 }));
    expect(verdictOf({ state: recording.playthrough.state }).text).toBe("ada wins");
    expect(gameOfMatch(recording, { player: "bob" }).playthrough.outcome).toBe("lost");
  });
});

describe("a solo game", () => {
  const SOLO = ttr();

  test.each([
    ["today's", SOLO],
    ["the old", inOldLayout(SOLO)],
  ])("is read in %s layout", (_, file) => {
    const { kind, playthrough, player } = read(file);
    expect(kind.summarise(playthrough.state)).toMatchObject({ mode: "tetrio 40 lines", outcome: "won", unit: "time" });
    expect(player).toBe("ada");
  });

  test("to a goal cannot be finished short of it", () => {
    expect(tetris.step(tetris.start(read(SOLO).playthrough.setup), 100, { type: "finish" }).state.outcome).toBe(
      "unfinished",
    );
  });

  test("against the clock has to agree in its score too", () => {
    const options = {
      version: 19,
      levels: true,
      levelspeed: 0.42,
      gbase: 0.65,
      objective_type: "timed",
      objective_time: 20_000,
    };
    const blitz = ttr({ options: { ...options, allow180: true }, gamemode: "blitz" });
    expect(read(blitz).playthrough.state.tally.level).toBeGreaterThan(2);
    expect(() => read(changed(blitz, (_, [game]) => game.results.stats.score++))).toThrow("points where the file has");
  });
});

describe("what cannot be shown gets a message that says why", () => {
  const SHORT = ttrm({ winners: [0], mostFrames: 200 });
  const withOptions = (options) => (_, games) => {
    for (const game of games) Object.assign(game.options, options);
  };

  test.each([
    ["a later version", withOptions({ version: 20 }), "version 20, and Minofield knows 15 to 19"],
    ["another mode", (file) => Object.assign(file, { gamemode: "zenith" }), 'mode "zenith"'],
    ["another layout", (file) => Object.assign(file, { version: 2 }), 'layout "2"'],
    ["another field", withOptions({ boardwidth: 4 }), 'boardwidth is "4"'],
    ["an entry delay", withOptions({ are: 7 }), 'are is "7"'],
    ["other spins", withOptions({ spinbonuses: "constructor" }), 'spinbonuses is "constructor"'],
    ["no seed", withOptions({ seed: undefined }), '"seed" is missing'],
    ["no rounds", (file) => file.replay.rounds.pop(), "no round"],
    [
      "too many rounds",
      (file) => file.replay.rounds.push(...Array(99).fill(file.replay.rounds[0])),
      "at most 99 rounds",
    ],
    ["an endless game", (_, [game]) => Object.assign(game, { frames: 2 ** 40 }), "less than an hour"],
    ["one name twice", (file) => Object.assign(file.replay.rounds[0][1], { username: "ADA" }), "one name"],
  ])("%s", (_, change, message) => {
    expect(() => read(changed(SHORT, change))).toThrow(message);
  });

  test.each([
    ["a file that is cut off", JSON.stringify(SHORT).slice(0, 3000), "cut off"],
    ["deep nesting", `{"gamemode":${"[".repeat(1e6)}`, "nested at most 32"],
    ["other JSON", "{}", "holds no TETR.IO replay"],
    ["no JSON", "<html>", "no TETR.IO replay"],
  ])("%s", (_, text, message) => {
    expect(() => parseTetrioRecording(text)).toThrow(message);
  });

  test("any value in any place gives a match or a message", () => {
    const pathsIn = (value, path = []) =>
      typeof value === "object" && value
        ? Object.entries(value)
            .slice(0, 30)
            .flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
        : [];
    const odd = fc.constantFrom(null, -1, 0.5, 1e300, "", "x", [], {}, { toString: 0 }, true);
    const property = fc.property(fc.constantFrom(...pathsIn(SHORT)), odd, (path, value) => {
      const file = changed(SHORT, (copy) => {
        path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
      });
      try {
        expect(read(file).playthrough.outcome).toBe("won");
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 600 });
  });

  test("a rule that changed with no new version goes by the date", () => {
    const tableOn = (date) => setupWith(LEAGUE, Date.parse(date)).tetrio.attack;
    expect(
      ["2025-01-01", "2025-03-01", "2025-06-01"]
        .map(tableOn)
        .map(({ opening, holes }) => [opening, holes.countsCancelled]),
    ).toEqual([
      [13, false],
      [14, false],
      [14, true],
    ]);
  });
});
