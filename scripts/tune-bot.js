// Usage: npm run tune:bot -- ATTACK|LEAGUE|CHAINING|DIGGING|CLASSIC GENERATIONS
// An evolution strategy, on every core. Each generation tries pairs of opposite changes on the same games, moves the
// weights towards the better of each pair, and writes them back.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";

const FILE = "src/tetris/bot/weights.ts";
const PAIRS = 12;
/** A change is about this share of a weight's size. The step shrinks from the first figure to the second. */
const SPREAD = 0.25;
const [FIRST_STEP, LAST_STEP] = [0.9, 0.25];

const [name, generations] = process.argv.slice(2);
const block = new RegExp(`(?<=const ${name}\\b.*\\{\\n)[^}]*`);
const [text] = readFileSync(FILE, "utf8").match(block) ?? [];
if (!text || !(Number(generations) > 0)) {
  console.error("usage: npm run tune:bot -- ATTACK|LEAGUE|CHAINING|DIGGING|CLASSIC GENERATIONS");
  process.exit(2);
}
const weights = Object.fromEntries([...text.matchAll(/(\w+): (\S+),/g)].map(([, key, value]) => [key, Number(value)]));
// Attack is the unit of the other weights. Left free, `inWell` moves the well to the middle, which no player does.
const FIXED = ["attack", "inWell"];
// A weight of 0 or -9 only turns something off.
const tuned = Object.keys(weights).filter((key) => !FIXED.includes(key) && ![0, -9].includes(weights[key]));

const { outputFiles } = await build({
  entryPoints: ["scripts/tuning/bot/games.js"],
  bundle: true,
  platform: "node",
  write: false,
});
const workers = Array.from({ length: availableParallelism() }, () => new Worker(outputFiles[0].text, { eval: true }));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const gaussian = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
const scales = Object.fromEntries(tuned.map((key) => [key, Math.min(1.5, Math.abs(weights[key]) * 1.2 + 0.01)]));

async function playAll(trials) {
  const waiting = [...trials];
  await Promise.all(
    workers.map(async (worker) => {
      for (let trial = waiting.pop(); trial; trial = waiting.pop()) {
        worker.postMessage({ name, weights: trial.weights, seed: trial.seed });
        [trial.games] = await once(worker, "message");
      }
    }),
  );
}

for (let generation = 0; generation < Number(generations); generation++) {
  const pairs = Array.from({ length: PAIRS }, () => {
    const change = Object.fromEntries(tuned.map((key) => [key, SPREAD * scales[key] * gaussian()]));
    const seed = `tuning/${Math.random()}`;
    const moved = (sign) =>
      Object.fromEntries(Object.entries(weights).map(([key, value]) => [key, value + sign * (change[key] ?? 0)]));
    return { change, trials: [1, -1].map((sign) => ({ seed, weights: moved(sign) })) };
  });
  const trials = pairs.flatMap((pair) => pair.trials);
  await playAll(trials);
  const gains = pairs.map(({ trials: [up, down] }) => mean(up.games) - mean(down.games));
  const usual = Math.sqrt(mean(gains.map((gain) => gain ** 2))) || 1;
  const step = FIRST_STEP + ((LAST_STEP - FIRST_STEP) * generation) / Number(generations);
  for (const key of tuned)
    weights[key] += step * mean(pairs.map(({ change }, pair) => (change[key] * gains[pair]) / usual));
  const written = text.replace(/(\w+): \S+,/g, (_, key) => `${key}: ${Number(weights[key].toFixed(4))},`);
  writeFileSync(FILE, readFileSync(FILE, "utf8").replace(block, written));
  console.error(
    generation,
    ...trials[0].games.map((_, game) => mean(trials.map(({ games }) => games[game])).toFixed(3)),
  );
}
await Promise.all(workers.map((worker) => worker.terminate()));
