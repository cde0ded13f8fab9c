import type { Capabilities } from "../../terminal/capabilities.ts";
import type { Colour, Palette } from "../../terminal/style.ts";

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
  ground: [0x1b1e27, 0],
  tile: [0x566078, 8],
  tileText: [0xdfe3ee, 15],
  cursor: [0xffd866, 11],
  flag: [0xff9f5a, 11],
  blast: [0xc93a3a, 1],
  safeLight: [0x25743f, 2],
  clueLight: [0x2f4f8f, 4],
  riskLight: [0x86661a, 3],
  lowRisk: [0x8fdc8f, 10],
  someRisk: [0xf2cf66, 11],
  highRisk: [0xff8f80, 9],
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

const THEMES = {
  calm: {},
  paper: {
    faint: [0xaab0bc, 7],
    ground: [0xf4f1e8, 15],
    tile: [0xaab2c4, 7],
    tileText: [0x20242e, 0],
    cursor: [0x20242e, 0],
    flag: [0xb33000, 1],
    blast: [0xff8a80, 9],
    safeLight: [0x9fe0ad, 10],
    clueLight: [0xaecbff, 14],
    riskLight: [0xf2d479, 11],
    lowRisk: [0x14662a, 2],
    someRisk: [0x7a5200, 3],
    highRisk: [0xb01c1c, 1],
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
    lowRisk: [0x7cc8f5, 14],
    highRisk: [0xff8040, 9],
    n1: [0x56b4e9, 14],
    n2: [0xf0e442, 11],
    n3: [0xff8040, 9],
    n4: [0xe59cc6, 13],
    n5: [0x2fd0a0, 10],
    n6: [0xe69f00, 3],
  },
  ascii: {},
} satisfies Record<string, Partial<Record<InkName, Colour>>>;

export type ThemeName = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

/** A theme as one terminal can show it. */
export interface Look extends Capabilities {
  readonly theme: ThemeName;
  readonly palette: Palette;
}

export function lookOf(theme: ThemeName, { colours, unicode }: Capabilities): Look {
  const inks: Record<InkName, Colour> = { ...CALM, ...THEMES[theme] };
  return { theme, colours, unicode: unicode && theme !== "ascii", palette: INK_NAMES.map((name) => inks[name]) };
}
