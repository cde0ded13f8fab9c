// The links of LlamaSweeper, JSMinesweeper and the ZiNi calculator: `?b=SIZE&m=MINES`.
import { InputError } from "../../core/errors.ts";
import { plural, quote } from "../../core/text.ts";
import { type Board, sizeOf } from "../board.ts";
import type { Grid } from "../grid.ts";
import { checkGrid, checkSize, PRESETS } from "../size.ts";

const EDITOR = "https://llamasweeper.com/#/game/board-editor";
const LONGEST_SIDE = 100;
/** In the order of their numbers, from 1. */
const NUMBERED = [PRESETS.beginner, PRESETS.intermediate, PRESETS.expert];
/** The cells in one digit of base 32. */
const BITS = 5;

function parameter(link: string, name: string): string | undefined {
  return new RegExp(`(?:^|[?&]|&amp;)${name}=([a-z0-9]*)`, "i").exec(link)?.[1];
}

/** The board links in a text, whatever is around them. */
export function boardUrlsIn(text: string): string[] {
  const words = text.split(/\s+/).filter((word) => word.includes("="));
  return words.filter((word) => parameter(word, "b") !== undefined && parameter(word, "m") !== undefined);
}

/** A size that has no number is its width and then its height, with the shorter of the two first. */
function gridOf(size: string): Grid {
  const half = Math.floor(size.length / 2);
  if (/^[123]$/.test(size)) return NUMBERED[Number(size) - 1];
  if (/^\d{2,6}$/.test(size)) return { width: Number(size.slice(0, half)), height: Number(size.slice(half)) };
  throw new InputError(`${quote(`b=${size}`)} is not a board's size`);
}

export function parseBoardUrl(link: string): Board {
  const { width, height } = gridOf(parameter(link, "b") ?? "");
  checkGrid({ width, height });
  const digits = parameter(link, "m")?.toLowerCase() ?? "";
  const slip = /[^0-9a-v]/u.exec(digits);
  if (slip) throw new InputError(`found ${quote(slip[0])} after "m=", where there are only digits and a to v`);
  const wanted = Math.ceil((width * height) / BITS);
  if (digits.length !== wanted)
    throw new InputError(
      `a ${width}x${height} board has ${plural(wanted, "character")} after "m=", but this has ${digits.length}`,
    );
  const bits = [...digits].map((digit) => Number.parseInt(digit, 32).toString(2).padStart(BITS, "0")).join("");
  const board = { width, height, layout: Uint8Array.from(bits.slice(0, width * height), Number) };
  checkSize(sizeOf(board));
  return board;
}

/** The format has no room for a start cell. */
export function formatBoardUrl({ width, height, layout }: Board): string {
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new InputError(`the sites that open such links take at most ${LONGEST_SIDE} columns and rows`);
  const preset = NUMBERED.findIndex((size) => size.width === width && size.height === height);
  const columns = String(width).padStart(String(height).length - 1, "0");
  const size = preset >= 0 ? preset + 1 : columns + String(height).padStart(columns.length, "0");
  const groups = layout.join("").match(new RegExp(`.{1,${BITS}}`, "g")) ?? [];
  return `${EDITOR}?b=${size}&m=${groups.map((bits) => Number.parseInt(bits.padEnd(BITS, "0"), 2).toString(32)).join("")}`;
}
