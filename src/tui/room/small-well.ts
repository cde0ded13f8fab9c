// A rival's well, with a block as small as half a character.
import { EMPTY } from "../../tetris/geometry/field.ts";
import { cellsOf } from "../../tetris/geometry/piece.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import { incomingLines, type TetrisState } from "../../tetris/state.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { Pixels } from "../terminal/pixels.ts";
import { hasPixels, inkOf } from "../tetris/blocks.ts";
import { Ink, type Look } from "../ui/theme.ts";

/** By which halves of a character are filled, the lower as 1 and the upper as 2. */
const HALVES = { unicode: " ▄▀█", ascii: " .'#" };

/** With the column on its left, where its garbage is shown. */
export function smallWellExtent({ width, visibleRows }: Ruleset, size: number): Extent {
  return { width: size * width + 1, height: (size * visibleRows) / 2 };
}

/** Blocks larger than 1 need shades of colour. */
export function drawSmallWell(
  frame: Frame,
  look: Look,
  left: number,
  top: number,
  size: number,
  state: TetrisState,
  isOut: boolean,
): void {
  const { field, piece, rules } = state;
  const { width, visibleRows } = rules;
  const falling = new Set(piece ? cellsOf(piece).map(([x, y]) => y * width + x) : []);
  const letterAt = (x: number, y: number) => (piece && falling.has(y * width + x) ? piece.shape.name : field[y][x]);
  const coming = isOut ? 0 : Math.min(visibleRows, incomingLines(state));
  if (hasPixels(look)) {
    const pixels = new Pixels(frame, true);
    const floor = 2 * top + size * visibleRows;
    pixels.fill({ x: left, y: floor - size * coming, width: 1, height: size * coming }, Ink.bad);
    for (let y = 0; y < visibleRows; y++) {
      for (let x = 0; x < width; x++) {
        const letter = letterAt(x, y);
        const ink = letter === EMPTY ? Ink.openShade : isOut ? Ink.faint : inkOf(letter);
        pixels.fill({ x: left + 1 + size * x, y: floor - size * (y + 1), width: size, height: size }, ink);
      }
    }
    return;
  }
  for (let y = 0; y < visibleRows; y += 2) {
    const row = top + (visibleRows - y) / 2 - 1;
    const halvesAt = (x: number) => Number(letterAt(x, y) !== EMPTY) + 2 * Number(letterAt(x, y + 1) !== EMPTY);
    const blocks = Array.from({ length: width }, (_, x) => HALVES[look.unicode ? "unicode" : "ascii"][halvesAt(x)]);
    frame.text(left, row, y < coming ? "■" : "│", y < coming ? Ink.bad : Ink.faint);
    frame.text(left + 1, row, blocks.join(""), isOut ? Ink.faint : 0);
  }
}
