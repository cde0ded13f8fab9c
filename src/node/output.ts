// Results go to standard output, and everything else to standard error.
import { once } from "node:events";
import { jsonLine, printable } from "../core/text.ts";

/** Waits for a slow reader, so that a long result never piles up in memory. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, "drain").catch(() => {});
}

export function print(text: string): Promise<void> {
  return write(`${text}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return write(jsonLine(value));
}

export function warn(message: string): void {
  process.stderr.write(`minofield: ${printable(message)}\n`);
}
