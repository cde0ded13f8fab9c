import type { ModeOption } from "./modes/mode.ts";
import type { Handling } from "./state.ts";

export const HANDLING_LIMITS: Record<keyof Handling, number> = { das: 1000, arr: 500, softDrop: 100, dcd: 500 };

export const USUAL_BURST = 2;

/** The least and the most of each option that is a number. An I piece needs four cells either way. */
export const OPTION_LIMITS = {
  lines: [0, 100_000],
  seconds: [0, 86_400],
  width: [4, 20],
  height: [4, 24],
  previews: [0, 6],
  gravity: [0, 60_000],
  garbage: [0, 12],
  pressure: [0, 300],
  burst: [1, 12],
} satisfies Partial<Record<ModeOption, [least: number, most: number]>>;
