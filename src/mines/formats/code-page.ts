// This loads a megabyte of language models, so only `names.ts` imports it, and only for a name that needs it.
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { detect } from "jschardet";

/** A name is too short to tell many code pages apart. These are the ones that the ranked players' files are in. */
const CODE_PAGES = ["utf-8", "gb18030", "windows-1252"];

export function decodeUndeclared(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, detect(bytes, { detectEncodings: CODE_PAGES }).encoding ?? "utf-8");
}
