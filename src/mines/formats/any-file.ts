// Tells a file's format and reads it. Content decides; the name only breaks ties and chooses the complaint.
import { decodeText } from "../../core/decode.ts";
import { InputError, within } from "../../core/errors.ts";
import { isReplay } from "../../core/replay-reader.ts";
import { printable } from "../../core/text.ts";
import type { Board } from "../board.ts";
import { parseMinesReplay } from "../replay.ts";
import { isAvf, parseAvf } from "./avf.ts";
import { decodeUndeclared } from "./code-page.ts";
import { isEvf, parseEvf } from "./evf.ts";
import { isMbf, parseMbf } from "./mbf.ts";
import type { SignedReplay } from "./mouse.ts";
import { isMvf, parseMvf } from "./mvf.ts";
import { isRawvf, parseRawvf } from "./rawvf.ts";
import { isRmv, parseRmv } from "./rmv.ts";
import { isTathamId, parseTathamId } from "./tatham.ts";
import { parseBoard } from "./text-board.ts";
import { isMineFile, isPosition, parseSketch, type Sketch } from "./text-position.ts";

export const FORMAT_NAMES = {
  avf: "AVF replay",
  evf: "EVF replay",
  rmv: "RMV replay",
  mvf: "MVF replay",
  rawvf: "RAWVF replay",
  replay: "Minofield replay",
  mbf: "MBF board",
  tatham: "Tatham game ID",
  board: "text board",
  mine: "JSMinesweeper position",
  position: "text position",
} as const;
export type Format = keyof typeof FORMAT_NAMES;

type Content =
  | ({ readonly kind: "replay" } & SignedReplay)
  | { readonly kind: "board"; readonly board: Board }
  | { readonly kind: "position"; readonly sketch: Sketch };
export type MinesFile = Content & { readonly format: Format };

interface Binary {
  readonly format: Format;
  fits(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array): Content;
}

const LONGEST_NAME = 100;
/** Far more than the largest board needs, however it is spaced. Only a replay may be longer. */
const LONGEST_TEXT = 4 * 2 ** 20;

function tidy(name = ""): string | undefined {
  return printable(name.slice(0, LONGEST_NAME).replaceAll("\0", " ").trim()) || undefined;
}

function signed({ replay, player, program }: SignedReplay): Content {
  return { kind: "replay", replay, player: tidy(player), program: tidy(program?.split(/\.? (?:copyright|\(c\))/i)[0]) };
}

/** The surest tests come first. */
const BINARY: readonly Binary[] = [
  { format: "rmv", fits: isRmv, read: (bytes) => signed(parseRmv(bytes)) },
  { format: "mbf", fits: isMbf, read: (bytes) => ({ kind: "board", board: parseMbf(bytes) }) },
  { format: "avf", fits: isAvf, read: (bytes) => signed(parseAvf(bytes)) },
  { format: "evf", fits: isEvf, read: (bytes) => signed(parseEvf(bytes)) },
  { format: "mvf", fits: isMvf, read: (bytes) => signed(parseMvf(bytes)) },
];

/** The first format that reads the file. If none does, the first one's complaint stands. */
function readBinary(bytes: Uint8Array, candidates: readonly Binary[]): MinesFile {
  let complaint: InputError | undefined;
  for (const { format, read } of candidates) {
    try {
      return { format, ...within(`as an ${FORMAT_NAMES[format]}`, () => read(bytes)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complaint ??= error;
    }
  }
  throw complaint ?? new InputError("this is not a replay, a board or a position in any format that Minofield reads");
}

/** Control codes that no editor writes. A stray one is left to the text's reader, which names its line. */
function isText(text: string): boolean {
  const head = text.slice(0, 1024);
  return head.replace(/[^\p{Cc}]|\s/gu, "").length <= 2 + head.length / 16;
}

function readText(text: string, bytes: Uint8Array): MinesFile {
  if (isReplay(text)) return { format: "replay", kind: "replay", replay: parseMinesReplay(text) };
  if (isRawvf(text)) {
    const isCodePage = text.includes("\ufffd") && !bytes.includes(0);
    return { format: "rawvf", ...signed(parseRawvf(isCodePage ? decodeUndeclared(bytes) : text)) };
  }
  if (text.length > LONGEST_TEXT)
    throw new InputError("this is not a replay, and is too long for a board or a position");
  if (isTathamId(text)) return { format: "tatham", kind: "board", board: parseTathamId(text) };
  if (!isPosition(text)) return { format: "board", kind: "board", board: parseBoard(text) };
  return { format: isMineFile(text) ? "mine" : "position", kind: "position", sketch: parseSketch(text) };
}

export function parseMinesFile(bytes: Uint8Array, name = ""): MinesFile {
  if (bytes.length === 0) throw new InputError("the file is empty");
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase().replace("abf", "mbf");
  const named = BINARY.filter(({ format }) => format === extension);
  const fitting = BINARY.filter(({ fits }) => fits(bytes));
  const candidates = [...new Set([...named.filter((one) => fitting.includes(one)), ...fitting])];
  const text = decodeText(bytes);
  try {
    if (candidates.length > 0) return readBinary(bytes, candidates);
  } catch (error) {
    // Formats with no signature can seem to fit a text, above all one in UTF-16.
    if (!(error instanceof InputError) || !isText(text)) throw error;
  }
  if (!isText(text)) return readBinary(bytes, named);
  try {
    return readText(text, bytes);
  } catch (error) {
    if (!(error instanceof InputError) || !extension) throw error;
    if (extension === "rawvf" && !isRawvf(text)) return { format: "rawvf", ...signed(parseRawvf(text)) };
    if (named.length === 0 || isRawvf(text) || isReplay(text)) throw error;
    throw new InputError(`this is not an ${FORMAT_NAMES[named[0].format]}, or only the first few bytes of one`);
  }
}
