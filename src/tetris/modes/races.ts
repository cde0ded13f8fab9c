// The modes that are played against the clock. Their gravity stays at that of level 1.
import { InputError } from "../../core/errors.ts";
import { clockTime } from "../../core/text.ts";
import { garbageRow, raise, withModeRandom } from "../engine/garbage.ts";
import { EMPTY, GARBAGE } from "../geometry/field.ts";
import { steady } from "../rulesets/modern.ts";
import type { Play, TetrisSetup } from "../state.ts";
import { COUNTDOWN_MS, LIVE_FIGURES, type Mode } from "./mode.ts";

const SPRINT_LINES = 40;
const ULTRA_SECONDS = 120;
const DIG_ROWS = 10;
/** The most rows of garbage on the field at a time. */
const DIG_DEPTH = 9;

function needsAnEnd({ mode, lines, seconds }: TetrisSetup): void {
  if (lines === 0 || seconds === 0) throw new InputError(`${mode} needs a goal above 0; zen plays without end`);
}

const race = {
  levels: [1, 1],
  rules: () => steady,
  script: () => ({ countdownMs: COUNTDOWN_MS }),
  check: needsAnEnd,
} as const;

export const sprint: Mode = {
  ...race,
  name: "sprint",
  about: "40 lines, as fast as you can",
  options: ["lines", "start"],
  figures: ["lines", "time", ...LIVE_FIGURES],
  unit: () => "time",
  goal: ({ lines = SPRINT_LINES }) => ({ lines }),
  variant: ({ lines = SPRINT_LINES }) => [lines !== SPRINT_LINES && `${lines}`],
};

export const ultra: Mode = {
  ...race,
  name: "ultra",
  about: "The highest score in two minutes",
  options: ["seconds", "start"],
  figures: ["score", "time", "lines", ...LIVE_FIGURES],
  unit: () => "score",
  goal: ({ seconds = ULTRA_SECONDS }) => ({ timeMs: 1000 * seconds }),
  variant: ({ seconds = ULTRA_SECONDS }) => [seconds !== ULTRA_SECONDS && clockTime(1000 * seconds)],
};

/** No hole is ever under the one above it. */
function refill(play: Play): void {
  const { width } = play.rules;
  const wanted = Math.min(DIG_DEPTH, (play.goal.dug ?? 0) - play.tally.dug);
  for (let rows = play.field.filter((row) => row.includes(GARBAGE)).length; rows < wanted; rows++) {
    const above = play.field[0].indexOf(EMPTY);
    const choices = rows === 0 ? width : width - 1;
    const offset = 1 + withModeRandom(play, (random) => random.below(choices));
    raise(play, [garbageRow(width, (above + offset) % width)]);
  }
}

export const dig: Mode = {
  ...race,
  name: "dig",
  about: "Clear ten rows of messy garbage",
  options: ["lines"],
  figures: ["dug", "time", "pieces", ...LIVE_FIGURES],
  unit: () => "time",
  goal: ({ lines = DIG_ROWS }) => ({ dug: lines }),
  script: () => ({ countdownMs: COUNTDOWN_MS, begin: refill, afterLock: refill }),
  variant: ({ lines = DIG_ROWS }) => [lines !== DIG_ROWS && `${lines}`],
};
