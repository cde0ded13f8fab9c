import { BOLD } from "../terminal/style.ts";
import type { Line } from "./text.ts";
import { Ink } from "./theme.ts";

const LOGO = [
  ["█▄ ▄█", "█", "█▄  █", "▄▀▀▄", "█▀▀▀", "█", "█▀▀▀", "█   ", "█▀▀▄"],
  ["█ ▀ █", "█", "█ ▀▄█", "█  █", "█▀▀ ", "█", "█▀▀ ", "█   ", "█  █"],
  ["▀   ▀", "▀", "▀   ▀", " ▀▀ ", "▀   ", "▀", "▀▀▀▀", "▀▀▀▀", "▀▀▀ "],
];
const LOGO_INKS = [Ink.Z, Ink.L, Ink.O, Ink.S, Ink.I, Ink.I, Ink.J, Ink.J, Ink.T];

export function logoLines(isGrand: boolean): Line[] {
  if (!isGrand) return [[["M I N O F I E L D", BOLD]]];
  return LOGO.map((row) => row.map((letter, at) => [`${letter} `, LOGO_INKS[at]]));
}
