// Usage: npm run tune -- FOLDER SECONDS
// Adds that many seconds of trials to the folder, on every core, then fits the solver's networks to all that is there.
// The fit needs Python with PyTorch and NumPy; PYTHON names it, if it is not python3.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { buildKernels } from "./build-kernels.js";

const WEIGHTS = "src/mines/solver/guessing/weights.json";
const EPOCHS = 24;
const [folder, seconds] = process.argv.slice(2);
if (!folder || !(Number(seconds) >= 0)) {
  console.error("usage: npm run tune -- FOLDER SECONDS");
  process.exit(2);
}
mkdirSync(folder, { recursive: true });
await buildKernels();
await build({
  entryPoints: ["scripts/tuning/mines/trials.js", "scripts/tuning/mines/rows.js"],
  outdir: folder,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
});

async function run(script, args, input, output) {
  const stdio = [input ? openSync(input) : "ignore", openSync(output, "w"), "inherit"];
  const [code] = await once(spawn(process.execPath, [join(folder, script), ...args], { stdio }), "exit");
  if (code !== 0) throw new Error(`${script} failed`);
}

const batches = () => readdirSync(folder).flatMap((name) => (name.endsWith(".jsonl") ? join(folder, name) : []));
const [first, cores] = [batches().length, Number(seconds) > 0 ? availableParallelism() : 0];
const names = Array.from({ length: cores }, (_, core) => first + core);
await Promise.all(names.map((name) => run("trials.mjs", [name, seconds], undefined, join(folder, `${name}.jsonl`))));
await Promise.all(batches().map((batch) => run("rows.mjs", [], batch, `${batch}.rows`)));
const rows = batches().map((batch) => `${batch}.rows`);
execFileSync(process.env.PYTHON ?? "python3", ["scripts/tuning/mines/fit.py", WEIGHTS, EPOCHS, ...rows], {
  stdio: "inherit",
});
