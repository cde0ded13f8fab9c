// What each complete piece of input means. Anything unknown means nothing.

import { withModifiers } from "../../app/settings/key-names.ts";
import type { InputEvent, KeyEvent } from "./events.ts";
import { CODE_KEYS, CTRL, keyEvent, LETTER_KEYS, SHIFT, TILDE_KEYS } from "./keys.ts";
import { controlLetter, latinKey } from "./layouts.ts";

const PHASES = ["press", "repeat", "release"] as const;
/** Super, hyper and meta. Such a key is the desktop's business. The two locks, above these, are ignored. */
const FOREIGN_MODIFIERS = 8 | 16 | 32;
const RELEASES_FLAG = 2;
/** xterm's `CSI 27 ; modifiers ; code ~`, for a combination that has no other form. */
const OTHER_KEY = 27;
/** rxvt gives a key's modifiers by the ending that stands in the place of `~`. */
const RXVT_ENDINGS: Partial<Record<string, number>> = { $: SHIFT, "^": CTRL, "@": CTRL | SHIFT };
/** The keypad in its application mode sends `ESC O` and one of these letters. */
const KEYPAD = { letters: "Mjklmnopqrstuvwxy", types: "\r*+,-./0123456789" };

function characterOf(point: number): string | undefined {
  const isPrivate = point >= 0xd800 && point <= 0xf8ff;
  const isText = (point > 32 && point < 127) || (point >= 0xa0 && point <= 0x10ffff && point !== 0xfffd);
  return isText && !isPrivate ? String.fromCodePoint(point) : undefined;
}

/** A character as a terminal with no keyboard protocol sends it. */
export function plainKey(point: number, mask = 0): KeyEvent | undefined {
  const named = point < 128 ? CODE_KEYS.get(point) : undefined;
  if (named) return keyEvent(named, mask);
  if (point >= 1 && point <= 26) return keyEvent(String.fromCharCode(96 + point), mask | CTRL);
  const character = characterOf(point);
  const lower = character?.toLowerCase();
  return lower === undefined ? undefined : keyEvent(lower, mask | (lower === character ? 0 : SHIFT));
}

function kittyKey([point, shiftedPoint, basePoint]: number[], mask: number, phase: KeyEvent["phase"]) {
  const named = CODE_KEYS.get(point);
  if (named) return keyEvent(named, mask, phase);
  const character = characterOf(point);
  if (!character) return undefined;
  const place = characterOf(basePoint) ?? (mask & CTRL ? controlLetter(character) : undefined);
  const code = latinKey(character, place);
  const event = keyEvent(code, mask, phase);
  const shifted = mask & SHIFT ? characterOf(shiftedPoint) : undefined;
  // Shift and a letter is named as that. Any other shifted key is named by what it types.
  const isSymbol = shifted !== undefined && shifted.toLowerCase() === shifted;
  const own = isSymbol ? withModifiers(shifted, mask & ~SHIFT) : withModifiers(character, mask);
  if (code === character || (isSymbol && !/[a-z]/.test(code))) return { ...event, key: own };
  return { ...event, native: own };
}

/** rxvt's arrows: `CSI a` to `CSI d` with Shift, and `ESC O a` to `ESC O d` with Ctrl. */
function rxvtArrow(final: string, mask: number): KeyEvent | undefined {
  return "abcd".includes(final) ? keyEvent(LETTER_KEYS[final.toUpperCase()], mask) : undefined;
}

/** The Linux console's F1 to F5: `CSI [ A` to `CSI [ E`. */
export function consoleKey(final: string): KeyEvent | undefined {
  const place = "ABCDE".indexOf(final);
  return place < 0 ? undefined : keyEvent(`f${place + 1}`);
}

/** `ESC O parameters final`, where the parameters, if there are any, end with the modifiers. */
export function singleShift(parameters: string, final: string): InputEvent | undefined {
  const typed = KEYPAD.types.codePointAt(KEYPAD.letters.indexOf(final));
  if (typed) return plainKey(typed);
  return rxvtArrow(final, CTRL) ?? controlSequence(`1;${parameters.split(";").at(-1)}`, final);
}

function mouse(parameters: string, final: string): InputEvent | undefined {
  const [bits, column, row] = parameters.split(";").map(Number);
  if (![bits, column, row].every(Number.isInteger) || bits >= 128) return undefined;
  if (bits & 64) {
    const step = bits & 1 ? 1 : -1;
    return bits & (2 | 4) ? { type: "wheel", dx: step, dy: 0 } : { type: "wheel", dx: 0, dy: step };
  }
  const button = (["left", "middle", "right"] as const).at(bits & 3);
  const phase = final === "m" ? "up" : bits & 32 ? "drag" : "down";
  return button && { type: "mouse", phase, button, x: column - 1, y: row - 1 };
}

/** `CSI parameters final` */
export function controlSequence(parameters: string, final: string): InputEvent | undefined {
  if (parameters[0] === "<") return final === "M" || final === "m" ? mouse(parameters.slice(1), final) : undefined;
  if (parameters[0] === "?" && final === "u") {
    return { type: "keyboard", releases: (Number(parameters.slice(1)) & RELEASES_FLAG) !== 0 };
  }
  if (parameters[0] === "?" && final === "c") return { type: "present" };
  if (!/^[\d:;]*$/.test(parameters)) return undefined;
  if (parameters === "" && (final === "I" || final === "O")) return { type: "focus", focused: final === "I" };
  if (final === "Z") return keyEvent("tab", SHIFT);
  return (parameters === "" && rxvtArrow(final, SHIFT)) || keySequence(parameters, final);
}

function keySequence(parameters: string, final: string): KeyEvent | undefined {
  const fields = parameters.split(";").map((field) => field.split(":").map(Number));
  const [codes, [modifiers, kind] = [], [other] = []] = fields;
  const mask = RXVT_ENDINGS[final] ?? (modifiers || 1) - 1;
  const phase = PHASES.at((kind || 1) - 1);
  if (!phase || (mask & FOREIGN_MODIFIERS && phase !== "release")) return undefined;
  if (final === "u") return kittyKey(codes, mask, phase);
  if (final === "~" && codes[0] === OTHER_KEY) return plainKey(other, mask);
  const name = final === "~" || final in RXVT_ENDINGS ? TILDE_KEYS.get(codes[0]) : letterKey(codes[0], final);
  return name ? keyEvent(name, mask, phase) : undefined;
}

/** F3 ends like a report of the cursor's place, and is told from it by the 1 in front. */
function letterKey(first: number, final: string): string | undefined {
  return final === "R" && first === 1 ? "f3" : LETTER_KEYS[final];
}
