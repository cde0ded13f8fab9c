import type { Frame } from "../../terminal/frame.ts";
import type { Style } from "../../terminal/style.ts";
import { cellsOf, type Piece, type Shape } from "../../tetris/piece.ts";
import { Ink, type Look } from "../ui/theme.ts";

const TEXTURES = {
  unicode: { block: "██", locked: "▓▓", ghost: "░░", target: "[]", flash: "━━" },
  ascii: { block: "[]", locked: "##", ghost: "::", target: "()", flash: "==" },
};
export type Texture = keyof typeof TEXTURES.ascii;

const DOT = "·".charCodeAt(0);
const PIECE_INKS: Partial<Record<string, number>> = Ink;

export function inkOf(letter: string): Style {
  return PIECE_INKS[letter] ?? Ink.dim;
}

/** Paints blocks on a grid whose (0, 0) has its bottom left character at `left`, `bottom`. */
export class Blocks {
  readonly #frame: Frame;
  readonly #look: Look;
  readonly #left: number;
  readonly #bottom: number;
  readonly #scale: number;
  readonly #rows: number;

  /** A block is `2 * scale` columns by `scale` rows. Nothing from row `rows` up is drawn. */
  constructor(frame: Frame, look: Look, left: number, bottom: number, scale: number, rows = Infinity) {
    this.#frame = frame;
    this.#look = look;
    this.#left = left;
    this.#bottom = bottom;
    this.#scale = scale;
    this.#rows = rows;
  }

  block(x: number, y: number, texture: Texture, style: Style): void {
    if (y >= this.#rows) return;
    const scale = this.#scale;
    const text = TEXTURES[this.#look.unicode ? "unicode" : "ascii"][texture].repeat(scale);
    for (let row = 0; row < scale; row++)
      this.#frame.text(this.#left + 2 * scale * x, this.#bottom - scale * y - row, text, style);
  }

  /** Marks every cell of a field's lowest rows as empty. */
  dots(width: number, rows: number): void {
    const frame = this.#frame;
    const scale = this.#scale;
    const end = this.#left + 2 * scale * width;
    for (let y = 0; y < rows; y++) {
      const row = this.#bottom - scale * y - (scale >> 1);
      for (let x = this.#left + scale; x < end; x += 2 * scale) frame.put(x, row, DOT, Ink.faint);
    }
  }

  piece(piece: Piece, texture: Texture, style = inkOf(piece.shape.name)): void {
    for (const [x, y] of cellsOf(piece)) this.block(x, y, texture, style);
  }

  /** A shape as it will appear, with its lowest and leftmost blocks in row and column 0. */
  preview(shape: Shape, texture: Texture = "block"): void {
    const { facing } = shape.spawns[0];
    const least = (axis: number) => Math.min(...shape.cells[facing].map((point) => point[axis]));
    this.piece({ shape, facing, x: -least(0), y: -least(1) }, texture);
  }
}
