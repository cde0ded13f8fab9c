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

export function modeNamed(name: string): Mode {
  const mode = MODES.find((candidate) => candidate.name === name.toLowerCase());
  if (mode) return mode;
  const names = MODES.map((candidate) => candidate.name);
  throw new InputError(`${quote(name)} is not a mode: use ${listOf(names, "or")}.${didYouMean(name, names)}`);
}
