import { rounded, type Summary } from "../../core/summary.ts";
import { ratio } from "../../core/text.ts";
import { modeNamed } from "../modes/all.ts";
import { elapsed, type Tally, type TetrisSetup, type TetrisState } from "../state.ts";

/** Games compete for a record only under the same mode and variant. */
export function modeOf(setup: TetrisSetup): string {
  const mode = modeNamed(setup.mode);
  return [mode.name, ...(mode.variant?.(setup) ?? [])].filter(Boolean).join(" ");
}

export function ratesOf({ pieces, keys, attack, tetrises, lines }: Tally, timeMs: number) {
  return {
    piecesPerSecond: rounded(ratio(pieces, timeMs / 1000)),
    keysPerPiece: rounded(ratio(keys, pieces)),
    attackPerMinute: rounded(ratio(attack, timeMs / 60_000)),
    tetrisRate: rounded(ratio(4 * tetrises, lines)),
  };
}

export function summarise(state: TetrisState): Summary {
  const { setup, tally, outcome, splits } = state;
  const unit = modeNamed(setup.mode).unit(setup);
  const timeMs = elapsed(state);
  const raced = outcome === "won" ? timeMs : null;
  const result = unit === "time" ? raced : { ...tally, survived: timeMs }[unit];
  const splitTimes =
    unit === "time" ? Object.fromEntries(splits.map((time, index) => [`split${index + 1}`, time])) : {};
  return {
    game: "tetris",
    mode: modeOf(setup),
    ...(setup.seeded && { seed: setup.seed }),
    outcome,
    timeMs,
    unit,
    result: outcome === "unfinished" ? null : result,
    figures: { ...tally, ...ratesOf(tally, timeMs), ...splitTimes },
  };
}
