import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyse, parsePosition } from "../../src/mines/index.ts";

const cases = JSON.parse(readFileSync(join(process.env.MINOFIELD_ORACLE, "mines-probabilities.json"), "utf8"));
const near = (risk) => (risk > 0 && risk < 1 ? expect.closeTo(risk, 9) : risk);

test.each(cases)("$id", ({ rows, mines, probabilities }) => {
  const found = analyse(parsePosition(rows.join("\n"), mines));
  expect(found.exact).toBe(true);
  expect(found.probabilities).toEqual(probabilities.map((row) => row.map(near)));
});
