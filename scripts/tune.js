// Usage: npm run tune -- FOLDER GAMES
// Adds that many games of rollouts to the folder, on every core, then fits the solver's weights to all that is there.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

const WEIGHTS = "src/mines/solver/guessing/weights.ts";
const [folder, games] = process.argv.slice(2);
if (!folder || !(Number(games) >= 0)) {
  console.error("usage: npm run tune -- FOLDER GAMES");
  process.exit(2);
}
mkdirSync(folder, { recursive: true });
await build({
  entryPoints: ["scripts/tuning/rollouts.js", "scripts/tuning/fit.js"],
  outdir: folder,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
});

const batches = () => readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
const [first, cores] = [batches().length, Number(games) > 0 ? availableParallelism() : 0];
const runs = Array.from({ length: cores }, (_, core) => {
  const stdio = ["ignore", openSync(join(folder, `${first + core}.jsonl`), "w"), "inherit"];
  return once(
    spawn(process.execPath, [join(folder, "rollouts.mjs"), first + core, Math.ceil(games / cores)], { stdio }),
    "exit",
  );
});
await Promise.all(runs);

const fitted = execFileSync(process.execPath, [
  join(folder, "fit.mjs"),
  ...batches().map((name) => join(folder, name)),
]);
writeFileSync(WEIGHTS, readFileSync(WEIGHTS, "utf8").replace(/(?<== \{\n)[^}]*/, fitted));
