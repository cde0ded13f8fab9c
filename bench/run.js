// Measures the built command against baselines from the same run. Usage: npm run bench [-- GROUP...]
import { existsSync } from "node:fs";
import { BIN } from "../tests/support/terminal.js";

/**
 * Each exports `measure`, which yields rows of `{ name, unit, figure, baseline, against, limit }`. Where more is better,
 * `least` replaces `limit`. A peer's row has the `variable` that names the peer, and no baseline if that is absent.
 * Any row may have a `note`.
 */
const GROUPS = {
  start: () => import("./groups/start.js"),
  keys: () => import("./groups/keys.js"),
  idle: () => import("./groups/idle.js"),
  memory: () => import("./groups/memory.js"),
  large: () => import("./groups/large.js"),
  seek: () => import("./groups/seek.js"),
  long: () => import("./groups/long.js"),
  history: () => import("./groups/history.js"),
  import: () => import("./groups/import.js"),
  insights: () => import("./groups/insights.js"),
  games: () => import("./groups/games.js"),
  chances: () => import("./groups/chances.js"),
  review: () => import("./groups/review.js"),
  "no-guess": () => import("./groups/no-guess.js"),
  clicks: () => import("./groups/clicks.js"),
  autoplay: () => import("./groups/autoplay.js"),
  perft: () => import("./groups/perft.js"),
  pc: () => import("./groups/pc.js"),
  tetrio: () => import("./groups/tetrio.js"),
  advice: () => import("./groups/advice.js"),
  hour: () => import("./groups/hour.js"),
  "top-speed": () => import("./groups/top-speed.js"),
  "web-size": () => import("./groups/web-size.js"),
  "web-frames": () => import("./groups/web-frames.js"),
  "web-screens": () => import("./groups/web-screens.js"),
  lag: () => import("./groups/lag.js"),
  crowd: () => import("./groups/crowd.js"),
  links: () => import("./groups/links.js"),
  bot: () => import("./groups/bot.js"),
};

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const short = (value) => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

/** How a figure stands to its baseline: "pass" or "MISS", and the columns that say why. */
function judge({ unit, figure, baseline, against, variable, limit, least }) {
  if (baseline === undefined) return ["alone", `${against} is absent: set ${variable} to compare`];
  const passes = least ? figure >= least * baseline : figure <= limit * baseline;
  return [
    passes ? "pass" : "MISS",
    (baseline > 0 ? `${short(figure / baseline)}×` : "-").padStart(9),
    (least ? `least ${short(least)}×` : `limit ${short(limit)}×`).padEnd(12),
    `${against}: ${short(baseline)} ${unit}`,
  ];
}

/** Prints a row, and returns its verdict. */
function report(row) {
  const [verdict, ...reasons] = judge(row);
  const figure = `${short(row.figure)} ${row.unit}`.padStart(10);
  console.log(`  ${[verdict.padEnd(5), row.name.padEnd(34), figure, ...reasons].join("  ")}`);
  if (row.note) console.log(`           ${row.note}`);
  return verdict;
}

const known = Object.keys(GROUPS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown !== undefined) refuse(`There is no group "${unknown}". The groups are ${known.join(", ")}.`);
if (!existsSync(BIN)) refuse('There is nothing to measure. Run "npm run build" first.');

const verdicts = { pass: 0, MISS: 0, alone: 0 };
for (const name of chosen) {
  console.log(name);
  const { measure } = await GROUPS[name]();
  for await (const row of measure()) verdicts[report(row)]++;
}
const { MISS: misses, alone } = verdicts;
if (alone > 0) console.log(`Targets not judged, for want of a peer: ${alone}.`);
console.log(misses > 0 ? `Targets missed: ${misses}.` : alone > 0 ? "No target is missed." : "Every target is met.");
process.exitCode = misses === 0 ? 0 : 1;
