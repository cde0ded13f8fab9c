import { clockTime, grouped } from "../../core/text.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import type { FigureName } from "../../tetris/modes/mode.ts";
import { pressureOf } from "../../tetris/modes/survival.ts";
import { projectedScore } from "../../tetris/results/projection.ts";
import { modeOf, ratesOf } from "../../tetris/results/summary.ts";
import type { Charge } from "../../tetris/rulesets/ruleset.ts";
import { countdownLeft, elapsed, type TetrisSetup, type TetrisState } from "../../tetris/state.ts";
import type { Settings } from "../settings/settings.ts";
import { seedLabel } from "./games.ts";

type Figure = [label: string, value: string];

const COUNT_MS = 500;

export function titleOf(setup: TetrisSetup): string {
  const title = setup.deal ? `${setup.mode} ${setup.deal.name}` : modeOf(setup);
  return setup.seeded ? `${title}, ${seedLabel(setup.seed)}` : title;
}

/** The number that a countdown shows, or 0 once it is over. */
export function countOf(state: TetrisState): number {
  return Math.ceil(countdownLeft(state) / 1000 / COUNT_MS);
}

/** A race shows tenths of a second while it runs. */
export function clockStepMs({ script }: TetrisState): number {
  return script.countdownMs ? 100 : 1000;
}

function clockFigure(state: TetrisState): Figure {
  const time = elapsed(state);
  if (state.outcome !== "unfinished") return ["Time", clockTime(time, 3)];
  const decimals = Number(clockStepMs(state) < 1000);
  return state.goal.timeMs
    ? ["Left", clockTime(state.goal.timeMs - time, decimals)]
    : ["Time", clockTime(time, decimals)];
}

/** Rates are as of the last lock, so that they do not flicker in between. */
function figureOf(state: TetrisState, name: FigureName): Figure {
  const { tally, goal, outcome, lockedAtMs } = state;
  const rates = () => ratesOf(tally, outcome === "unfinished" ? lockedAtMs : elapsed(state));
  const towards = (key: "lines" | "dug" | "pieces") =>
    goal[key] ? `${Math.min(tally[key], goal[key])}/${goal[key]}` : grouped(tally[key]);
  switch (name) {
    case "score":
      return ["Score", grouped(tally.score)];
    case "level":
      return ["Level", String(tally.level)];
    case "lines":
      return ["Lines", towards(name)];
    case "dug":
      return ["Dug", towards(name)];
    case "pieces":
      return ["Pieces", towards(name)];
    case "time":
      return clockFigure(state);
    case "piecesPerSecond":
      return ["Pieces/s", rates().piecesPerSecond.toFixed(2)];
    case "keysPerPiece":
      return ["Keys/piece", rates().keysPerPiece.toFixed(2)];
    case "attackPerMinute":
      return ["Attack/min", rates().attackPerMinute.toFixed(rates().attackPerMinute < 100 ? 1 : 0)];
    case "presses":
      return ["Presses", String(state.steering.presses)];
    case "faults":
      return ["Faults", String(tally.faults)];
    case "tetrisRate":
      return ["Tetris rate", `${Math.round(100 * rates().tetrisRate)}%`];
    case "drought":
      return ["Drought", String(tally.drought)];
    case "pressure":
      return ["Pressure", `${pressureOf(state)}/min`];
    case "burn":
      return ["Burn", String(state.breakdown.burn)];
    case "pace": {
      const score = projectedScore(state);
      return ["Pace", score === undefined ? "-" : grouped(score)];
    }
  }
}

export function figuresOf(state: TetrisState): Figure[] {
  return modeNamed(state.setup.mode).figures.map((name) => figureOf(state, name));
}

/** What the auto-shift meter shows, if there is one. */
export function shownCharge(state: TetrisState, settings: Settings): Charge | undefined {
  const charge = state.outcome === "unfinished" ? state.rules.timing.charge?.(state) : undefined;
  return charge && settings.get("tetris.das_meter") ? charge : undefined;
}

/** The figures stay the same for as long as these do, which are quicker to find. */
export function figureSources(state: TetrisState): unknown[] {
  const { setup, field, queue, outcome, tally, steering } = state;
  const { figures } = modeNamed(setup.mode);
  const showsKeys = figures.includes("keysPerPiece") || figures.includes("presses");
  const step = clockStepMs(state);
  // A clock that counts down rounds the other way.
  const clock = Math.floor(elapsed(state) / step) + Math.ceil(elapsed(state) / step);
  return [
    field,
    queue,
    outcome,
    tally.score,
    tally.faults,
    tally.drought,
    clock,
    showsKeys && tally.keys,
    showsKeys && steering.presses,
  ];
}
