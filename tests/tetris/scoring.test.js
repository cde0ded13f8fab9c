import { expect, test } from "vitest";
import { attackOf } from "../../src/tetris/engine/attack.ts";
import { guidelinePoints, namesOf } from "../../src/tetris/engine/clear.ts";
import { summarise } from "../../src/tetris/results/summary.ts";
import { EAST, scene } from "../support/tetris.js";

/** Locks an upright I in the left column for each number, clearing that many lines and never the whole field. */
function clearing(counts, options) {
  const game = scene({ pieces: "I", ...options });
  for (const count of counts) {
    game.arrange([".........X", ...Array(count).fill(".XXXXXXXXX")], [EAST, 0, 2]).play("hardDrop");
  }
  return game;
}

const pointsOf = (game) => game.locks.map(({ points }) => points);
const clear = (changes) => ({ lines: 0, spin: "none", backToBack: false, combo: 0, perfect: false, ...changes });

test("one to four lines score 100, 300, 500 and 800, times the level", () => {
  expect([0, 1, 2, 3, 4].flatMap((count) => pointsOf(clearing([count])))).toEqual([0, 100, 300, 500, 800]);
  expect(pointsOf(clearing([2], { level: 7 }))).toEqual([2100]);
});

test("rows that are not next to each other clear together", () => {
  const game = scene({ pieces: "I", rows: [".XXXXXXXXX", ".X.X.X.X.X", ".XXXXXXXXX"], at: [EAST, 0, 2] });
  expect(game.play("hardDrop").stack).toEqual(["I.........", "IX.X.X.X.X"]);
  expect(game.locks[0].rows).toEqual([0, 2]);
});

test("soft drop scores 1 a row and hard drop 2, whatever the level", () => {
  const score = (script) => scene({ pieces: "T", level: 2 }).play(script).state.tally.score;
  expect(["hardDrop", "floor", "softDrop hardDrop", "+softDrop 80"].map(score)).toEqual([38, 19, 37, 3]);
});

test("each clear in a row adds 50 more, and a piece that clears nothing ends the combo", () => {
  expect(pointsOf(clearing([1, 1, 1, 0, 1, 1], { level: 2 }))).toEqual([200, 300, 400, 0, 200, 300]);
});

test("back-to-back survives pieces that clear nothing, and ends with a plain clear", () => {
  expect(pointsOf(clearing([4, 0, 4, 0, 1, 0, 4]))).toEqual([800, 0, 1200, 0, 100, 0, 800]);
});

test("back-to-back does not multiply the combo", () => {
  expect(pointsOf(clearing([4, 4]))).toEqual([800, 1250]);
});

test("five O pieces make a perfect clear, which adds to the double", () => {
  const drops = ["wallLeft", "left left", "", "right right", "wallRight"].map((moves) => `${moves} hardDrop`);
  const game = scene({ pieces: "O" }).play(drops.join(" "));
  expect(game.stack).toEqual([]);
  expect(game.locks.at(-1)).toMatchObject({ clear: { lines: 2, perfect: true }, points: 300 + 1200 });
});

test.each([
  ["Single, Perfect clear", { lines: 1, perfect: true }, 900, 10],
  ["Triple, Perfect clear", { lines: 3, perfect: true }, 2300, 10],
  ["Tetris, Perfect clear", { lines: 4, perfect: true }, 2800, 10],
  ["Tetris, Back-to-back, Perfect clear", { lines: 4, perfect: true, backToBack: true }, 4400, 10],
  ["Mini T-spin double", { lines: 2, spin: "mini" }, 400, 1],
  ["T-spin", { spin: "full" }, 400, 0],
  ["T-spin triple, Back-to-back, Combo 2", { lines: 3, spin: "full", backToBack: true, combo: 2 }, 2500, 8],
  ["Single, Combo 20", { lines: 1, combo: 20 }, 1100, 5],
])("the points and attack of: %s", (names, changes, points, attack) => {
  const made = clear(changes);
  expect([namesOf(made).join(", "), guidelinePoints(made, 1), attackOf(made)]).toEqual([names, points, attack]);
});

test("the level rises every ten lines, and the clear that raises it scores at the old one", () => {
  expect(clearing([3, 3, 3], { level: 4 }).state.tally.level).toBe(4);
  const game = clearing([3, 3, 3, 0, 1, 0, 1], { level: 4 });
  expect([game.state.tally.level, ...pointsOf(game).slice(-3)]).toEqual([5, 400, 0, 500]);
  expect([game.play("355").piece.y, game.play("1").piece.y]).toEqual([19, 18]);
});

test("marathon is won at its 150th line, unless it is endless", () => {
  const triples = (count) => Array(count).fill(3);
  expect(summarise(clearing([...triples(49), 2]).state)).toMatchObject({ outcome: "unfinished", result: null });
  const { state } = clearing(triples(50));
  expect(summarise(state)).toMatchObject({ mode: "marathon", outcome: "won", result: state.tally.score });
  const endless = clearing(triples(60), { lines: 0 });
  expect(summarise(endless.state)).toMatchObject({ mode: "marathon endless", outcome: "unfinished" });
});

test("reaching a goal wins, even where the next piece would have had no room", () => {
  const rows = [...Array(24).fill("....X....."), ".XXXXXXXXX"];
  const ending = (lines) => scene({ pieces: "I", rows, at: [EAST, 0, 2], lines }).play("hardDrop").state.outcome;
  expect([ending(1), ending(2)]).toEqual(["won", "lost"]);
});
