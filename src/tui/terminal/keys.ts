import type { KeyEvent } from "./events.ts";

/** In the order of their bits in a terminal's report, after which the order in a name is the reverse. */
export const MODIFIERS = ["shift", "alt", "ctrl"];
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

export const KEY_NAMES: readonly string[] = [
  ...new Set([...Object.values(LETTER_KEYS), ...TILDE_KEYS.values(), ...CODE_KEYS.values()]),
].filter((name) => name.length > 1);

/** The modifier that a key is, if it is one: "shift" for "leftshift". */
export function modifierOf(key: string): string | undefined {
  return /^(?:left|right)(shift|ctrl|alt)$/.exec(key)?.[1];
}

export function withModifiers(name: string, mask: number): string {
  return MODIFIERS.reduce((key, modifier, bit) => (mask & (1 << bit) ? `${modifier}+${key}` : key), name);
}

export function keyEvent(code: string, modifiers = 0, phase: KeyEvent["phase"] = "press"): KeyEvent {
  return { type: "key", key: modifierOf(code) ? code : withModifiers(code, modifiers), code, modifiers, phase };
}

const ALIASES = new Map(
  Object.entries({
    " ": "space",
    spacebar: "space",
    escape: "esc",
    return: "enter",
    del: "delete",
    ins: "insert",
    pgup: "pageup",
    pgdn: "pagedown",
    comma: ",",
    period: ".",
    plus: "+",
    minus: "-",
    shift: "leftshift",
    ctrl: "leftctrl",
    alt: "leftalt",
  }),
);

/** A key as people write it ("Left", "Ctrl-X", "Page Up", "ArrowUp") as its one name, or `undefined` if it is none. */
export function parseKey(text: string): string | undefined {
  let rest = (text.trim() || text).toLowerCase();
  let mask = 0;
  const prefix = /^(shift|alt|ctrl|control)\s*[+-]\s*(?=.)/;
  for (let match = prefix.exec(rest); match; match = prefix.exec(rest)) {
    mask |= 1 << MODIFIERS.indexOf(match[1].replace("control", "ctrl"));
    rest = rest.slice(match[0].length);
  }
  const word = rest.length > 1 ? rest.replace(/[\s_-]|arrow/g, "") : rest;
  const name = ALIASES.get(word) ?? word;
  return KEY_NAMES.includes(name) || /^[^\p{C}\p{Z}]$/u.test(name) ? withModifiers(name, mask) : undefined;
}
