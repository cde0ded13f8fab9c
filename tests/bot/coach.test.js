import { expect, test } from "vitest";
import { advise, reasonFor } from "../../src/tetris/bot/coach.ts";
import { Search } from "../../src/tetris/bot/search.ts";
import { canJudge, situationOf } from "../../src/tetris/bot/situation.ts";
import { ATTACK, DIGGING } from "../../src/tetris/bot/weights.ts";
import { tetris } from "../../src/tetris/game.ts";
import { wordReason } from "../../src/tetris/review/words.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { cheese, holesIn, place, position, SPIN_DOUBLE, well } from "../support/bots/positions.js";
import { fieldOf, NORTH } from "../support/tetris.js";

function nameOf({ lines, spin }) {
  const size = ["", "single", "double", "triple", "Tetris"][lines];
  return `${{ none: "", mini: "mini T-spin ", full: "T-spin " }[spin]}${size}`;
}

function hasOpenWell(field) {
  const isOpen = (x, y) => field.slice(y).every((row) => row[x] === ".");
  return field.some((row, y) => /^[^.]*\.[^.]*$/.test(row) && isOpen(row.indexOf("."), y));
}

/** Each reason, and how to tell that it is true from the engine's own locks. */
const CLAIMS = [
  [/^clears the whole field$/, ({ lock }) => lock.clear.perfect],
  [/^clears a row of garbage$/, ({ lock }) => lock.rows.some((y) => lock.field[y].includes("X"))],
  [/^scores a (.+)$/, ({ lock }, name) => nameOf(lock.clear) === name],
  [/^leaves fewer holes$/, ({ lock, after }) => holesIn(after) < holesIn(lock.field)],
  [/^leads to a clear in (\d) more pieces?$/, ({ later }, count) => later[count - 1].clear.lines > 0],
  [/^sets up a (.+)$/, ({ later }, name) => later.slice(0, 2).some(({ clear }) => nameOf(clear) === name)],
  [
    /^builds towards a (.+, \d) pieces on$/,
    ({ later }, said) => later.some(({ clear }, at) => clear.lines > 0 && `${nameOf(clear)}, ${at + 1}` === said),
  ],
  [/^keeps the well open$/, ({ after }) => hasOpenWell(after)],
  [/^makes no new hole$/, ({ lock, after }) => holesIn(after) === holesIn(lock.field)],
  [/^leaves the stack that the bot rates best$/, ({ lock, after }) => holesIn(after) > holesIn(lock.field)],
];

test.each([
  ["attack", [], false],
  ["attack over garbage", cheese(6), false],
  ["digging", cheese(10), true],
])("every reason in a game of %s is true of the move", (_, rows, digs) => {
  const game = position(rows);
  const kinds = new Set();
  for (let count = 0; count < 40; count++) {
    const situation = situationOf(game.state);
    const { line } = new Search(situation, { weights: digs ? DIGGING : ATTACK, width: 8 }).work();
    const reason = wordReason(reasonFor(situation, line, digs));
    const lock = place(game, line[0]);
    const { state } = game;
    const later = line.slice(1).map((choice) => place(game, choice));
    game.state = state;
    const [pattern, isTrue] = CLAIMS.find(([claim]) => claim.test(reason));
    expect(isTrue({ lock, later, after: state.field }, pattern.exec(reason)[1]), `${count}: ${reason}`).toBe(true);
    kinds.add(pattern);
  }
  expect(kinds.size).toBeGreaterThanOrEqual(3);
});

test("a move that roofs a cell over is not said to make no new hole", () => {
  const situation = { field: fieldOf([]) };
  const flat = (piece) => [{ piece, facing: NORTH, x: 4, y: 0, spin: "none", lines: 0 }];
  expect(reasonFor(situation, flat("T"), false)).toEqual({ type: "noNewHole" });
  expect(reasonFor(situation, flat("S"), false)).toEqual({ type: "bestStack" });
});

const ownBlocks = (rows) => rows.map((row) => row.replaceAll("X", "J"));

test.each([
  ["scores a T-spin double", ownBlocks(SPIN_DOUBLE), "TOLJSZI"],
  ["scores a Tetris", ownBlocks(well(4)), "IOLJSZT"],
  ["clears the whole field", ["JJJJJJ...."], "IOLJSZT"],
])("the advice %s", (reason, rows, pieces) => {
  const advice = advise(situationOf(position(rows, { pieces, hold: false }).state), false);
  expect(wordReason(advice.reason)).toBe(reason);
});

test("advice for digging gets through garbage in few pieces", () => {
  const game = position(cheese(6));
  for (let count = 0; count < 14; count++) place(game, advise(situationOf(game.state), true).choice);
  expect(game.stack.filter((row) => row.includes("X")).length).toBeLessThanOrEqual(4);
});

test.each([
  [{ mode: "marathon" }, true],
  [{ mode: "dig" }, true],
  [{ mode: "custom", previews: 0, hold: false }, true],
  [{ mode: "nes" }, false],
  [{ mode: "mini" }, false],
  [{ mode: "finesse" }, false],
  [{ mode: "custom", width: 9 }, false],
  [{ mode: "custom", height: 21 }, false],
])("whether it can judge %j is %s", (options, can) => {
  expect(canJudge(tetris.start(tetrisSetup({ seed: "a", ...options })))).toBe(can);
});
