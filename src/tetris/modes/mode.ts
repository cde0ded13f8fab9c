import type { Unit } from "../../core/summary.ts";
import type { Outline } from "../geometry/outline.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Arrival, Play, TetrisSetup, TetrisState } from "../state.ts";

/** The game is won on reaching any of these. */
export interface Goal {
  readonly lines?: number;
  /** Rows of garbage to clear. */
  readonly dug?: number;
  readonly pieces?: number;
  readonly timeMs?: number;
}

/** What a mode does to a game, besides setting its goal. */
export interface Script {
  readonly countdownMs?: number;
  /** The player may end the game at any time, and it counts as complete. */
  readonly isOpenEnded?: boolean;
  /** Prepares the field, before the first piece. */
  begin?(play: Play): void;
  /** A piece has entered. */
  onEnter?(play: Play): void;
  /** The piece is about to lock. If this says no, it goes back to the top instead. */
  accepts?(play: Play): boolean;
  afterLock?(play: Play): void;
  /** Garbage has arrived from a rival. */
  receive?(play: Play, arrival: Arrival): void;
  /** When `tick` should next run, in microseconds. It goes before whatever else is due then. */
  due?(state: TetrisState): number;
  tick?(play: Play): void;
  /** The points for reaching the goal. */
  bonus?(setup: TetrisSetup): number;
  /** The stack has reached the top. If this says yes, it has made room and the game goes on. */
  rescues?(play: Play): boolean;
  /** What to mark on the field. */
  outlines?(state: TetrisState): readonly Outline[];
}

export type FigureName =
  | "score"
  | "level"
  | "lines"
  | "dug"
  | "time"
  | "pieces"
  | "piecesPerSecond"
  | "keysPerPiece"
  | "attackPerMinute"
  | "presses"
  | "faults"
  | "tetrisRate"
  | "drought"
  | "burn"
  | "pace"
  | "pressure";

export const LIVE_FIGURES: readonly FigureName[] = ["piecesPerSecond", "keysPerPiece", "attackPerMinute", "faults"];

/** The parts of a setup that only some modes take. */
export type ModeOption = Exclude<keyof TetrisSetup, "mode" | "seed" | "seeded" | "level" | "handling">;

/** A ruleset with something to aim for. */
export interface Mode {
  readonly name: string;
  readonly about: string;
  /** The start levels on offer; the first is the default. */
  readonly levels: readonly [first: number, last: number];
  readonly options: readonly ModeOption[];
  /** What to show beside the field. */
  readonly figures: readonly FigureName[];
  /** What its records are measured in. */
  unit(setup: TetrisSetup): Unit;
  rules(setup: TetrisSetup): Ruleset;
  goal(setup: TetrisSetup): Goal;
  script?(setup: TetrisSetup): Script;
  /** Words that set this game's records apart from those of the plain mode. */
  variant?(setup: TetrisSetup): readonly (string | false | undefined)[];
  /** Throws an `InputError` if its options cannot work together. */
  check?(setup: TetrisSetup): void;
}

export const COUNTDOWN_MS = 1500;
