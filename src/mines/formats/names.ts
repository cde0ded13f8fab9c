import { printable } from "../../core/text.ts";
import { asCharacters } from "./bytes.ts";

/** A name in a replay: as text, or as the bytes of a code page that the file does not give. */
export type Name = string | Uint8Array;

const LONGEST = 100;
const NOTICE = /\.? (?:copyright|\(c\))/i;

async function textOf(name: Name): Promise<string> {
  if (typeof name === "string") return name;
  // ASCII is the same in all of them, and most names need no more.
  if (name.every((byte) => byte < 128)) return asCharacters(name);
  return (await import("./code-page.ts")).decodeUndeclared(name);
}

/** A name as it can be printed, without any notice of copyright. `undefined` if nothing is left. */
export async function readName(name: Name = ""): Promise<string | undefined> {
  const start = name.slice(0, 4 * LONGEST);
  const notice = (typeof start === "string" ? start : asCharacters(start)).search(NOTICE);
  const text = await textOf(notice < 0 ? start : start.slice(0, notice));
  return printable(text.slice(0, LONGEST).replaceAll("\0", " ").trim()) || undefined;
}
