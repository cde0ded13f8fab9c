// Checks the engines against answers from other programs. Those are not ours to ship, so the caller names their folder.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";

const [given = process.env.MINOFIELD_ORACLE, ...vitestArguments] = process.argv.slice(2);
// npm runs scripts in the package's root, and keeps the folder that it was called from in INIT_CWD.
const folder = given && resolve(process.env.INIT_CWD ?? ".", given);

if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  if (folder) console.error(`${folder} is not a folder.`);
  console.error("Usage: npm run test:oracle -- FOLDER [vitest arguments]");
  process.exit(2);
}

const command = ["node_modules/vitest/vitest.mjs", "run", "--project", "oracle", ...vitestArguments];
const env = { ...process.env, MINOFIELD_ORACLE: folder };
process.exit(spawnSync(process.execPath, command, { env, stdio: "inherit" }).status ?? 1);
