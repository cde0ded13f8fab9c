import type { Capabilities } from "./capabilities.ts";
import { CONTINUED, Frame, SPACE } from "./frame.ts";
import { BACKGROUND, type Palette, REVERSE, restyle, type Style } from "./style.ts";

/** A frame longer than this could reach the screen in two parts, so the terminal is told where it ends. */
const SYNCHRONISE_FROM = 256;

/** Every style is under this. */
const STYLES = 2 ** 24;

const ASCII = new Map(
  Object.entries({
    "+": "╭╮╰╯┼├┤┴",
    "-": "─–",
    "=": "━▄▅",
    "|": "│",
    "#": "█▆▇■",
    _: "▁▂",
    ".": "·…▃",
    "<": "←‹◂",
    ">": "→›▸►",
    "^": "↑▴",
    v: "↓▾",
    x: "×",
    "*": "★✱",
    o: "●°□",
    ":": "░",
  }).flatMap(([plain, marks]) => [...marks].map((mark) => [mark.codePointAt(0), plain] as const)),
);

/** Turns each frame into the bytes that change the last one into it. */
export class Renderer {
  readonly #palette: Palette;
  readonly #capabilities: Capabilities;
  /** The sequence for each change of style that has been met. */
  readonly #restyles = new Map<number, string>();
  #shown: Frame | undefined;
  #style: Style = 0;
  /** The cursor's index in the frame, or -1 if that is not known. */
  #cursor = -1;

  constructor(palette: Palette, capabilities: Capabilities) {
    this.#palette = palette;
    this.#capabilities = capabilities;
  }

  /** The first frame, and one of a new size, clears the screen. An unchanged frame gives nothing. */
  render(frame: Frame): string {
    let output = "";
    if (this.#shown?.width !== frame.width || this.#shown.height !== frame.height) {
      this.#shown = new Frame(frame);
      this.#style = 0;
      this.#cursor = -1;
      output = "\x1b[0m\x1b[2J";
    }
    // Cells go out grouped by style, because moving the cursor costs fewer bytes than changing colour.
    for (const [style, indexes] of this.#changes(frame, this.#shown)) {
      for (const index of indexes) output += this.#cell(frame, index, style);
    }
    this.#shown.points.set(frame.points);
    this.#shown.styles.set(frame.styles);
    return output.length > SYNCHRONISE_FROM ? `\x1b[?2026h${output}\x1b[?2026l` : output;
  }

  #changes({ points, styles }: Frame, shown: Frame): Map<Style, number[]> {
    const groups = new Map<Style, number[]>([[this.#style, []]]);
    const { points: oldPoints, styles: oldStyles } = shown;
    for (let index = 0; index < points.length; index++) {
      if (points[index] === oldPoints[index] && styles[index] === oldStyles[index]) continue;
      if (points[index] === CONTINUED) continue;
      const group = groups.get(styles[index]);
      if (group) group.push(index);
      else groups.set(styles[index], [index]);
    }
    return groups;
  }

  #restyle(style: Style): string {
    const change = this.#style * STYLES + style;
    const sequence =
      this.#restyles.get(change) ?? restyle(this.#style, style, this.#palette, this.#capabilities.colours);
    this.#restyles.set(change, sequence);
    this.#style = style;
    return sequence;
  }

  #cell({ points, width }: Frame, index: number, style: Style): string {
    const point = points[index];
    const x = index % width;
    const gap = index - this.#cursor;
    let output = "";
    if (this.#cursor < 0 || gap < 0 || gap > x) output = `\x1b[${(index - x) / width + 1};${x + 1}H`;
    else if (gap > 0) output = `\x1b[${gap}C`;
    // A space shows no foreground, so it can keep whichever is set.
    const shows = point === SPACE ? BACKGROUND | REVERSE | (style & REVERSE ? -1 : 0) : -1;
    if ((style ^ this.#style) & shows) {
      output += this.#restyle(style);
    }
    const isWide = x + 1 < width && points[index + 1] === CONTINUED;
    this.#cursor = isWide || x + 1 === width ? -1 : index + 1;
    if (point < 128 || this.#capabilities.unicode) return output + String.fromCodePoint(point);
    return output + (isWide ? "??" : (ASCII.get(point) ?? "?"));
  }
}
