import { eastAsianWidth } from "get-east-asian-width";
import { BACKGROUND, REVERSE, type Style } from "./style.ts";

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Extent {
  readonly x: number;
  readonly y: number;
}

export function covers(area: Area, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

export const SPACE = 32;
/** Stands in the second cell of a wide character. */
export const CONTINUED = 0;

/** Up to this width, a loop copies a row faster than the array's own method can be set up. */
const SHORT_ROW = 16;

function columnsOf(point: number): number {
  // Latin text, boxes and blocks: nearly everything that is drawn.
  if (point < 0x300 || (point >= 0x2500 && point < 0x25fd)) return 1;
  // Arrows and symbols have no combining mark among them, and the pattern takes a millisecond to compile.
  if (point >= 0x2100 && point < 0x2c00) return eastAsianWidth(point);
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(String.fromCodePoint(point)) ? 0 : eastAsianWidth(point);
}

export function textWidth(text: string): number {
  let width = 0;
  if (!/[^ -~]/.test(text)) return text.length;
  for (const character of text) width += columnsOf(character.codePointAt(0) ?? 0);
  return width;
}

/** A grid of styled characters. Drawing outside it is ignored, and no control code can get into it. */
export class Frame implements Extent {
  readonly width: number;
  readonly height: number;
  readonly points: Int32Array;
  readonly styles: Int32Array;
  /** In the order of drawing. One with no name has covered those before it. */
  #links: { readonly area: Area; readonly name?: string }[] = [];

  constructor({ width, height }: Extent) {
    this.width = width;
    this.height = height;
    this.points = new Int32Array(width * height).fill(SPACE);
    this.styles = new Int32Array(width * height);
  }

  clear(): void {
    this.points.fill(SPACE);
    this.styles.fill(0);
    this.#links = [];
  }

  /** Names an area that answers a click, until it is filled over. */
  link(area: Area, name: string): void {
    this.#links.push({ area, name });
  }

  /** Puts a row that was drawn apart on this frame, with what answers a click. */
  copyRow(row: Frame, y: number): void {
    this.copy(row, 0, y);
    for (const { area, name } of row.#links)
      this.#links.push({ area: { x: area.x, y, width: area.width, height: 1 }, name });
  }

  linkAt(x: number, y: number): string | undefined {
    return this.#links.findLast(({ area }) => covers(area, x, y))?.name;
  }

  /** Puts a smaller frame of narrow characters on this one, where there are no wide ones and it fits whole. */
  copy({ width, height, points, styles }: Frame, x: number, y: number): void {
    if (width === this.width) {
      this.points.set(points, y * width);
      this.styles.set(styles, y * width);
      return;
    }
    for (let row = 0; row < height; row++) {
      const from = row * width;
      const to = (y + row) * this.width + x;
      if (width > SHORT_ROW) {
        this.points.set(points.subarray(from, from + width), to);
        this.styles.set(styles.subarray(from, from + width), to);
        continue;
      }
      for (let column = 0; column < width; column++) {
        this.points[to + column] = points[from + column];
        this.styles[to + column] = styles[from + column];
      }
    }
  }

  /** Writes text on one row, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style = 0): number {
    let column = x;
    for (let at = 0; at < text.length; at++) {
      const point = text.codePointAt(at) ?? 0;
      if (point > 0xffff) at++;
      const columns = columnsOf(point);
      const isControl = point < 32 || (point >= 127 && point < 160) || point === 0x2028 || point === 0x2029;
      if (columns === 1) this.put(column, y, isControl ? 63 : point, style);
      else if (columns === 2 && column >= 0 && column + 1 < this.width) {
        this.put(column, y, point, style);
        this.put(column + 1, y, CONTINUED, style);
      }
      column += columns;
    }
    return column;
  }

  fill(area: Area, character = " ", style: Style = 0): void {
    const { x, y, width, height } = area;
    if (this.#links.length > 0) this.#links.push({ area });
    const [left, right] = [Math.max(0, x), Math.min(this.width, x + width) - 1];
    const point = character.charCodeAt(0);
    for (let row = Math.max(0, y); left <= right && row < Math.min(this.height, y + height); row++) {
      // The two ends go through `put`, which minds the wide characters that they may cut.
      this.put(left, row, point, style);
      if (left === right) continue;
      this.put(right, row, point, style);
      const [from, to] = [row * this.width + left, row * this.width + right];
      this.points.fill(point, from, to);
      this.styles.fill(this.styles[to], from, to);
    }
  }

  /** Sets one cell to a narrow, printable character of ours. Any other text goes through `text`. */
  put(x: number, y: number, point: number, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { points, styles } = this;
    const index = y * this.width + x;
    // Half of a wide character cannot stay on its own.
    if (points[index] === CONTINUED) points[index - 1] = SPACE;
    if (x + 1 < this.width && points[index + 1] === CONTINUED) points[index + 1] = SPACE;
    points[index] = point;
    styles[index] = point === SPACE && !(style & REVERSE) ? style & BACKGROUND : style;
  }
}
