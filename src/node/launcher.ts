#!/usr/bin/env node
// The installed command. It runs the bundled program from bytecode, which saves a fifth of the time to the first frame.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { keepBytecode, readBytecode } from "./bytecode.ts";

const filename = join(__dirname, "program.cjs");
const built = readBytecode(__dirname);
// Required here and not imported, so that the Node that built the program does not spend a millisecond on loading it.
const cache = built
  ? undefined
  : (require("./user-folders.ts") as typeof import("./user-folders.ts")).userFolders().cache;
const cachedData = cache ? readBytecode(cache) : built;

/** Exported for the build, which takes the bytecode from it after a short game. */
export const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
export { writeBytecode } from "./bytecode.ts";

if (cache) keepBytecode(script, cache, script.cachedDataRejected ? undefined : cachedData);
script.runInThisContext()(require, __dirname);
