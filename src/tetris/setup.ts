import { InputError } from "../core/errors.ts";
import { modeNamed } from "./modes.ts";
import { DEFAULT_HANDLING, type Handling, type TetrisSetup } from "./state.ts";

export const HANDLING_LIMITS: Record<keyof Handling, number> = { das: 1000, arr: 500, softDrop: 100 };
export const MOST_LINES = 100_000;

export type TetrisOptions = Partial<TetrisSetup> & Pick<TetrisSetup, "seed">;

function checkRange(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(
    `${what} must be ${least === most ? least : `a whole number from ${least} to ${most}`}, not ${value}`,
  );
}

/** Fills in the defaults, and refuses a setup that cannot be played. */
export function tetrisSetup(options: TetrisOptions): TetrisSetup {
  const { name, levels } = modeNamed(options.mode ?? "marathon");
  const { level = levels[0], handling = DEFAULT_HANDLING, lines } = options;
  checkRange(`the level in ${name}`, level, ...levels);
  for (const key of ["das", "arr", "softDrop"] as const) checkRange(key, handling[key], 0, HANDLING_LIMITS[key]);
  if (lines !== undefined) checkRange("the number of lines", lines, 0, MOST_LINES);
  return { ...options, mode: name, level, handling };
}
