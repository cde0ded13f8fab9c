import { expect, test } from "vitest";
import { analyse, Mark } from "../../../src/mines/index.ts";
import { percent } from "../../../src/mines/words/percent.ts";
import { deduce, hiddenCells, provesSafe, risksOf, rulesOf } from "../../support/mines-logic.js";
import { position, scattered, seeds, smallPosition, textOf, uncovered } from "../../support/mines-positions.js";

const cellsAt = (risks, wanted) => [...risks.keys()].filter((cell) => risks[cell] === wanted);
const sumOf = (risks) => risks.reduce((sum, risk) => sum + risk, 0);
const near = (risk) => (risk > 0 && risk < 1 ? expect.closeTo(risk, 12) : risk);

test("the chances of 600 small positions are those of a count of every layout", () => {
  for (const given of seeds(600).map(smallPosition)) {
    const risks = risksOf(given);
    const listed = (risk) => cellsAt(risks, risk).map((cell) => [Math.floor(cell / given.width), cell % given.width]);
    const found = analyse(given);
    expect(found.probabilities.flat(), textOf(given)).toEqual(risks.map(near));
    expect(found, textOf(given)).toMatchObject({ exact: true, safe: listed(0), mines: listed(1) });
  }
});

test("the total proves cells safe that no number touches", () => {
  expect(analyse(position("1###/####", 1)).probabilities).toEqual([
    [null, near(1 / 3), 0, 0],
    [near(1 / 3), near(1 / 3), 0, 0],
  ]);
});

test("flags and question marks, right or wrong, change nothing", () => {
  for (const given of seeds(100).map(smallPosition)) {
    const cells = given.cells.map((cell, at) => (cell === Mark.hidden ? cell + (at % 3) : cell));
    expect(analyse({ ...given, cells })).toEqual(analyse(given));
  }
});

test("an answer does not depend on what was asked before", () => {
  const positions = seeds(40).map((seed) => scattered({ width: 5 + (seed % 9), height: 9, mines: 20 }, seed, 20));
  expect(positions.toReversed().map(analyse).toReversed()).toEqual(positions.map(analyse));
});

test.each([
  [100, 2000],
  [100, 5000],
  [255, 13_000],
])("0 and 1 come out exactly on a side of %i with %i mines, where counts overflow", (side, mines) => {
  const given = uncovered({ width: side, height: side, mines }, "large", (cell) => cell % side < 2);
  const { probabilities, exact } = analyse(given);
  const risks = probabilities.flat();
  expect(exact).toBe(true);
  expect(sumOf(risks)).toBeCloseTo(mines, 5);
  const known = [...deduce(given, "medium")];
  expect(known.length).toBeGreaterThan(side / 2);
  expect(known.map(([cell]) => [cell, risks[cell]])).toEqual(known);
  const certain = [...cellsAt(risks, 0), ...cellsAt(risks, 1)];
  expect(certain.filter((cell) => risks[cell] !== given.layout[cell] || cell % side > 2)).toEqual([]);
});

/** 400 islands. Each has two 1s, which share a mine or have one each. */
function islands(mines) {
  const band = ["#####", "#1#1#", "#####"].map((row) => row.repeat(20)).join("/");
  return position(Array(20).fill(band).join("/"), mines);
}

test.each([
  [400, [0, 1 / 3]],
  [800, [1 / 5, 0]],
])("a total of %i at the very end of its range is met exactly", (mines, risks) => {
  const [[outer, , shared]] = analyse(islands(mines)).probabilities;
  expect([outer, shared]).toEqual(risks.map(near));
});

test.each([401, 799])("a total of %i, one short of the end, makes nothing certain", (mines) => {
  expect(analyse(islands(mines))).toMatchObject({ safe: [], mines: [] });
});

test.each(seeds(2))("past the work limit, all that is called certain is so (seed %s)", (seed) => {
  const size = { width: 40, height: 40, mines: 400 };
  const given = uncovered(size, seed, (cell) => cell % 2 === 0 && Math.floor(cell / 40) % 2 === 0);
  const { probabilities, exact, safe, best } = analyse(given);
  const risks = probabilities.flat();
  expect(exact).toBe(false);
  expect(hiddenCells(given).filter((cell) => !(risks[cell] >= 0 && risks[cell] <= 1))).toEqual([]);
  expect(cellsAt(risks, 1).filter((cell) => !given.layout[cell])).toEqual([]);
  expect(safe).toContainEqual(best);
  const known = deduce(given, "medium");
  const rules = rulesOf(given, known);
  const distance = (a, b) => Math.hypot((a % 40) - (b % 40), Math.floor(a / 40) - Math.floor(b / 40));
  const isProven = (cell) =>
    [3, 5, 7].some((reach) => {
      const away = ({ cells }) => Math.min(...cells.map((other) => distance(cell, other)));
      return provesSafe(
        rules.filter((rule) => away(rule) < reach).sort((a, b) => away(a) - away(b)),
        cell,
      );
    });
  expect(cellsAt(risks, 0).filter((cell) => known.get(cell) !== 0 && !isProven(cell))).toEqual([]);
});

test.each([0, 1])("the largest board with %i mines has finite chances", (mines) => {
  const { probabilities, best } = analyse({ width: 255, height: 255, mines, cells: new Uint8Array(65_025).fill(9) });
  expect([...new Set(probabilities.flat())]).toEqual([near(mines / 65_025)]);
  expect(best).toEqual([0, 0]);
});

test("a won position has no best move", () => {
  expect(analyse(position("1#/11", 1))).toMatchObject({ safe: [], mines: [[0, 1]], best: null });
});

test.each([
  [0, "0%", "0%"],
  [1e-9, "<0.1%", "<1%"],
  [0.001, "0.1%", "<1%"],
  [1 / 3, "33.3%", "33%"],
  [0.999, "99.9%", ">99%"],
  [1 - 1e-9, ">99.9%", ">99%"],
  [1, "100%", "100%"],
])("a risk of %f is shown as %s or %s", (risk, ...texts) => {
  expect([percent(risk), percent(risk, 0)]).toEqual(texts);
});
