// Results go to standard output, and everything else to standard error.
import { once } from "node:events";
import type { InputError } from "../core/errors.ts";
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

/** If standard error is closed, there is nowhere to say so. */
export function writeAside(text: string): void {
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(text);
}

export function warn(message: string): void {
  writeAside(`minofield: ${printable(message)}\n`);
}

/** The board that goes with an error, if one does. */
export function showPicture({ picture = [] }: InputError): void {
  for (const line of picture) writeAside(`${line}\n`);
}

export function warnOf(error: InputError | undefined, message: string): void {
  if (error) showPicture(error);
  warn(message);
}
