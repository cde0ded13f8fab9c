import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { placements } from "../../src/tetris/index.ts";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "tetris-placements.json"), "utf8"));

const setOf = (places) => [...new Set(places.map((cells) => cells.toSorted().join(" ")))].sort();

test.each(cases)("$id", ({ rows, placements: expected, tSpins }) => {
  for (const piece of "IOTLJSZ") {
    const found = placements(rows, piece);
    expect(setOf(found.map(({ cells }) => cells)), piece).toEqual(setOf(expected[piece]));
    for (const kind of ["mini", "full"]) {
      const spun = found.filter(({ spin }) => spin === kind).map(({ cells }) => cells);
      expect(setOf(spun), piece).toEqual(setOf(piece === "T" ? tSpins[kind] : []));
    }
  }
});
