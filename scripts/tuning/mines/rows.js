// Usage: rows < TRIALS > ROWS
// Turns trials into rows of 32-bit floats for fit.py, one for each number that a cell could have shown. The trials
// hold positions and not features, so they outlast a change of the features.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { study } from "../../../src/mines/solver/analyse.ts";
import { candidatesOf } from "../../../src/mines/solver/guessing/candidates.ts";
import { Describer } from "../../../src/mines/solver/guessing/features.ts";
import { findFiftyFifties } from "../../../src/mines/solver/guessing/fifty-fifty.ts";
import { regionsOf } from "../../../src/mines/solver/guessing/regions.ts";
import { MINE } from "../../../src/mines/solver/logic/knowledge.ts";

function rowsOf({ tried, cells, ...size }) {
  const { knowledge, risks } = study({ ...size, cells: Uint8Array.from(cells, Number) });
  const { counter } = knowledge.workspace;
  for (const cell of knowledge.unknownCells()) if (risks[cell] === 1) knowledge.settle(cell, MINE);
  knowledge.prune();
  counter.count(knowledge);
  const { stakes } = findFiftyFifties(knowledge, counter, risks, counter.logCount);
  const regions = regionsOf(knowledge);
  const candidates = candidatesOf(knowledge, risks, regions, stakes, 20, 20);
  const describer = new Describer(knowledge, regions);
  const rows = [];
  for (const { cell, results } of tried) {
    const candidate = candidates.find((other) => other.cell === cell);
    const first = rows.length;
    describer.forEachOutcome(candidate, "deep", (mines, chance) => {
      const values = results.flatMap(([shown, value]) => (shown === mines ? value : []));
      const sum = values.reduce((total, value) => total + value, 0);
      const begins = [rows.length === 0, rows.length === first];
      rows.push(...begins, 1 - candidate.risk, chance, values.length / results.length, sum / results.length);
      rows.push(...describer.features);
    });
  }
  return Float32Array.from(rows);
}

for await (const line of createInterface({ input: process.stdin })) writeSync(1, rowsOf(JSON.parse(line)));
