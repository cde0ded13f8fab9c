// Reading files and streams within limits, with failures that name the file and the cause.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError, messageOf } from "../core/errors.ts";
import { wordFault } from "../core/faults.ts";
import { LIMITS, TOO_LARGE } from "../core/limits.ts";

const REASONS: Record<string, string> = {
  ENOENT: wordFault({ code: "noSuchFile" }),
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "part of the path is not a folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file may not grow any larger",
  EADDRINUSE: "it is in use",
  EADDRNOTAVAIL: "this machine has no such address",
  ENAMETOOLONG: "the name is too long",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function reasonOf(error: unknown): string {
  return REASONS[codeOf(error) ?? ""] ?? messageOf(error);
}

export function fileError(path: string, error: unknown): InputError {
  return new InputError(`${path}: ${reasonOf(error)}`);
}

/** Runs `work`, and names the file and the cause if it fails. */
export function onFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Throws the system's own error. The size on record is only a first check, since a device or a pipe has none. */
export function readLimited(path: string): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    if (fstatSync(descriptor).size > LIMITS.fileBytes) throw new Error(TOO_LARGE);
    const chunks: Buffer[] = [];
    for (let total = 0; total <= LIMITS.fileBytes; ) {
      const chunk = Buffer.allocUnsafe(2 ** 16);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    throw new Error(TOO_LARGE);
  } finally {
    closeSync(descriptor);
  }
}

export function nameOfInput(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A file that the user named, where `-` is standard input. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    if (path !== "-") return readLimited(path);
    const chunks: Buffer[] = [];
    let total = 0;
    for await (const chunk of process.stdin) {
      total += chunk.length;
      if (total > LIMITS.fileBytes) throw new Error(TOO_LARGE);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError(nameOfInput(path), error);
  }
}
