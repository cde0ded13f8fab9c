// How one cell looks, at every size.
import { isOpen, Mark } from "../../../mines/position.ts";
import { type Area, type Extent, Frame } from "../../terminal/frame.ts";
import { Pixels } from "../../terminal/pixels.ts";
import { BOLD, on, REVERSE } from "../../terminal/style.ts";
import { whole } from "../../ui/text.ts";
import { Ink, type Look } from "../../ui/theme.ts";
import { GLYPH_SIDE, glyphOf } from "./glyphs.ts";
import { middleOf } from "./viewport.ts";

/** Draws a cell in another way than its content asks: a start mark, a hint, a chance. */
export interface Light {
  /** The character that a hidden cell shows instead. */
  readonly text?: string;
  /** The same in two characters and in three, for the tiles that have the room. */
  readonly figures?: readonly [short: string, long: string];
  readonly background?: number;
  readonly ink?: number;
}

interface Face {
  readonly text: string;
  readonly ink: number;
  readonly fill: number;
  /** Stands for the fill where there are no colours: hidden cells are bright, and a light turns that round. */
  readonly isBright: boolean;
}

/** By what a cell shows: 0 to 8, then each `Mark`. */
const CHARACTERS = { unicode: " 12345678■⚑?✱@✗", ascii: " 12345678#F?*@X" };
const NUMBER_INKS = [Ink.n8, Ink.n1, Ink.n2, Ink.n3, Ink.n4, Ink.n5, Ink.n6, Ink.n7, Ink.n8];
const MARK_INKS = [Ink.stud, Ink.flag, Ink.tileText, Ink.n7, Ink.lightText, Ink.flag];
const INKS = [...NUMBER_INKS, ...MARK_INKS];

/** A tile of two rows or more is drawn in pixels, with a gap to its right and below it. Any other is filled whole. */
export function hasGaps(tile: Extent, look: Look): boolean {
  return tile.height > 1 && look.unicode;
}

/** A tile with gaps, without them. */
export function bodyOf({ x, y, width, height }: Area): Area {
  return { x, y: 2 * y, width: width - 1, height: 2 * height - 1 };
}

/** The pictures of cells at one size. Each is drawn once, and then copied. */
export class Tiles {
  readonly tile: Extent;
  readonly look: Look;
  readonly #plain: Frame[] = [];
  readonly #lit = new Map<string, Frame>();

  constructor(tile: Extent, look: Look) {
    this.tile = tile;
    this.look = look;
  }

  /** Tiles with no gaps are told apart by two shades, as on a chessboard; `isOdd` says which. */
  plain(cell: number, isOdd: boolean): Frame {
    const key = 2 * cell + Number(isOdd);
    this.#plain[key] ??= this.#draw(this.#faceOf(cell, isOdd, {}));
    return this.#plain[key];
  }

  lit(cell: number, isOdd: boolean, light: Light): Frame {
    const key = [cell, isOdd, light.text, light.figures, light.background, light.ink].join();
    const picture = this.#lit.get(key) ?? this.#draw(this.#faceOf(cell, isOdd, light));
    this.#lit.set(key, picture);
    return picture;
  }

  #faceOf(cell: number, isOdd: boolean, light: Light): Face {
    const { look, tile } = this;
    const isTile = !isOpen(cell) && cell !== Mark.mine && cell !== Mark.hit;
    const isShaded = isOdd && !hasGaps(tile, look);
    const usual = isTile ? (isShaded ? Ink.tileShade : Ink.tile) : isShaded ? Ink.openShade : Ink.open;
    const tint = cell === Mark.hit ? Ink.blast : light.background;
    const note =
      cell === Mark.hidden ? (tile.width > 2 && light.figures?.[tile.height > 1 ? 1 : 0]) || light.text : undefined;
    const own = cell === Mark.hidden && isShaded ? Ink.studShade : INKS[cell];
    return {
      text: note ?? CHARACTERS[look.unicode ? "unicode" : "ascii"][cell],
      ink: light.ink ?? (tint ? Ink.lightText : note ? Ink.tileText : own),
      fill: tint ?? usual,
      isBright: isTile !== (tint !== undefined),
    };
  }

  #draw({ text, ink, fill, isBright }: Face): Frame {
    const { look, tile } = this;
    const picture = new Frame(tile);
    const isPlain = look.colours === "none";
    const background = isPlain ? (isBright ? REVERSE : 0) : on(fill);
    const [x, y] = middleOf(whole(tile));
    const write = () => picture.text(x - (text.length >> 1), y, text, ink | background | BOLD);
    if (!hasGaps(tile, look)) {
      picture.fill(whole(tile), " ", background);
      write();
      return picture;
    }
    const pixels = new Pixels(picture, isPlain);
    const body = bodyOf(whole(tile));
    pixels.fill({ ...body, width: tile.width, height: 2 * tile.height }, isPlain ? 0 : Ink.ground);
    pixels.fill(body, isPlain && !isBright ? 0 : fill);
    const scale = Math.floor((body.width - 2) / GLYPH_SIDE);
    const glyph = scale > 0 ? glyphOf(text) : undefined;
    const margin = (body.width - scale * GLYPH_SIDE) >> 1;
    for (const [column, row] of glyph ?? []) {
      const dot = { x: margin + scale * column, y: margin + scale * row, width: scale, height: scale };
      pixels.fill(dot, isPlain && isBright ? 0 : ink);
    }
    // The gaps part these tiles, so a hidden one needs no mark.
    if (!glyph && text !== "■") write();
    return picture;
  }
}
