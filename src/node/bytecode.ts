// V8's own check of cached bytecode is too weak. It takes that of another release of Node with the same V8, and then
// crashes (nodejs/node 62781), and of the source it compares only the length. So a file of bytecode is named for the
// very Node that made it, and starts with a hash of the program.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Script } from "node:vm";

declare const PROGRAM_HASH: string;

/** By then a game has drawn its first frames, and the flags that bytecode must match are still as they started. */
const SETTLED_MS = 1000;
/** Bytecode holds only what has run, so it is stored again when a command adds this much to it. */
const GROWTH = 1.05;

/** Each game starts from a file of its own, with nothing in it that only another command needs. */
function startFor(args: readonly string[]): string {
  if (args[0] !== "mines" && args[0] !== "tetris") return "any";
  return args.some((argument) => argument.startsWith("-")) ? `${args[0]}-options` : args[0];
}

export const START = startFor(process.argv.slice(2));

/** The size and date of the executable tell apart two builds of one release. */
function pathIn(folder: string): string {
  const { version, platform, arch, execPath } = process;
  const { size, mtimeMs } = statSync(execPath);
  return join(folder, `${START}-node-${version}-${platform}-${arch}-${size}-${Math.floor(mtimeMs / 1000)}.bytecode`);
}

export function readBytecode(folder: string): Buffer | undefined {
  try {
    const bytes = readFileSync(pathIn(folder));
    return bytes.toString("latin1", 0, PROGRAM_HASH.length) === PROGRAM_HASH
      ? bytes.subarray(PROGRAM_HASH.length)
      : undefined;
  } catch {
    return undefined;
  }
}

export function writeBytecode(folder: string, bytecode: Buffer): void {
  const path = pathIn(folder);
  const temporary = `${path}.${process.pid}.tmp`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(temporary, Buffer.concat([Buffer.from(PROGRAM_HASH), bytecode]));
  renameSync(temporary, path);
}

/** Gives a Node that did not build the program a fast start of its own, from its next run on. */
export function keepBytecode(script: Script, folder: string, known: Buffer | undefined): void {
  const keep = () => {
    process.off("exit", keep);
    try {
      const bytecode = script.createCachedData();
      if (bytecode.length > GROWTH * (known?.length ?? 0)) writeBytecode(folder, bytecode);
    } catch {
      // With nowhere to keep it, the program only starts more slowly.
    }
  };
  process.on("exit", keep);
  setTimeout(keep, SETTLED_MS).unref();
}
