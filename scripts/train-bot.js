// Usage: npm run train:bot -- attacking|digging|classic SECONDS [RATE]
// Trains one of the bot's networks by self-play on one core, going on from its present weights, and writes them back.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { buildKernels } from "./build-kernels.js";

const [name, seconds, rate = "0.00002"] = process.argv.slice(2);
if (!["attacking", "digging", "classic"].includes(name) || !(Number(seconds) > 0) || !(Number(rate) > 0)) {
  console.error("usage: npm run train:bot -- attacking|digging|classic SECONDS [RATE]");
  process.exit(2);
}
await buildKernels();
const folder = mkdtempSync(join(tmpdir(), "minofield-"));
const outfile = join(folder, "train.mjs");
await build({ entryPoints: ["scripts/tuning/bot/train.js"], outfile, bundle: true, platform: "node", format: "esm" });
execFileSync(process.execPath, [outfile, name, seconds, rate, `src/tetris/bot/learned/${name}.json`], {
  stdio: "inherit",
});
rmSync(folder, { recursive: true });
