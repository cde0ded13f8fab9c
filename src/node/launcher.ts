#!/usr/bin/env node
// The installed command. It runs the bundled program from bytecode that the build left beside it, which saves a fifth
// of the time to the first frame. V8 turns down bytecode from any other version of itself, and compiles as usual.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

function readBytecode(): Buffer | undefined {
  try {
    return readFileSync(join(__dirname, "program.bytecode"));
  } catch {
    return undefined;
  }
}

const filename = join(__dirname, "program.cjs");
const source = readFileSync(filename, "utf8");

/** Exported for the build, which takes the bytecode from it after a short game. */
export const script = new Script(source, { filename, cachedData: readBytecode() });
script.runInThisContext()(require, __dirname);
