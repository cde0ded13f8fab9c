import { InputError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";
import { listOf, quote } from "../core/text.ts";
import type { Mode } from "./mode.ts";
import { mini, nes } from "./modes/classics.ts";
import { custom } from "./modes/custom.ts";
import { marathon } from "./modes/marathon.ts";
import { dig, sprint, ultra } from "./modes/races.ts";
import { drill, finesse } from "./modes/training.ts";
import { zen } from "./modes/zen.ts";

export const MODES: readonly Mode[] = [marathon, sprint, ultra, dig, zen, nes, mini, finesse, drill, custom];

export function nameAmong(text: string, names: readonly string[]): string {
  if (names.includes(text.toLowerCase())) return text.toLowerCase();
  throw new InputError(`${quote(text)} is not a mode: use ${listOf(names, "or")}.${didYouMean(text, names)}`);
}

const NAMES = MODES.map(({ name }) => name);

export function modeNamed(name: string): Mode {
  return MODES[NAMES.indexOf(nameAmong(name, NAMES))];
}
