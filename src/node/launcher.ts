#!/usr/bin/env node
// The installed command. The program is in many chunks, each read when it is first imported. Those that a game or the
// menu needs for its first frame also come as one file, with bytecode.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { keepBytecode, readBytecode, START } from "./bytecode.ts";

declare const MAIN_CHUNK: string;

type Chunk = (loader: typeof load, builtIn: typeof require, folder: string) => unknown;

function compile(name: string, cachedData?: Buffer): Script {
  const filename = join(__dirname, name);
  return new Script(readFileSync(filename, "utf8"), { filename, cachedData });
}

const built = readBytecode(__dirname);
// Required here and not imported, so that the Node that built the program does not spend a millisecond on loading it.
const cache = built
  ? undefined
  : (require("./user-folders.ts") as typeof import("./user-folders.ts")).userFolders().cache;
const cachedData = cache ? readBytecode(cache) : built;

/** Exported for the build, which takes the bytecode from it after a short game. */
export const script = compile(`${START}.start.js`, cachedData);
export { writeBytecode } from "./bytecode.ts";

const atHand: Record<string, Chunk | undefined> = script.runInThisContext();
const loaded = new Map<string, unknown>();

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  if (!loaded.has(name)) {
    const chunk: Chunk = atHand[name] ?? compile(join("chunks", name)).runInThisContext();
    loaded.set(name, chunk(load, require, __dirname));
  }
  return loaded.get(name);
}

if (cache) keepBytecode(script, cache, script.cachedDataRejected ? undefined : cachedData);
load(MAIN_CHUNK);
