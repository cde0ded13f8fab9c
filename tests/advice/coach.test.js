import { expect, test } from "vitest";
import { aimOf, tapFramesIn } from "../../src/tetris/advice/aim.ts";
import { advise, reasonFor } from "../../src/tetris/advice/coach.ts";
import { bestLine } from "../../src/tetris/advice/line.ts";
import { nesPlaces, reachOnGround } from "../../src/tetris/advice/reach.ts";
import { clearName, wordReason } from "../../src/tetris/advice/words.ts";
import { canJudge, canPlay, pieceOf, situationOf } from "../../src/tetris/bot/situation.ts";
import { tetris } from "../../src/tetris/game.ts";
import { outlinesOf } from "../../src/tetris/geometry/outline.ts";
import { cellsOf } from "../../src/tetris/geometry/piece.ts";
import { masksOf } from "../../src/tetris/moves/rows.ts";
import { parseTetrisReplay } from "../../src/tetris/replay.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { cheese, holesIn, place, position, SPIN_DOUBLE, well } from "../support/bots/positions.js";
import { sample } from "../support/command.js";
import { nesGame } from "../support/nes.js";
import { fieldOf } from "../support/tetris.js";

const ATTACK = { type: "attack" };
const isDug = ({ rows, field }) => rows.filter((y) => field[y].includes("X")).length;
const within = (locks, count = 1) => locks[count - 1];

/** Each reason, and how to tell that it is true from the engine's own locks and the fields after them. */
const CLAIMS = [
  [/^(?:makes|leads to) a perfect clear(?: in (\d))?$/, ({ locks }, count) => within(locks, count).clear.perfect],
  [
    /^(?:scores|sets up) a (.+?)(?: in (\d))?$/,
    ({ locks }, name, count) => clearName(within(locks, count).clear) === name,
  ],
  [
    /^digs (\d) rows? of garbage(?: in (\d))?$/,
    ({ locks }, rows, count = 1) => locks.slice(0, count).reduce((sum, lock) => sum + isDug(lock), 0) === Number(rows),
  ],
  [/^gets rid of a hole$/, ({ locks, fields }) => holesIn(fields[0]) < holesIn(locks[0].field)],
  [/^leads to a clear in (\d)$/, ({ locks }, count) => within(locks, count).clear.lines > 0],
  [/^(keeps the well open|makes no new hole)$/, ({ locks, fields }) => holesIn(fields[0]) <= holesIn(locks[0].field)],
  [
    /^covers a gap, which is gone again in (\d)$/,
    ({ locks, fields }, count) => holesIn(fields[count - 1]) <= holesIn(locks[0].field),
  ],
  [/^(covers a gap, but|makes a slot).*$/, ({ locks, fields }) => holesIn(fields[0]) >= holesIn(locks[0].field)],
];

test.each([
  ["attack", [], ATTACK],
  ["attack over garbage", cheese(6), ATTACK],
  ["digging", cheese(10), { type: "dig", left: 99 }],
  ["sprinting", [], { type: "sprint", left: 99 }],
])("every plan in a game of %s can be played, and its reason is true", (_, rows, aim) => {
  const game = position(rows);
  const kinds = new Set();
  for (let count = 0; count < 35; count++) {
    const situation = situationOf(game.state);
    const line = bestLine(situation, aim, 8);
    const reason = wordReason(reasonFor(situation, line, aim));
    const [locks, states] = [[], []];
    for (const step of line.steps) [locks[locks.length], states[states.length]] = [place(game, step), game.state];
    [game.state] = states;
    const [pattern, isTrue] = CLAIMS.find(([claim]) => claim.test(reason));
    const facts = { locks, fields: states.map(({ field }) => field) };
    expect(isTrue(facts, ...pattern.exec(reason).slice(1)), `${count}: ${reason}`).toBe(true);
    kinds.add(pattern);
  }
  expect(kinds.size).toBeGreaterThanOrEqual(2);
});

const own = (rows) => rows.map((row) => row.replaceAll("X", "J"));
const said = (situation, aim) => wordReason(advise(situation, aim).reason);
const seen = (rows, pieces, options) => situationOf(position(rows, { pieces, ...options }).state);

test.each([
  ["scores a T-spin double", own(SPIN_DOUBLE), "TOOOOO"],
  ["scores a Tetris", own(well(4)), "ISSSSS"],
  ["makes a perfect clear", ["JJJJJJ...."], "IOLJSZT"],
])("the advice %s", (reason, rows, pieces) => {
  expect(said(seen(rows, pieces, { hold: false }), ATTACK)).toBe(reason);
});

const startOf = (name) => {
  const { setup } = parseTetrisReplay(sample(`faults/${name}.replay`));
  return tetris.step(tetris.start(setup), 1500).state;
};

test("it plays the piece that wins a race", () => {
  const state = startOf("sprint-winning-move");
  expect(advise(situationOf(state), aimOf(state))).toMatchObject({
    plan: [{ piece: "I" }],
    reason: { type: "wins", wait: 0 },
  });
});

