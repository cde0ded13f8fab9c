import { expect, test } from "vitest";
import { sparing } from "../../../scripts/tuning/mines/sparing.js";
import { randomStream } from "../../../src/core/random.ts";
import { study } from "../../../src/mines/solver/analyse.ts";
import { forEachLayout, sampleLayout } from "../../../src/mines/solver/counting/layouts.ts";
import { Ending } from "../../../src/mines/solver/guessing/endgame.ts";
import { MINE } from "../../../src/mines/solver/logic/knowledge.ts";
import { Workspace } from "../../../src/mines/solver/workspace.ts";
import { around, hiddenCells, layoutsOf } from "../../support/mines-logic.js";
import { position, scattered, seeds, smallPosition, textOf } from "../../support/mines-positions.js";

const nameOf = (mines) => mines.toSorted((a, b) => a - b).join();
const cellsHolding = (array, value) => [...array.keys()].filter((cell) => array[cell] === value);

function counted(given) {
  const { knowledge } = study(given);
  return [knowledge, knowledge.workspace.counter];
}

test("forEachLayout visits every layout once, and the count agrees", () => {
  for (const given of seeds(300).map(smallPosition)) {
    const [knowledge, counter] = counted(given);
    const visited = [];
    forEachLayout(knowledge, counter, (mines) =>
      visited.push(nameOf([...mines, ...cellsHolding(knowledge.status, MINE)])),
    );
    expect(visited.sort(), textOf(given)).toEqual(layoutsOf(given).map(nameOf).sort());
    expect(Math.exp(counter.logCount) / visited.length).toBeCloseTo(1, 10);
  }
});

test("a count lasts while another workspace counts", () => {
  const [one, other] = [position("1###/####", 2), position("2###/####", 4)];
  const { counter } = study(one, new Workspace(one)).knowledge.workspace;
  study(other, new Workspace(other));
  study(other);
  expect(Math.exp(counter.logCount)).toBeCloseTo(layoutsOf(one).length, 9);
});

function expectUniform(layouts, draw) {
  const counts = new Map(layouts.map((layout) => [nameOf(layout), 0]));
  const { size } = counts;
  for (let sample = 0; sample < 200 * size; sample++) {
    const name = nameOf(cellsHolding(draw(), 1));
    counts.set(name, counts.get(name) + 1);
  }
  expect(counts.size).toBe(size);
  // Chi-squared has a mean of size - 1, and passes this about once in a thousand.
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(chiSquared).toBeLessThan(size + 4 * Math.sqrt(2 * size));
}

test.each([
  ["#1#1##/######", 3],
  ["1###/##2#/####", 3],
  ["###/###", 2],
])("sampleLayout gives each layout of %s with %i mines equally often", (text, mines) => {
  const given = position(text, mines);
  const [knowledge, counter] = counted(given);
  const random = randomStream(text, "samples");
  expectUniform(layoutsOf(given), () => sampleLayout(knowledge, counter, random));
});

test.each([
  ["#1#1##/######", 3, 2],
  ["#1#1##/######", 3, 5],
  ["#1#1###1/########", 4, 0],
])("in %s with %i mines, the tuner spares cell %i by a layout that is uniform", (text, mines, cell) => {
  const given = position(text, mines);
  const [knowledge, counter] = counted(given);
  const random = randomStream(text, "spared");
  const layouts = layoutsOf(given).filter((layout) => !layout.includes(cell));
  expectUniform(layouts, () => {
    counter.count(knowledge);
    return sparing(knowledge, sampleLayout(knowledge, counter, random), cell, random);
  });
});

test("on expert, sparing a cell moves only a few mines", () => {
  for (const seed of seeds(20)) {
    const { layout, ...given } = scattered({ width: 30, height: 16, mines: 99 }, seed, 2);
    const { knowledge } = study(given);
    const cell = knowledge.unknownCells().findLast((other) => layout[other]);
    const spared = sparing(knowledge, layout, cell, randomStream(seed, "spared"));
    expect(spared[cell]).toBe(0);
    expect(cellsHolding(spared, 1)).toHaveLength(99);
    expect(cellsHolding(spared, 1).filter((mine) => !layout[mine]).length).toBeLessThan(6);
  }
});

/** How many of some layouts perfect play wins, by trying every click that tells them apart. */
function naiveSearch(given) {
  const known = new Map();
  const winsAfter = (layouts, cell) => {
    const parts = Array.from({ length: 9 }, () => []);
    for (const mines of layouts) {
      if (!mines.includes(cell)) parts[around(given, cell).filter((other) => mines.includes(other)).length].push(mines);
    }
    return parts.reduce((sum, part) => sum + (part.length < layouts.length ? wins(part) : 0), 0);
  };
  const wins = (layouts) => {
    if (layouts.length <= 1) return layouts.length;
    const name = layouts.join("/");
    if (!known.has(name)) known.set(name, Math.max(...hiddenCells(given).map((cell) => winsAfter(layouts, cell))));
    return known.get(name);
  };
  return { wins, winsAfter };
}

test("the endgame finds the wins, and a best click, of a search with no short cuts", () => {
  let searched = 0;
  for (const given of seeds(1500).map(smallPosition)) {
    const layouts = layoutsOf(given);
    const hasSafeCell = hiddenCells(given).some((cell) => layouts.every((mines) => !mines.includes(cell)));
    if (hasSafeCell || layouts.length < 2 || layouts.length > 60) continue;
    const { wins, winsAfter } = naiveSearch(given);
    const { cell, winChance } = new Ending(...counted(given)).solve(1e9);
    expect(winChance, textOf(given)).toBe(wins(layouts) / layouts.length);
    expect(cell === undefined ? 1 : winsAfter(layouts, cell), textOf(given)).toBe(wins(layouts));
    searched += Number(wins(layouts) > 2);
  }
  expect(searched).toBeGreaterThan(40);
});

test("a narrow search claims no more than its click can win, and most of it", () => {
  let [claimed, possible, narrowed] = [0, 0, 0];
  for (const given of seeds(1500).map(smallPosition)) {
    const layouts = layoutsOf(given);
    if (layouts.length < 20 || layouts.length > 100) continue;
    const [knowledge, counter] = counted(given);
    const cells = knowledge.unknownCells().filter((cell) => layouts.some((mines) => mines.includes(cell)));
    const { cell, winChance } = new Ending(knowledge, counter).bestOf(cells, 1e9);
    const most = naiveSearch(given).winsAfter(layouts, cell);
    expect(Math.round(winChance * layouts.length), textOf(given)).toBeLessThanOrEqual(most);
    [claimed, possible, narrowed] = [claimed + winChance * layouts.length, possible + most, narrowed + 1];
  }
  expect(narrowed).toBeGreaterThan(20);
  expect(claimed / possible).toBeGreaterThan(0.9);
});

test("an endgame with more than 32 unknown cells is solved as its mirror image is", () => {
  const row = "#".repeat(12);
  const rows = [`1${row}`, `#${row}`, `#${row}`];
  const [one, mirrored] = [rows, rows.map((text) => [...text].reverse().join("")).reverse()].map(
    (lines) => new Ending(...counted(position(lines.join("/"), 3))).solve(1e9).winChance,
  );
  expect(one).toBeGreaterThan(0.5);
  expect(mirrored).toBe(one);
});

test("an endgame that runs out of work gives no answer", () => {
  const given = position("####/####/####", 3);
  expect(new Ending(...counted(given)).solve(12_000)).toBeUndefined();
  expect(new Ending(...counted(given)).solve(1e9).winChance).toBeGreaterThan(0);
});
