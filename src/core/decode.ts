// This loads a library of encodings, so import it only when there is a file to read.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or what a byte-order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The same, for a stream that begins with these bytes. */
export function streamDecoder(start: Uint8Array): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8");
  return (bytes) => decoder.decode(bytes, { stream: true });
}
