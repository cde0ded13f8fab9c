// The kinds of value that a setting can have.
import { InputError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { listOf, printable, quote } from "../../core/text.ts";
import { SIGNAL_KEYS } from "./bindings.ts";
import { KEY_NAMES, parseKey } from "./key-names.ts";

export interface Kind<T> {
  readonly initial: T;
  /** The words that it can be, or the ends of its range, for a view that has lists and sliders. */
  readonly choices?: readonly T[];
  readonly limits?: readonly [least: number, most: number];
  /** Takes a value as a person wrote it, or throws an `InputError` that says what is allowed. */
  parse(value: unknown): T;
  /** The next value up or down, on the settings screen. */
  step(value: T, by: number): T;
  show(value: T): string;
}

function shown(value: unknown): string {
  return quote(typeof value === "object" ? JSON.stringify(value) : String(value));
}

/** Refuses a value from a file that no setting could take. A nested one may not even turn into text. */
export function flatValue(name: string, value: unknown): unknown {
  if ([value].flat().every((item) => ["string", "number", "boolean"].includes(typeof item))) return value;
  throw new InputError(`${quote(name)} must be a word, a number or a list of them`);
}

export function cycle<T>(choices: readonly T[], value: T, by: number): T {
  return choices[(choices.indexOf(value) + by + choices.length) % choices.length];
}

export function choice<T extends string>(choices: readonly T[], initial = choices[0]): Kind<T> {
  return {
    initial,
    choices,
    parse(value) {
      const word = typeof value === "boolean" ? (value ? "on" : "off") : String(value).trim().toLowerCase();
      const found = choices.find((candidate) => candidate === word);
      if (found) return found;
      throw new InputError(`${shown(value)} is not one of ${listOf(choices, "or")}.${didYouMean(word, choices)}`);
    },
    step: (value, by) => cycle(choices, value, by),
    show: String,
  };
}

export function toggle(initial: boolean): Kind<boolean> {
  return {
    initial,
    parse(value) {
      if (/^(true|on|yes)$/i.test(String(value))) return true;
      if (/^(false|off|no)$/i.test(String(value))) return false;
      throw new InputError(`${shown(value)} is not true or false`);
    },
    step: (value) => !value,
    show: (value) => (value ? "on" : "off"),
  };
}

export function range(
  initial: number,
  least: number,
  most: number,
  show: (value: number) => string = String,
): Kind<number> {
  return {
    initial,
    limits: [least, most],
    parse(value) {
      const number = /^\d+$/.test(String(value)) ? Number(value) : Number.NaN;
      if (number >= least && number <= most) return number;
      throw new InputError(`${shown(value)} is not a whole number from ${least} to ${most}`);
    },
    step: (value, by) => Math.max(least, Math.min(most, value + by)),
    show,
  };
}

/** So many a second, to two decimals, or "auto". `stops` are those that a list offers, and that stepping goes through. */
export function rate(stops: readonly number[], least: number, most: number): Kind<number | "auto"> {
  return {
    initial: "auto",
    choices: ["auto", ...stops],
    parse(value) {
      if (/^auto$/i.test(String(value))) return "auto";
      const number = /^\d*\.?\d{1,2}$/.test(String(value)) ? Number(value) : Number.NaN;
      if (number >= least && number <= most) return number;
      throw new InputError(`${shown(value)} is not auto, or a number from ${least} to ${most} with up to two decimals`);
    },
    step(value, by) {
      const now = value === "auto" ? 0 : value;
      return by > 0 ? (stops.find((stop) => stop > now) ?? value) : (stops.findLast((stop) => stop < now) ?? "auto");
    },
    show: (value) => (value === "auto" ? value : `${value}/s`),
  };
}

export function text(longest: number): Kind<string> {
  return {
    initial: "",
    parse(value) {
      if (String(value).length <= longest) return printable(String(value).trim());
      throw new InputError(`${shown(value)} is longer than ${longest} characters`);
    },
    step: (value) => value,
    show: String,
  };
}

/** One key, or a list of them. */
export function parseKeys(value: unknown): string[] {
  const keys = [value].flat().map((item) => {
    const key = typeof item === "object" ? undefined : parseKey(String(item));
    if (!key) throw new InputError(`${shown(item)} is not a key.${didYouMean(String(item), KEY_NAMES)}`);
    if (SIGNAL_KEYS.has(key)) throw new InputError(`${key} cannot be given another job`);
    return key;
  });
  return [...new Set(keys)];
}