test("it finds a perfect clear with the solver, and its plan fills every gap once", () => {
  const state = startOf("perfect-clear");
  const { plan, reason } = advise(situationOf(state), aimOf(state));
  expect(wordReason(reason)).toBe("leads to a perfect clear in 4");
  const cells = outlinesOf(state.field, plan.map(pieceOf)).flatMap((outline) => outline.cells);
  expect(new Set(cells.filter(([x, y]) => y < 4 && state.field[y][x] === ".").map(String)).size).toBe(16);
});

test("it says when there is no perfect clear, and seeks none under garbage", () => {
  const state = startOf("perfect-clear");
  expect(advise({ ...situationOf(state), queue: "SZSZSZ", held: "S" }, ATTACK).hasNoClear).toBe(true);
  expect(advise({ ...situationOf(state), pending: 3 }, ATTACK).reason.type).not.toBe("perfectClear");
});

test("with garbage coming, it says what an attack cancels", () => {
  expect(said({ ...seen(own(well(4)), "IOSZLJ"), pending: 6 }, ATTACK)).toBe("cancels 4 rows of garbage with a Tetris");
});

test.each([
  [{ mode: "sprint" }, { type: "sprint", left: 40 }],
  [
    { mode: "custom", lines: 7 },
    { type: "sprint", left: 7 },
  ],
  [{ mode: "dig" }, { type: "dig", left: 10 }],
  [{ mode: "ultra" }, { type: "score", isInstant: false }],
  [
    { mode: "marathon", level: 18 },
    { type: "score", level: 18, isInstant: true },
  ],
  [{ mode: "survival" }, { type: "attack" }],
  [
    { mode: "nes", level: 19 },
    { type: "nes", fallFrames: 2, tapFrames: 6, digs: false },
  ],
])("%j is judged by %j", (options, aim) => {
  expect(aimOf(tetris.start(tetrisSetup({ seed: "a", ...options })))).toMatchObject(aim);
});

/** A flat stack with the left column open. */
const leftWell = (height) => Array(height).fill(".XXXXXXXXX");

test.each([18, 19, 29].flatMap((level) => [6, 3].map((tapFrames) => [level, tapFrames])))(
  "at level %i, with a tap every %i frames, the wall is reached just when the NES lets it be",
  (level, tapFrames) => {
    const heights = Array.from({ length: 16 }, (_, at) => at + 1);
    const byEngine = heights.filter((height) => {
      const game = nesGame({ level, start: { rows: leftWell(height), queue: "I" } });
      // The first piece of a game waits, and this ends the wait.
      game.state = { ...game.state, control: { ...game.state.control, waitUntil: 0 } };
      for (let tap = 0; tap < 5; tap++) game.play(tap === 0 ? "left cw" : "left").run(tapFrames);
      game.until(() => game.locks.length > 0);
      return game.locks[0].piece.x === 0;
    });
    const speeds = { tapFrames, fallFrames: level === 18 ? 3 : level === 19 ? 2 : 1 };
    const byReach = heights.filter((height) =>
      nesPlaces(masksOf(fieldOf(leftWell(height))), "I", speeds).some(({ x }) => x === 0),
    );
    expect(byReach).toEqual(byEngine);
  },
);

test("on the NES, a Tetris is advised only to hands that can reach it", () => {
  const situation = { ...seen(leftWell(9), "IO"), queue: "IO", hold: "never" };
  const aim = { type: "nes", level: 19, digs: false, fallFrames: 2 };
  expect(said(situation, { ...aim, tapFrames: 3 })).toMatch(/perfect|scores a Tetris/);
  expect(said(situation, { ...aim, tapFrames: 6 })).not.toMatch(/Tetris/);
});

test("a player's tapping speed is that of their quick runs, and never below the auto-shift's", () => {
  const taps = (ms) =>
    Array.from({ length: 12 }, (_, at) => ({ time: at * ms, action: { type: "press", button: "left" } }));
  expect([50, 66, 140, 900].map((ms) => tapFramesIn(taps(ms)))).toEqual([3, 4, 6, 6]);
});

test("at the highest speeds, a piece is not sent over a wall that it cannot climb", () => {
  const situation = seen(Array(8).fill("..X......."), "OOOOOO");
  const at = (x) => ({ piece: "O", facing: 0, x, y: 0, spin: "none" });
  expect([at(0), at(7)].map(reachOnGround(situation))).toEqual([false, true]);
  const { plan } = advise(situation, { type: "score", level: 20, isInstant: true });
  expect(Math.min(...cellsOf(pieceOf(plan[0])).map(([x]) => x))).toBeGreaterThan(2);
});

test.each([
  [{ mode: "marathon" }, true, true],
  [{ mode: "custom", previews: 0, hold: false }, true, true],
  [{ mode: "nes" }, true, false],
  [{ mode: "mini" }, false, false],
  [{ mode: "finesse" }, false, false],
  [{ mode: "custom", width: 9 }, false, false],
  [{ mode: "custom", height: 21 }, false, false],
])("whether it can judge %j is %s, and play it %s", (options, judges, plays) => {
  const state = tetris.start(tetrisSetup({ seed: "a", ...options }));
  expect([canJudge(state), canPlay(state)]).toEqual([judges, plays]);
});
