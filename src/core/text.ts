import { InputError } from "./errors.ts";

const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text from outside safe to print: no control codes, and nothing that reorders a line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "?");
}

/** JSON on one line, with the control codes that `JSON.stringify` lets through escaped too. */
export function jsonLine(value: unknown): string {
  const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(UNPRINTABLE, escaped)}\n`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("this is not valid JSON");
  }
}

/** A short, safe quotation of the user's text, for a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 37)}...` : text)}"`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** As `plural`, with the count's thousands grouped. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c" */
export function listOf(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** 1234567 as "1,234,567". `toLocaleString` would load locale data before the first frame. */
export function grouped(value: number): string {
  if (value < 1000 && value > -1000) return String(value);
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1:05", or "1:05.250" with three decimals; hours appear when there are some. */
export function clockTime(ms: number, decimals = 0): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number, digits = 2) => String(Math.floor(value)).padStart(digits, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(seconds % 60)}${decimals ? `.${pad(ms % 1000, 3).slice(0, decimals)}` : ""}`;
}

/** A ratio that is 0, never NaN or Infinity, when nothing has been counted yet. */
export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

/** Splits at any platform's line ends. Index `n` holds line `n + 1`. */
export function splitLines(text: string): string[] {
  return text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/);
}
