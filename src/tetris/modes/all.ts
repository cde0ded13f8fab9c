import { InputError } from "../../core/errors.ts";
import { listOf, quote } from "../../core/text.ts";
import { opener } from "../openers/mode.ts";
import { battle } from "./battle.ts";
import { custom } from "./custom.ts";
import { marathon } from "./marathon.ts";
import { mini } from "./mini.ts";
import type { Mode } from "./mode.ts";
import { nes } from "./nes.ts";
import { dig, sprint, ultra } from "./races.ts";
import { survival } from "./survival.ts";
import { tetrio } from "./tetrio.ts";
import { drill, finesse } from "./training.ts";
import { zen } from "./zen.ts";

/** Those that can be played alone. */
export const MODES: readonly Mode[] = [
  marathon,
  sprint,
  ultra,
  dig,
  zen,
  nes,
  mini,
  survival,
  finesse,
  opener,
  drill,
  custom,
];

/** Those whose games come from a room or a file. */
const OTHERS: readonly Mode[] = [battle, tetrio];

export const ALL_MODES = [...MODES, ...OTHERS];

export function nameAmong(text: string, names: readonly string[]): string {
  if (names.includes(text.toLowerCase())) return text.toLowerCase();
  const problem = `${quote(text)} is not a mode: use ${listOf(names, "or")}.`;
  throw new InputError({ code: "unknownWord", problem, word: text, choices: names });
}

const NAMES = MODES.map(({ name }) => name);

export function modeNamed(name: string): Mode {
  return ALL_MODES.find((mode) => mode.name === name) ?? MODES[NAMES.indexOf(nameAmong(name, NAMES))];
}
