import type { Outline } from "../../tetris/geometry/outline.ts";
import { cellsOf, type Piece, type Point, type Shape } from "../../tetris/geometry/piece.ts";
import type { Area, Frame } from "../terminal/frame.ts";
import { Pixels } from "../terminal/pixels.ts";
import { BACKGROUND, BOLD, FOREGROUND, on, REVERSE, type Style } from "../terminal/style.ts";
import { faded, hasShades, Ink, type Look } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";

/** A block's two characters. Garbage leaves a line between its rows, so that they can be counted. */
const TEXTURES = {
  unicode: { block: "██", locked: "▓▓", garbage: "▆▆", ghost: "░░", target: "[]", flash: "━━" },
  ascii: { block: "[]", locked: "##", garbage: "%%", ghost: "::", target: "()", flash: "==" },
};
export type Texture = keyof typeof TEXTURES.ascii;

const DOT = "·".charCodeAt(0);
const PIECE_INKS: Partial<Record<string, number>> = Ink;

export function inkOf(letter: string): Style {
  return PIECE_INKS[letter] ?? Ink.dim;
}

export function crossOf({ unicode }: Look): string {
  return unicode ? "×" : "x";
}

/** One character, so that a cross fits beside it: 1 to 9, and then letters. */
export function stepSign(step = 1): string {
  return step.toString(36).toUpperCase();
}

export function hasPixels(look: Look): boolean {
  return look.unicode && hasShades(look);
}

/** The width of a block in columns. It is half as many rows tall, and half a row needs shades of colour. */
export function chooseBlockSize(look: Look, zoom: Zoom, fits: (size: number) => boolean): number {
  const sizes = hasPixels(look) ? [2, 3, 4, 5, 6, 7, 8] : [2, 4, 6, 8];
  return sizes[zoom.choose(1 + sizes.findLastIndex(fits)) - 1];
}

/** The rows of text that so many rows of blocks take. */
export function rowsFor(blocks: number, size: number): number {
  return Math.ceil((blocks * size) / 2);
}

/** Paints blocks on a grid whose (0, 0) has its bottom left character at `left`, `bottom`. */
export class Blocks {
  readonly #frame: Frame;
  readonly #look: Look;
  readonly #left: number;
  readonly #bottom: number;
  readonly #size: number;
  readonly #rows: number;
  readonly #pixels: Pixels | undefined;

  /** Nothing from row `rows` up is drawn. */
  constructor(frame: Frame, look: Look, left: number, bottom: number, size: number, rows = Infinity) {
    this.#frame = frame;
    this.#look = look;
    this.#left = left;
    this.#bottom = bottom;
    this.#size = size;
    this.#rows = rows;
    this.#pixels = size > 2 && hasPixels(look) ? new Pixels(frame, true) : undefined;
  }

  block(x: number, y: number, texture: Texture, style: Style): void {
    if (y >= this.#rows) return;
    const size = this.#size;
    const left = this.#left + size * x;
    if (this.#pixels) {
      const square = { x: left, y: 2 * (this.#bottom + 1) - size * (y + 1), width: size, height: size };
      paintSquare(this.#pixels, square, texture, style & FOREGROUND || Ink.n8);
      return;
    }
    const textures = TEXTURES[this.#look.unicode ? "unicode" : "ascii"];
    const height = size / 2;
    for (let row = 0; row < height; row++) {
      const text = texture === "garbage" && this.#look.unicode && row < height - 1 ? textures.block : textures[texture];
      this.#frame.text(left, this.#bottom - height * y - row, text.repeat(height), style);
    }
  }

  /** Marks every cell of a field's lowest rows as empty. */
  dots(width: number, rows: number): void {
    const frame = this.#frame;
    const size = this.#size;
    const end = this.#left + size * width;
    for (let y = 0; y < rows; y++) {
      const row = this.#bottom - ((size * y + (size >> 1)) >> 1);
      for (let x = this.#left + (size >> 1); x < end; x += size) frame.put(x, row, DOT, Ink.faint);
    }
  }

  piece(piece: Piece, texture: Texture, style = inkOf(piece.shape.name)): void {
    for (const [x, y] of cellsOf(piece)) this.block(x, y, texture, style);
  }

  /**
   * A step of a plan has its number in each cell, and a piece that was played a cross, so that a cell can show both.
   * `landing` is where that piece went or, if `isPlayed` is not set, where the piece in play would go.
   */
  outline({ piece, cells, role, step }: Outline, landing: readonly Point[], isPlayed: boolean): void {
    const ink = inkOf(piece);
    const isUnder = ([x, y]: Point) => landing.some((cell) => cell[0] === x && cell[1] === y);
    const isAimed = !isPlayed && cells.every(isUnder);
    const cross = crossOf(this.#look);
    const shade = hasShades(this.#look) ? on(faded(ink & FOREGROUND, "ghost")) : ink;
    const emphasis = isAimed ? Ink.good | REVERSE : REVERSE;
    const number = step === 1 ? emphasis : shade;
    for (const [x, y] of cells) {
      if (role === "cursor") this.block(x, y, "target", BOLD);
      else if (role === "guide") this.block(x, y, "target", isAimed ? Ink.good | BOLD : ink);
      else if (role === "played") this.#label(x, y, [cross, Ink.bad], [cross, Ink.bad]);
      else {
        this.block(x, y, "ghost", ink);
        const isBoth = isPlayed && isUnder([x, y]);
        this.#label(x, y, isBoth ? [cross, Ink.bad | (shade & BACKGROUND)] : [" ", number], [stepSign(step), number]);
      }
    }
  }

  /** Two characters in the middle of a cell, in a row that is wholly inside it. */
  #label(x: number, y: number, ...signs: [sign: string, style: Style][]): void {
    const size = this.#size;
    const [left, row] = [this.#left + size * x + (size >> 1) - 1, this.#bottom - ((size * y + (size >> 1)) >> 1)];
    if (y < this.#rows)
      for (const [at, [sign, style]] of signs.entries()) this.#frame.text(left + at, row, sign, style | BOLD);
  }

  /** A shape as it will appear, with its lowest and leftmost blocks in row `y` and column 0. */
  preview(shape: Shape, y: number, texture: Texture = "block"): void {
    const { facing } = shape.spawns[0];
    const least = (axis: number) => Math.min(...shape.cells[facing].map((point) => point[axis]));
    this.piece({ shape, facing, x: -least(0), y: y - least(1) }, texture);
  }
}

/** A block has a darker edge to its right and below it, which parts it from the next. */
function paintSquare(pixels: Pixels, square: Area, texture: Texture, ink: number): void {
  const { x, y, width, height } = square;
  if (texture === "ghost") pixels.fill(square, faded(ink, "ghost"));
  else if (texture === "target") pixels.outline(square, ink);
  else if (texture === "flash") pixels.fill({ x, y: y + (height >> 1), width, height: 1 }, ink);
  else {
    pixels.fill(square, faded(ink, "edge"));
    pixels.fill({ x, y, width: width - 1, height: height - 1 }, ink);
  }
}
