// What each complete piece of input means. Anything unknown means nothing.
import type { InputEvent, KeyEvent } from "./events.ts";
import { CODE_KEYS, CTRL, keyEvent, LETTER_KEYS, SHIFT, TILDE_KEYS } from "./keys.ts";

const PHASES = ["press", "repeat", "release"] as const;
/** Super, hyper and meta. Such a key is the desktop's business. The two locks, above these, are ignored. */
const FOREIGN_MODIFIERS = 8 | 16 | 32;
const RELEASES_FLAG = 2;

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
  // On a layout with other letters, such as Cyrillic, a key stands for the Latin one in its place.
  const code = characterOf(point > 0x24f && basePoint ? basePoint : point);
  if (!code) return undefined;
  const symbol = mask & SHIFT && code.toUpperCase() === code ? characterOf(shiftedPoint) : undefined;
  return symbol ? keyEvent(code, mask & ~SHIFT, phase, symbol) : keyEvent(code, mask, phase);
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
  if (!/^[\d:;]*$/.test(parameters)) return undefined;
  if (parameters === "" && (final === "I" || final === "O")) return { type: "focus", focused: final === "I" };
  if (final === "Z") return keyEvent("tab", SHIFT);
  const [codes, [modifiers, kind] = []] = parameters.split(";").map((field) => field.split(":").map(Number));
  const mask = (modifiers || 1) - 1;
  const phase = PHASES.at((kind || 1) - 1);
  if (!phase || (mask & FOREIGN_MODIFIERS && phase !== "release")) return undefined;
  if (final === "u") return kittyKey(codes, mask, phase);
  const name = final === "~" ? TILDE_KEYS.get(codes[0]) : LETTER_KEYS[final];
  return name ? keyEvent(name, mask, phase) : undefined;
}
