import type { Area, Frame } from "./frame.ts";
import { BACKGROUND, FOREGROUND, on } from "./style.ts";

const [UPPER, LOWER, FULL, BLANK] = [..."▀▄█ "].map((mark) => mark.charCodeAt(0));

/**
 * A frame as square pixels, each a column wide and half a row tall, so that `y` counts half rows. A pixel is a colour's
 * number, and 0 is the terminal's own background.
 */
export class Pixels {
  readonly #frame: Frame;
  readonly #isSolid: boolean;

  /**
   * A character of one colour is a space on that colour or, if `isSolid`, a block, which also shows with no colours.
   */
  constructor(frame: Frame, isSolid: boolean) {
    this.#frame = frame;
    this.#isSolid = isSolid;
  }

  fill({ x, y, width, height }: Area, ink: number): void {
    const frame = this.#frame;
    const [left, right] = [Math.max(0, x), Math.min(frame.width, x + width)];
    const [top, bottom] = [Math.max(0, y), Math.min(2 * frame.height, y + height)];
    for (let row = top >> 1; 2 * row < bottom; row++) {
      const [hasUpper, hasLower] = [2 * row >= top, 2 * row + 1 < bottom];
      for (let column = left; column < right; column++) {
        const index = row * frame.width + column;
        const upper = hasUpper ? ink : this.#half(index, UPPER);
        this.#put(column, row, upper, hasLower ? ink : this.#half(index, LOWER));
      }
    }
  }

  /** The ring of pixels just inside an area's edge. */
  outline({ x, y, width, height }: Area, ink: number): void {
    for (const edge of [y, y + height - 1]) this.fill({ x, y: edge, width, height: 1 }, ink);
    for (const edge of [x, x + width - 1]) this.fill({ x: edge, y, width: 1, height }, ink);
  }

  #half(index: number, half: number): number {
    const [point, style] = [this.#frame.points[index], this.#frame.styles[index]];
    return point === half || point === FULL ? style & FOREGROUND : (style & BACKGROUND) >> 8;
  }

  #put(x: number, y: number, upper: number, lower: number): void {
    if (upper === lower) this.#frame.put(x, y, this.#isSolid && upper ? FULL : BLANK, upper | on(upper));
    else if (upper === 0) this.#frame.put(x, y, LOWER, lower);
    else this.#frame.put(x, y, UPPER, upper | on(lower));
  }
}
