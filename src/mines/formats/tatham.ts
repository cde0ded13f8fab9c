// Game IDs of Mines, from Simon Tatham's puzzles: `9x9:4,4,m` and then the layout in hexadecimal.
import { sha1 } from "@noble/hashes/legacy.js";
import { InputError, within } from "../../core/errors.ts";
import { fromHex, toHex } from "../../core/hex.ts";
import { plural, quote } from "../../core/text.ts";
import { type Board, packLayout, sizeOf, unpackLayout } from "../board.ts";
import { checkGrid, checkSize } from "../size.ts";
import { type Line, nonBlankLines } from "./text/lines.ts";
import { withStartAt } from "./text/start.ts";

/** The second form has a seed. It needs a letter in its size, or a position's row such as `12#1` would fit. */
const ID = /^(?:\d+(?:[xn]\d+)*a?(?:x\d+y\d+)?:|\d+(?:[xn]\d+)+a?(?:x\d+y\d+)?#\d{3})/i;
/** With fewer cells than this, Mines has no room for a first opening, and refuses the size. */
const FEWEST_CELLS = 9;

/** The ID that ends a line. A label or quotes may be around it, or the address of the puzzle's web page. */
function idIn({ text }: Line): string | undefined {
  const word = text.trim().split(/\s/).at(-1) ?? "";
  const id = word
    .replace(/^["'`(<]+|["'`)>.]{1,4}$/g, "")
    .replace(/^https?:[^#]*#/, "")
    .replace("%23", "#");
  return ID.test(id) ? id : undefined;
}

export function isTathamId(text: string): boolean {
  return nonBlankLines(text).slice(-1).some(idIn);
}

/** XORs `target` with SHA-1 hashes of `source` and a counter. */
function stir(target: Uint8Array, source: Uint8Array): void {
  const seeded = sha1.create().update(source);
  for (let block = 0; block * sha1.outputLen < target.length; block++) {
    const hash = seeded
      .clone()
      .update(new TextEncoder().encode(String(block)))
      .digest();
    const part = target.subarray(block * hash.length, (block + 1) * hash.length);
    part.set(part.map((byte, index) => byte ^ hash[index]));
  }
}

/** The mask keeps a layout from being read by eye. Each half is stirred by the other, in an order that can be undone. */
function applyMask(bytes: Uint8Array, cells: number, direction: "on" | "off"): void {
  const front = bytes.subarray(0, Math.floor(bytes.length / 2));
  const back = bytes.subarray(front.length);
  const paddingBits = 8 * bytes.length - cells;
  if (direction === "on") stir(front, back);
  stir(back, front);
  back[back.length - 1] &= 0xff << paddingBits;
  if (direction === "off") stir(front, back);
}

function parseId(id: string): Board {
  const [parameters, description = "r"] = id.toLowerCase().split(/:(.*)/);
  if (description.startsWith("r")) {
    throw new InputError(
      "this ID holds a seed and no layout. In Mines, open a cell, then copy the ID from Game > Specific",
    );
  }
  const [, columns, rows = columns] = /^(\d+)(?:x(\d+))?/.exec(parameters) as RegExpExecArray;
  const grid = { width: Number(columns), height: Number(rows) };
  checkGrid(grid);
  const cells = grid.width * grid.height;
  const [, x, y, mask, hex] = /^(?:(\d+),(\d+),)?([mu])?(.*)$/s.exec(description) as RegExpExecArray;
  const slip = /[^0-9a-f]/u.exec(hex);
  if (slip) throw new InputError(`found ${quote(slip[0])}, but a layout holds only hexadecimal digits`);
  if (hex.length !== Math.ceil(cells / 4)) {
    const wanted = plural(Math.ceil(cells / 4), "digit");
    throw new InputError(`a ${columns}x${rows} layout has ${wanted}, but this one has ${hex.length}`);
  }
  const bytes = fromHex(hex);
  if (mask === "m") applyMask(bytes, cells, "off");
  const board = { ...grid, layout: unpackLayout(bytes, cells) };
  checkSize(sizeOf(board));
  return x === undefined ? board : withStartAt(board, [Number(y), Number(x)]);
}

export function parseTathamId(text: string): Board {
  const lines = nonBlankLines(text);
  const last = lines.at(-1);
  const id = last && idIn(last);
  if (!id) throw new InputError('there is no game ID such as "9x9:4,4,m..." here');
  // A title may end in a time of day, which looks like the start of an ID.
  const other = lines.slice(0, -1).find((line) => /[mu,]/.test(idIn(line) ?? ""));
  if (other)
    throw new InputError(`line ${last.number}: line ${other.number} has a game ID too, and a file holds only one`);
  return lines.length > 1 ? within(`line ${last.number}`, () => parseId(id)) : parseId(id);
}

export function formatTathamId(board: Board): string {
  const { width, height, layout, start } = board;
  if (layout.length < FEWEST_CELLS)
    throw new InputError(`Tatham's Mines takes no board of under ${FEWEST_CELLS} cells`);
  const bytes = packLayout(layout);
  applyMask(bytes, layout.length, "on");
  const opening = start ? `${start[1]},${start[0]},` : "";
  return `${width}x${height}:${opening}m${toHex(bytes).slice(0, Math.ceil(layout.length / 4))}`;
}
