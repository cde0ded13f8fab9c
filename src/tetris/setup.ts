import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { listOf } from "../core/text.ts";
import { fieldFromRows } from "./geometry/field.ts";
import { HANDLING_LIMITS, OPTION_LIMITS } from "./limits.ts";
import { ALL_MODES, MODES, modeNamed } from "./modes/all.ts";
import { DEFAULT_HANDLING, type TetrisSetup } from "./state.ts";

export type TetrisOptions = Partial<TetrisSetup> & Pick<TetrisSetup, "seed">;

function checkRange(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(
    `${what} must be ${least === most ? least : `a whole number from ${least} to ${most}`}, not ${value}`,
  );
}

/** Fills in the defaults, and refuses a setup that cannot be played. */
export function tetrisSetup(options: TetrisOptions): TetrisSetup {
  const mode = modeNamed(options.mode ?? "marathon");
  const { level = mode.levels[0], handling = DEFAULT_HANDLING, seed } = options;
  const setup = { ...options, mode: mode.name, level, handling };
  if (typeof seed !== "string" || seed.length > LIMITS.seedLength)
    throw new InputError(`a seed is text of at most ${LIMITS.seedLength} characters`);
  checkRange(`the level in ${mode.name}`, level, ...mode.levels);
  for (const key of ["das", "arr", "softDrop"] as const) checkRange(key, handling[key], 0, HANDLING_LIMITS[key]);
  checkRange("dcd", handling.dcd ?? 0, 0, HANDLING_LIMITS.dcd);
  for (const option of new Set(ALL_MODES.flatMap((other) => other.options))) {
    if (setup[option] === undefined || mode.options.includes(option)) continue;
    const takers = MODES.filter((other) => other.options.includes(option)).map(({ name }) => name);
    throw new InputError({
      code: "optionNotTaken",
      mode: mode.name,
      option,
      takers: listOf(takers) || "games against others",
    });
  }
  for (const [option, [least, most]] of Object.entries(OPTION_LIMITS)) {
    const value = setup[option as keyof typeof OPTION_LIMITS];
    if (value !== undefined) checkRange(option === "lines" ? "the number of lines" : option, value, least, most);
  }
  mode.check?.(setup);
  if (setup.start) {
    const rules = mode.rules(setup);
    if (setup.start.rows.some((row) => row.length !== rules.width)) throw new InputError({ code: "startNeedsWidth" });
    if (setup.start.held && !rules.buttons.includes("hold")) throw new InputError({ code: "startNeedsHold" });
    fieldFromRows(setup.start.rows, rules);
  }
  return setup;
}
