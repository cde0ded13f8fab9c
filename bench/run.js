// Measures the built command against baselines from the same run. Usage: npm run bench [-- GROUP...]
import { existsSync } from "node:fs";
import { BIN } from "../tests/support/terminal.js";

/** Each exports `measure`, which yields rows of `{ name, unit, figure, baseline, against, limit }`. */
const GROUPS = {
  start: () => import("./groups/start.js"),
  keys: () => import("./groups/keys.js"),
  idle: () => import("./groups/idle.js"),
  memory: () => import("./groups/memory.js"),
  large: () => import("./groups/large.js"),
  seek: () => import("./groups/seek.js"),
  history: () => import("./groups/history.js"),
};

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const short = (value) => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

/** Prints a row, and says whether its figure is within `limit` times its baseline. */
function report({ name, unit, figure, baseline, against, limit }) {
  const passes = figure <= limit * baseline;
  const ratio = baseline > 0 ? `${short(figure / baseline)}×` : "-";
  const columns = [
    passes ? "pass" : "MISS",
    name.padEnd(34),
    `${short(figure)} ${unit}`.padStart(10),
    ratio.padStart(9),
    `limit ${short(limit)}×`.padEnd(12),
    `${against}: ${short(baseline)} ${unit}`,
  ];
  console.log(`  ${columns.join("  ")}`);
  return passes;
}

const known = Object.keys(GROUPS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown !== undefined) refuse(`There is no group "${unknown}". The groups are ${known.join(", ")}.`);
if (!existsSync(BIN)) refuse('There is nothing to measure. Run "npm run build" first.');

let misses = 0;
for (const name of chosen) {
  console.log(name);
  const { measure } = await GROUPS[name]();
  for await (const row of measure()) if (!report(row)) misses++;
}
console.log(misses === 0 ? "Every target is met." : `Targets missed: ${misses}.`);
process.exitCode = misses === 0 ? 0 : 1;
