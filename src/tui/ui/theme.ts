import type { ThemeName } from "../../app/settings/options.ts";
import type { Capabilities } from "../terminal/capabilities.ts";
import type { Colour, Palette } from "../terminal/style.ts";

/**
 * Text and Tetris blocks sit on the terminal's own background, in mid tones that read on dark and on light.
 * The Minesweeper board paints its own ground, and the colours from `ground` on are chosen against that.
 */
const CALM = {
  plain: [0, 0],
  dim: [0x80869a, 8],
  faint: [0x666c7e, 8],
  accent: [0x3a96c8, 12],
  good: [0x3fa060, 2],
  bad: [0xdc5656, 1],
  gold: [0xc08a1a, 3],
  I: [0x2fb5c9, 6],
  O: [0xd9ae2b, 3],
  T: [0xa36bd9, 5],
  L: [0xe0853a, 9],
  J: [0x4f7be0, 4],
  S: [0x54b054, 2],
  Z: [0xdc5560, 1],
  ground: [0x14161d, 0],
  open: [0x1f232e, 0],
  openShade: [0x282c39, 0],
  tile: [0x67749a, 7, 243],
  tileShade: [0x596588, 7, 241],
  // The mark on a small hidden tile. It has its tile's colour, and shows only where there are too few for two shades.
  stud: [0x67749a, 8, 243],
  studShade: [0x596588, 8, 241],
  tileText: [0xf4f6fc, 0],
  cursor: [0xffd866, 3],
  flag: [0xffc04d, 1],
  blast: [0xc93a3a, 1],
  safeLight: [0x25853f, 2, 28],
  clueLight: [0x2f4f8f, 4, 25],
  riskLight: [0x96701a, 3],
  lightText: [0xf4f6fc, 15],
  riskText: [0xf4e6dc, 15],
  quietText: [0xc89a9a, 7],
  darkText: [0x14161d, 0],
  noRisk: [0x8cf5a0, 10],
  lowRisk: [0xa9c95e, 2],
  someRisk: [0xb8963c, 3],
  highRisk: [0x84492a, 1, 94],
  worstRisk: [0x642c32, 1, 52],
  remote: [0x353b4d, 8],
  n1: [0x6cb2ff, 12],
  n2: [0x7fd17f, 10],
  n3: [0xff7b7b, 9],
  n4: [0xc59bff, 13],
  n5: [0xffb454, 11],
  n6: [0x5fd7d7, 14],
  n7: [0xf0f0f0, 15],
  n8: [0xaab0c0, 7],
} satisfies Record<string, Colour>;

type InkName = keyof typeof CALM;
const INK_NAMES = Object.keys(CALM) as InkName[];

/** Each colour's number, which is also the style for text in that colour. */
export const Ink = Object.fromEntries(INK_NAMES.map((name, number) => [name, number])) as Record<InkName, number>;

/** The palette has each colour again, this far towards the ground: for the edge of a block, and for a ghost. */
const FADES = { edge: 0.25, ghost: 0.65 };

export function faded(ink: number, purpose: keyof typeof FADES): number {
  return ink + INK_NAMES.length * (purpose === "edge" ? 1 : 2);
}

function mixed([rgb, basic]: Colour, [other]: Colour, share: number): Colour {
  const channel = (shift: number) =>
    Math.round(((rgb >> shift) & 255) * (1 - share) + ((other >> shift) & 255) * share) << shift;
  return [channel(16) | channel(8) | channel(0), basic];
}

const THEMES = {
  calm: {},
  paper: {
    faint: [0xaab0bc, 7],
    ground: [0xfbfaf6, 15],
    open: [0xf1ede2, 15],
    openShade: [0xe6e1d3, 15],
    tile: [0xa3aecb, 7, 249],
    tileShade: [0x94a0bf, 7, 247],
    stud: [0xa3aecb, 8, 249],
    studShade: [0x94a0bf, 8, 247],
    tileText: [0x20242e, 0],
    cursor: [0x20242e, 0],
    flag: [0xa82400, 1],
    // On a light ground it is the pale that recedes.
    noRisk: [0x1fae4c, 10],
    lowRisk: [0x86b53a, 2],
    someRisk: [0xdbb54a, 11],
    highRisk: [0xecb896, 9],
    worstRisk: [0xedc8c8, 9],
    remote: [0xd3d7e2, 7],
    riskText: [0x6a3410, 0],
    quietText: [0x9a4c4c, 0],
    n1: [0x1b55cc, 4],
    n2: [0x1c7a30, 2],
    n3: [0xc62828, 1],
    n4: [0x5a2ca0, 5],
    n5: [0x8a4a00, 3],
    n6: [0x00757f, 6],
    n7: [0x111111, 0],
    n8: [0x5c6170, 8],
  },
  // Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
  colorblind: {
    good: [0x2f8fd0, 4],
    bad: [0xd55e00, 3],
    I: [0x56b4e9, 14],
    O: [0xd8cc30, 11],
    T: [0xcc79a7, 13],
    L: [0xe69f00, 3],
    J: [0x0072b2, 4],
    S: [0x009e73, 6],
    Z: [0xd55e00, 1],
    blast: [0xb84f00, 1],
    safeLight: [0x0072b2, 4],
    clueLight: [0x6d4a60, 5],
    noRisk: [0xa8e0ff, 14],
    lowRisk: [0x62b4e6, 6],
    worstRisk: [0x5c3414, 1],
    n1: [0x56b4e9, 14],
    n2: [0xf0e442, 11],
    n3: [0xff8040, 9],
    n4: [0xe59cc6, 13],
    n5: [0x2fd0a0, 10],
    n6: [0xe69f00, 3],
  },
  ascii: {},
} satisfies Record<ThemeName, Partial<Record<InkName, Colour>>>;

/** A theme as one terminal can show it. */
export interface Look extends Capabilities {
  readonly theme: ThemeName;
  readonly palette: Palette;
}

export function hasShades({ colours }: Look): boolean {
  return colours === "indexed" || colours === "true";
}

export function lookOf(theme: ThemeName, { colours, unicode }: Capabilities): Look {
  const inks: Record<InkName, Colour> = { ...CALM, ...THEMES[theme] };
  const pure = INK_NAMES.map((name) => inks[name]);
  const fades = [FADES.edge, FADES.ghost].flatMap((share) => pure.map((ink) => mixed(ink, inks.ground, share)));
  const palette = [...pure, ...fades];
  return { theme, colours, unicode: unicode && theme !== "ascii", palette };
}
