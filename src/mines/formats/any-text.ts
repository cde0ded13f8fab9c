// Tells which kind of board or position a text is, and reads it.
import { InputError, within } from "../../core/errors.ts";
import { parseJson } from "../../core/text.ts";
import { boardUrlsIn, parseBoardUrl } from "./board-url.ts";
import type { MinesFile, Still } from "./content.ts";
import { isTathamId, parseTathamId } from "./tatham.ts";
import { parseDrawn } from "./text/drawn.ts";
import { isJson, stillFromJson } from "./text/json.ts";
import { nonBlankLines } from "./text/lines.ts";
import { isMetasweeperBoard, parseMetasweeperBoard } from "./text/metasweeper.ts";
import { withStartFrom } from "./text/start.ts";

/** Far more than the largest board needs, however it is spaced. Only a replay may be longer. */
const LONGEST_TEXT = 4 * 2 ** 20;
const FENCE = /^ *```\w*/gm;

/** The boards of a text that has several, as `mines generate` writes them. */
function partsOf(text: string): string[] {
  const parts = text.split(/^(?=start at row)/im).filter((part) => part.trim());
  return parts.length > 1 && parts.every((part) => /^start at row/i.test(part)) ? parts : [text];
}

/** One value, an object on each line, or a list of objects. */
function valuesIn(text: string): unknown[] {
  if (!/^\s*\[\s*\{/.test(text)) return text.split(/(?<=\})\s+(?=\{)/).map(parseJson);
  return parseJson(text) as unknown[];
}

/** A link above rows only says where they came from. */
function readLinks(text: string): MinesFile | undefined {
  const links = new Set(boardUrlsIn(text));
  if (links.size === 0) return undefined;
  const rest = nonBlankLines(text.replace(/\S+/g, (word) => (links.has(word) ? "" : word)));
  if (rest.filter((line) => /^[\s\d#.*FH]+$/.test(line.text)).length > 1) return undefined;
  const boardOf = (link: string) => withStartFrom(parseBoardUrl(link), links.size === 1 ? rest : []);
  return oneOrSeveral([...links], (link) => ({ format: "url", kind: "board", board: boardOf(link) }));
}

function parseStill(text: string): Still {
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
  if (isJson(text)) return oneOrSeveral(valuesIn(text), stillFromJson);
  return readLinks(text) ?? oneOrSeveral(partsOf(text), parseStill);
}
