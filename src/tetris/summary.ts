import { rounded, type Summary } from "../core/summary.ts";
import { ratio } from "../core/text.ts";
import { modeNamed } from "./modes.ts";
import { elapsed, type TetrisSetup, type TetrisState } from "./state.ts";

/** Games compete for a record only under the same mode and goal. */
export function modeOf(setup: TetrisSetup): string {
  const mode = modeNamed(setup.mode);
  const lines = mode.goal(setup).lines ?? 0;
  if (lines === (mode.goal({ ...setup, lines: undefined }).lines ?? 0)) return mode.name;
  return `${mode.name} ${lines || "endless"}`;
}

export function summarise(state: TetrisState): Summary {
  const { setup, tally, outcome } = state;
  const { unit } = modeNamed(setup.mode);
  const timeMs = elapsed(state);
  const result = unit === "time" ? (outcome === "won" ? timeMs : null) : tally[unit];
  return {
    game: "tetris",
    mode: modeOf(setup),
    ...(setup.seeded && { seed: setup.seed }),
    outcome,
    timeMs,
    unit,
    result: outcome === "unfinished" ? null : result,
    figures: { ...tally, piecesPerSecond: rounded(ratio(tally.pieces, timeMs / 1000)) },
  };
}
