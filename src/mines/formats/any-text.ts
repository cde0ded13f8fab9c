// Tells which kind of board or position a text is, and reads it.
import { InputError, within } from "../../core/errors.ts";
import { parseJson } from "../../core/text.ts";
import { boardUrlsIn, parseBoardUrl } from "./board-url.ts";
import type { MinesFile, Still } from "./content.ts";
import { isTathamId, parseTathamId } from "./tatham.ts";
import { parseDrawn } from "./text/drawn.ts";
import { isJson, stillFromJson } from "./text/json.ts";
import { isMetasweeperBoard, parseMetasweeperBoard } from "./text/metasweeper.ts";

/** Far more than the largest board needs, however it is spaced. Only a replay may be longer. */
const LONGEST_TEXT = 4 * 2 ** 20;
const FENCE = /^ *```\w*/gm;

/** The boards of a text that has several, as `mines generate` writes them. */
function partsOf(text: string): string[] {
  const parts = text.split(isJson(text) ? /(?<=\})\s+(?=\{)/ : /^(?=start at row)/im).filter((part) => part.trim());
  return isJson(text) || parts.filter((part) => /^start at row/i.test(part)).length === parts.length ? parts : [text];
}

function parseStill(text: string): Still {
  if (isJson(text)) return stillFromJson(parseJson(text));
  if (isMetasweeperBoard(text)) return parseMetasweeperBoard(text);
  if (isTathamId(text)) return { format: "tatham", kind: "board", board: parseTathamId(text) };
  if (/^\s*https?:\/\/\S*\s*$/i.test(text))
    throw new InputError(
      'this link has no board in it, as one with "?b=...&m=..." has, and Minofield never uses the network',
    );
  return parseDrawn(text);
}

function oneOrSeveral<T>(parts: readonly T[], parse: (part: T) => Still): MinesFile {
  if (parts.length === 1) return parse(parts[0]);
  const items = parts.map((part, at) => within(`board ${at + 1}`, () => parse(part)));
  return { format: items[0].format, kind: "several", items };
}

export function parseText(given: string): MinesFile {
  if (given.length > LONGEST_TEXT)
    throw new InputError("this is not a replay, and is too long for a board or a position");
  if (!given.trim()) throw new InputError("the file is empty");
  const text = given.replace(FENCE, "");
  const links = [...new Set(boardUrlsIn(text))];
  if (links.length > 0)
    return oneOrSeveral(links, (link) => ({ format: "url", kind: "board", board: parseBoardUrl(link) }));
  return oneOrSeveral(partsOf(text), parseStill);
}
