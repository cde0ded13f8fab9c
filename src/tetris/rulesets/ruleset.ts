import type { Random, RandomState } from "../../core/random.ts";
import type { AttackTable } from "../engine/attack.ts";
import type { Clear } from "../engine/clear.ts";
import type { Randomiser } from "../engine/randomisers.ts";
import type { Shape } from "../geometry/piece.ts";
import type { Button, Input, Play, TetrisState } from "../state.ts";

export interface Charge {
  readonly frames: number;
  /** A shift comes at this count, and sets it back to `kept`. Below that, the charge has been lost. */
  readonly full: number;
  readonly kept: number;
}

/**
 * When things happen: how buttons and the clock turn into the moves of `play.ts`. `Control` is what it remembers
 * between steps. Its times are microseconds.
 */
export interface Timing<Control = object> {
  /** Whether holding a button means something. If not, the keyboard's own repeats are passed on as taps. */
  readonly followsHolds: boolean;
  start(): Control;
  /** A copy that one step may change. Arrays in it are shared, so they are replaced and never changed. */
  copy(control: Readonly<Control>): Control;
  input(play: Play<Control>, input: Input): void;
  /** Whether a shift or soft drop has been pressed and not released, counting input that has yet to act. */
  isHeld(state: TetrisState<Control>, button: Button): boolean;
  /** How far auto-shift is charged, where that is a count which a player has to manage. */
  charge?(state: TetrisState<Control>): Charge;
  /** The stack has moved under the piece in play, which may have landed or be free to fall. */
  resettle?(play: Play<Control>): void;
  /** When `tick` should next run, or `Infinity`. */
  due(state: TetrisState<Control>): number;
  /** Does the one thing that is due now. It may go on to what follows by `until`, taking the clock along. */
  tick(play: Play<Control>, until: number): void;
}

/** One way to play Tetris, as a value. The engine reads these fields and never asks which ruleset it has. */
export interface Ruleset {
  readonly width: number;
  /** All rows, the hidden ones above the visible field too. Above them is a ceiling. */
  readonly height: number;
  readonly visibleRows: number;
  /** Blocks that lock above the visible rows vanish. */
  readonly dropsHiddenBlocks?: boolean;
  readonly shapes: readonly Shape[];
  readonly randomiser: Randomiser;
  /** The randomiser is not our `bag`, but deals bags too. */
  readonly dealsBags?: boolean;
  /** Another program's random numbers, in place of ours. */
  readonly generator?: { start(seed: string): RandomState; resume(state: RandomState): Random };
  readonly previews: number;
  readonly ghost: boolean;
  /** A piece on the ground waits there for a hard drop, however long that takes. */
  readonly waitsForDrop?: boolean;
  /** A piece may lock wholly above the visible field. */
  readonly noLockOut?: boolean;
  /** A clear never ends the game: its piece may lock above the field, and the next enters as high as it has to. */
  readonly clutch?: boolean;
  /** The buttons that do something. Leaving out `hold` or `hardDrop` removes that feature. */
  readonly buttons: readonly Button[];
  readonly timing: Timing;
  readonly attack: AttackTable;
  /** Microseconds to fall one row, for a piece that entered at this time of the game; `Infinity` for no gravity. */
  gravity(level: number, sinceMs?: number): number;
  /** The level after clearing `lines`. A ruleset with no levels leaves this out. */
  levelAt?(startLevel: number, lines: number): number;
  /** The points for a lock. A ruleset with no score leaves this out. */
  points?(clear: Clear, levelBefore: number, levelAfter: number): number;
  /**
   * The score after a soft drop that was held until the lock, in a timing that scores it then. `steps` counts the one
   * that was blocked too. If this is left out, each row is a point.
   */
  afterSoftDrop?(score: number, steps: number): number;
  readonly mostScore?: number;
}

/** How many rows to show above the field, so that a new piece shows whole. */
export function skyOf({ visibleRows, height, dropsHiddenBlocks }: Ruleset): number {
  return dropsHiddenBlocks ? 0 : Math.min(2, height - visibleRows);
}
