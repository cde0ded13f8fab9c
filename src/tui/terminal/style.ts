import type { ColourDepth } from "./capabilities.ts";

/**
 * A colour as `0xRRGGBB`, the one of the sixteen basic colours that stands in for it, and the one of the 256 if the
 * nearest will not do.
 */
export type Colour = readonly [rgb: number, basic: number, indexed?: number];

/** Colours by number. Number 0 is the terminal's own foreground or background, whatever its entry. */
export type Palette = readonly Colour[];

/** Bits, to be combined with `|`: a foreground's number, `on` a background's number, and attributes. */
export type Style = number;

export const FOREGROUND = 0xff;
export const BACKGROUND = 0xff00;
export const BOLD = 1 << 16;
export const REVERSE = 1 << 17;

export function on(colour: number): Style {
  return (colour & FOREGROUND) << 8;
}

const CUBE = [0, 95, 135, 175, 215, 255];

/** The nearest of xterm's 6×6×6 cube and its 24 greys. */
function indexed(channels: readonly number[]): number {
  const error = (levels: number[]) => channels.reduce((sum, channel, at) => sum + (channel - levels[at]) ** 2, 0);
  const steps = channels.map((channel) => (channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40))));
  const grey = Math.max(0, Math.min(23, Math.round(((channels[0] + channels[1] + channels[2]) / 3 - 8) / 10)));
  const isGrey = error(Array(3).fill(8 + 10 * grey)) < error(steps.map((step) => CUBE[step]));
  return isGrey ? 232 + grey : 16 + 36 * steps[0] + 6 * steps[1] + steps[2];
}

/** `base` is 30 for a foreground and 40 for a background. */
function colourCode(number: number, base: number, palette: Palette, depth: ColourDepth): string {
  if (number === 0) return String(base + 9);
  const [rgb, basic, chosen] = palette[number];
  const channels = [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
  if (depth === "true") return `${base + 8};2;${channels.join(";")}`;
  return depth === "indexed"
    ? `${base + 8};5;${chosen ?? indexed(channels)}`
    : String(base + (basic < 8 ? basic : basic + 52));
}

/** The sequence that changes only what differs between two styles. */
export function restyle(from: Style, to: Style, palette: Palette, depth: ColourDepth): string {
  const changed = from ^ to;
  const codes = [];
  if (changed & BOLD) codes.push(to & BOLD ? 1 : 22);
  if (changed & REVERSE) codes.push(to & REVERSE ? 7 : 27);
  if (depth !== "none" && changed & FOREGROUND) codes.push(colourCode(to & FOREGROUND, 30, palette, depth));
  if (depth !== "none" && changed & BACKGROUND) codes.push(colourCode((to & BACKGROUND) >> 8, 40, palette, depth));
  return codes.length > 0 ? `\x1b[${codes.join(";")}m` : "";
}
