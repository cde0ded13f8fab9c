import { expect, test } from "vitest";
import { randomStream } from "../../../src/core/random.ts";
import { guessFor, study } from "../../../src/mines/solver/analyse.ts";
import { Describer, FEATURES } from "../../../src/mines/solver/guessing/features.ts";
import { Network } from "../../../src/mines/solver/guessing/network.ts";
import { progressOf } from "../../../src/mines/solver/guessing/numbers.ts";
import { regionsOf } from "../../../src/mines/solver/guessing/regions.ts";
import WEIGHTS from "../../../src/mines/solver/guessing/weights.json" with { type: "json" };
import { Knowledge } from "../../../src/mines/solver/logic/knowledge.ts";
import { applySingles } from "../../../src/mines/solver/logic/rules.ts";
import { Sweeper } from "../../../src/mines/solver/logic/sweeper.ts";
import { Workspace } from "../../../src/mines/solver/workspace.ts";
import { around, hiddenCells, layoutsOf } from "../../support/mines-logic.js";
import { scattered, seeds, smallPosition, textOf } from "../../support/mines-positions.js";

const SIZES = [
  { width: 30, height: 16, mines: 99 },
  { width: 9, height: 9, mines: 20 },
  { width: 70, height: 50, mines: 900 },
  { width: 1, height: 60, mines: 12 },
];

/** Where logic sticks after a few lucky clicks. */
function stuck(size, seed) {
  const { layout, cells } = scattered(size, seed, 1);
  const sweeper = new Sweeper(size, layout);
  for (const cell of cells.keys()) if (cells[cell] <= 8 || cell === layout.indexOf(0)) sweeper.open(cell);
  return sweeper.sweep() ? [] : [sweeper.position];
}

test("the network computes its layers", () => {
  const network = new Network([
    [
      [1, 2, 3, 4, -1],
      [-1, 0, 0, 0, 0],
      [0, 0, 0, 1, 0.5],
      [0, 0, 0, 0, 0],
    ],
    [[0.5, 9, -2, 9, 1]],
  ]);
  // The hidden sums are 4, -1, 1 and 0, which give 4, -0.25, 0.75 and 0.
  const sum = 0.5 * 4 + 9 * -0.25 - 2 * 0.75 + 1;
  expect(network.chance(Float32Array.of(1, 1, 0, 0.5, 99))).toBeCloseTo(1 / (1 + Math.exp(-sum)), 6);
  for (const [depth, features] of Object.entries(FEATURES)) expect(WEIGHTS[depth][0][0]).toHaveLength(features + 1);
});

test.each(SIZES)("on $width×$height, every feature is small, and looking ahead leaves no trace", (size) => {
  let outcomes = 0;
  for (const position of seeds(8).flatMap((seed) => stuck(size, seed))) {
    const found = study(position);
    const { knowledge } = found;
    const guess = guessFor(position, found);
    expect(guessFor(position, found)).toEqual(guess);
    const describer = new Describer(knowledge, regionsOf(knowledge));
    for (const candidate of guess.rated ?? []) {
      let total = 0;
      describer.features[FEATURES.deep - 1] = NaN;
      describer.forEachOutcome(candidate, "deep", (_, chance) => {
        expect(Math.max(...describer.features.map(Math.abs)), textOf(position)).toBeLessThan(12);
        total += chance;
        outcomes++;
      });
      expect(Math.abs(total - 0.995)).toBeLessThan(0.00501);
    }
  }
  expect(outcomes).toBeGreaterThan(20);
});

test("the chance of progress is the share of a cell's layouts in which its number proves another cell safe", () => {
  let told = 0;
  for (const position of seeds(300).map(smallPosition)) {
    const layouts = layoutsOf(position);
    const hidden = hiddenCells(position);
    const isSafeIn = (cell, some) => some.every((mines) => !mines.includes(cell));
    if (hidden.some((cell) => isSafeIn(cell, layouts))) continue;
    const { knowledge, risks } = study(position);
    for (const cell of hidden.filter((other) => risks[other] < 1)) {
      const byNumber = [];
      for (const mines of layouts.filter((some) => !some.includes(cell))) {
        const number = around(position, cell).filter((other) => mines.includes(other)).length;
        byNumber[number] = [...(byNumber[number] ?? []), mines];
      }
      const progress = progressOf(knowledge, cell, risks[cell]);
      expect(progress === undefined, textOf(position)).toBe(byNumber.filter(Boolean).length === 1);
      if (progress === undefined) continue;
      const proving = byNumber.filter((some) => hidden.some((other) => other !== cell && isSafeIn(other, some)));
      const share = proving.flat().length / byNumber.flat().length;
      expect(progress, textOf(position)).toBeCloseTo(share, 12);
      expect(progress === 1, textOf(position)).toBe(share === 1);
      told++;
    }
  }
  expect(told).toBeGreaterThan(100);
});

test("reading a position gives what settling its cells one by one does, on a board of any shape", () => {
  const contents = ({ status, numbers, unknownAround, minesAround, clues, unknown, minesLeft }) =>
    [status, numbers, unknownAround, minesAround, clues, [unknown, minesLeft]].map(String);
  for (const seed of seeds(200)) {
    const random = randomStream(seed, "shape");
    const [width, height] = seed === "0" ? [255, 255] : [1 + random.below(40), 1 + random.below(12)];
    const position = scattered({ width, height, mines: Math.floor((width * height) / 4) }, seed, random.below(101));
    const workspace = new Workspace(position);
    const slow = new Knowledge(position, workspace);
    for (const [cell, number] of position.cells.entries()) {
      if (number > 8) continue;
      slow.settle(cell, 1);
      if (number > 0 || around(position, cell).some((other) => position.cells[other] > 8)) slow.show(cell, number);
      else slow.numbers[cell] = 0;
    }
    expect(contents(Knowledge.of(position, workspace))).toEqual(contents(slow));
    applySingles(slow);
    const quick = Knowledge.of(position, workspace, true);
    applySingles(quick);
    expect(contents(quick)).toEqual(contents(slow));
  }
});
