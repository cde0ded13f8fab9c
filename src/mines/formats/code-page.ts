import { asCharacters } from "./bytes.ts";

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // The bytes are not in this encoding, or the platform does not have it.
    return undefined;
  }
}

/** Accented letters stand singly among plain ones, while a Chinese name is at least two pairs of high bytes. */
function looksChinese(bytes: Uint8Array): boolean {
  const runs = asCharacters(bytes).match(/[\x80-\xfe]+/g) ?? [];
  return runs.some((run) => run.length >= 4) && runs.every((run) => run.length % 2 === 0);
}

/** Text in a code page that the file does not name: UTF-8, GBK or Latin-1, by its looks. It never fails. */
export function decodeUndeclared(bytes: Uint8Array): string {
  const chinese = () => (looksChinese(bytes) ? decodeStrictly(bytes, "gbk") : undefined);
  return decodeStrictly(bytes, "utf-8") ?? chinese() ?? asCharacters(bytes);
}
