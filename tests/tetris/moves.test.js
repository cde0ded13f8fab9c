import { describe, expect, test } from "vitest";
import { randomStream } from "../../src/core/random.ts";
import { fits, rowsOf, shifted, withBlocks } from "../../src/tetris/geometry/field.ts";
import { cellsKey, FACINGS } from "../../src/tetris/geometry/piece.ts";
import { cellsOf, InputError, perft, placements } from "../../src/tetris/index.ts";
import { restingPlaces } from "../../src/tetris/moves/placements.ts";
import { DROPS, Routes, STEERING } from "../../src/tetris/moves/routes.ts";
import { SLOT } from "../support/fumen.js";
import { begun, fieldOf } from "../support/tetris.js";

/** Scattered blocks, with overhangs and caves, up to a height between `least` and `most`. */
function randomRows(seed, width, least, most) {
  const random = randomStream(`${seed}`, "field");
  const percent = 10 + random.below(40);
  const row = () => Array.from({ length: width }, () => (random.below(100) < percent ? "X" : ".")).join("");
  return Array.from({ length: least + random.below(most - least + 1) }, row).map((text) =>
    text.includes(".") ? text : `.${text.slice(1)}`,
  );
}

/** Asks the breadth-first search about every place where the shape could lie. */
function searched(field, shape, flips) {
  const routes = new Routes(field, shape, [...STEERING, ...DROPS, ...(flips ? ["flip"] : [])]);
  const resting = FACINGS.flatMap((facing) =>
    field.flatMap((row, y) => [...row].map((_, x) => ({ shape, facing, x, y }))),
  ).filter((piece) => fits(field, piece) && !shifted(field, piece, 0, -1));
  const names = resting.flatMap((piece) =>
    ["none", "mini", "full"].filter((spin) => routes.to(piece, spin)).map((spin) => `${cellsKey(piece)} ${spin}`),
  );
  return [...new Set(names)].sort();
}

describe.each([false, true])("with the 180° turn: %s", (flips) => {
  test.each([
    ["low", 10, 20, 0, 8],
    ["high", 10, 20, 17, 23],
    ["towering", 10, 20, 24, 38],
    ["narrow", 4, 20, 0, 21],
    ["small", 5, 4, 0, 6],
    ["wide and tall", 20, 24, 20, 27],
  ])("on %s fields the generator finds what a plain search does", (name, width, height, least, most) => {
    const { rules } = begun({ mode: "custom", width, height }).state;
    let found = 0;
    for (let seed = 0; seed < 8; seed++) {
      const rows = randomRows(`${name} ${seed}`, width, least, most);
      for (const shape of rules.shapes) {
        const field = fieldOf(rows, rules);
        const names = restingPlaces(field, shape, flips).map(({ piece, spin }) => `${cellsKey(piece)} ${spin}`);
        expect(names.sort(), `${shape.name} on\n${rows.join("\n")}`).toEqual(searched(field, shape, flips));
        found += names.length;
      }
    }
    expect(found).toBeGreaterThan(50);
  });

  test("each placement's keys, played through the engine, land on its cells with its spin", () => {
    const spins = new Set();
    const fields = [..."abcdefghij"].map((seed) =>
      seed < "h" ? randomRows(seed, 10, 2, 9) : randomRows(seed, 10, 17, 21),
    );
    for (const rows of [SLOT, ...fields]) {
      for (const queue of "IOTLJSZ") {
        for (const { cells, spin, keys } of placements(rows, queue, { flips })) {
          const { locks } = begun({ start: { rows, queue } }).tap(keys);
          const landed = locks.map(({ piece, clear }) => [cellsOf(piece).sort(), clear.spin]);
          expect(landed, `${queue}: ${keys} on\n${rows.join("\n")}`).toEqual([[cells.toSorted(), spin]]);
          spins.add(spin);
        }
      }
    }
    expect(spins.size).toBe(3);
  });
});

test("a T slot is reached by a spin, and a covered gap is not reached", () => {
  const found = placements(["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "X....XXXXX"], "t");
  const spins = found.filter(({ spin }) => spin === "full").map(({ cells }) => cells.toSorted().join(" "));
  expect(spins).toContain("3,2 4,1 4,2 5,2");
  expect(found.filter(({ cells }) => cells.some(([x, y]) => x === 1 && y === 0))).toEqual([]);
});

test("a piece that cannot enter has no placement", () => {
  expect(placements(Array(22).fill("XXXXXXXXX."), "I")).toEqual([]);
});

test.each([
  ["an unknown piece", () => placements([], "Q")],
  ["a short row", () => placements(["XX"], "T")],
  ["too many rows", () => placements(Array(41).fill(".........."), "T")],
  ["an unknown piece in a queue", () => perft("IQ")],
])("%s is refused", (_, ask) => {
  expect(ask).toThrow(InputError);
});

describe("perft", () => {
  test.each(Object.entries({ "": 1, O: 9, I: 17, T: 34, IO: 153, II: 289, ti: 600, IOL: 5266, IIII: 92_025 }))(
    '"%s" is %i',
    (queue, nodes) => {
      expect(perft(queue)).toBe(nodes);
    },
  );

  test.each(["SZ", "ZT", "OJ", "OOS"])("%s is the sum over its placements", (queue) => {
    function count(rows, [name, ...rest]) {
      const distinct = new Map(placements(rows, name).map(({ cells }) => [`${cells.toSorted()}`, cells]));
      if (rest.length === 0) return distinct.size;
      const fields = [...distinct.values()].map((cells) => withBlocks(fieldOf(rows), cells, name));
      return fields.reduce((sum, field) => sum + count(rowsOf(field), rest), 0);
    }
    expect(perft(queue)).toBe(count([], queue));
  });
});
