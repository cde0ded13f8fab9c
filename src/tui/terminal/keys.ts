import { nameWith } from "../../app/settings/key-names.ts";
import type { KeyEvent } from "./events.ts";

/** As a terminal reports them, which is also the order of `MODIFIERS`. */
export const SHIFT = 1;
export const ALT = 2;
export const CTRL = 4;

/** The final letter of `CSI … X` or `ESC O X`. */
export const LETTER_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  P: "f1",
  Q: "f2",
  S: "f4",
};

function numbered(first: number, names: string): [number, string][] {
  return names.split(" ").map((name, offset) => [first + offset, name]);
}

/** The number in `CSI n ~`. */
export const TILDE_KEYS = new Map([
  ...numbered(1, "home insert delete end pageup pagedown home end"),
  ...numbered(11, "f1 f2 f3 f4 f5"),
  ...numbered(17, "f6 f7 f8 f9 f10"),
  ...numbered(23, "f11 f12"),
]);

/** Code points that stand for a named key, in plain input or in the kitty protocol, where the keypad has its own. */
export const CODE_KEYS = new Map([
  ...numbered(8, "backspace tab enter"),
  ...numbered(13, "enter"),
  ...numbered(27, "esc"),
  ...numbered(32, "space"),
  ...numbered(127, "backspace"),
  ...numbered(57399, "0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end"),
  ...numbered(57425, "insert delete"),
  ...numbered(57441, "leftshift leftctrl leftalt"),
  ...numbered(57447, "rightshift rightctrl rightalt"),
]);

export function keyEvent(code: string, modifiers = 0, phase: KeyEvent["phase"] = "press"): KeyEvent {
  return { type: "key", key: nameWith(code, modifiers), code, modifiers, phase };
}
