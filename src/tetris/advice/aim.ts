import type { Timed } from "../../core/record/replay.ts";
import { isNes } from "../bot/situation.ts";
import { speedsOf } from "../bot/tapper.ts";
import { modeNamed } from "../modes/all.ts";
import type { Speeds } from "../moves/tapping.ts";
import type { Button, TetrisState } from "../state.ts";
import { FRAME } from "../timing/frames.ts";

/** What a move is judged by: the goal of its mode, as things stand. */
export type Aim =
  /** `left` is the lines, or the rows of garbage, that are still to be cleared. */
  | { readonly type: "sprint" | "dig"; readonly left: number }
  /** `isInstant`: pieces reach the stack before they can be steered over it. */
  | { readonly type: "score"; readonly level: number; readonly isInstant?: boolean }
  | { readonly type: "attack" }
  /** The frames that a piece takes to fall a row, and that the player takes for a tap. `digs` is for the B type. */
  | ({ readonly type: "nes"; readonly level: number; readonly digs: boolean } & Speeds);

/** The console's own auto-shift, once it is charged: ten shifts a second. */
export const DAS_FRAMES = 6;
/** In microseconds a row. A piece then falls the whole field in a fifth of a second. */
const INSTANT = 10_000;

/** `isVersus` is not in a side's own state. `tapFrames` is the player's speed, if it is known. */
export function aimOf(state: TetrisState, { isVersus = false, tapFrames = DAS_FRAMES } = {}): Aim {
  const { setup, rules, goal, tally, script } = state;
  const [{ level }, gravity] = [tally, rules.gravity(tally.level)];
  if (isNes(state)) return { type: "nes", level, digs: setup.type === "b", ...speedsOf(state, tapFrames) };
  if (isVersus || setup.mode === "survival" || script.receive) return { type: "attack" };
  if (goal.dug) return { type: "dig", left: goal.dug - tally.dug };
  if (goal.lines && modeNamed(setup.mode).unit(setup) === "time")
    return { type: "sprint", left: goal.lines - tally.lines };
  return { type: "score", level, isInstant: gravity < INSTANT };
}

/** Taps further apart than this are not one run. Fewer runs than that say nothing of a player's speed. */
const RUN = { ms: 250, fewest: 8 };
const FASTEST_TAP_FRAMES = 2;

/** The frames from one tap to the next when a player is in a hurry, if that beats the auto-shift. */
export function tapFramesIn(actions: readonly Timed<{ readonly type: string; readonly button?: Button }>[]): number {
  const taps = actions.filter(({ action }) => /^(press|tap) (left|right)$/.test(`${action.type} ${action.button}`));
  const gaps = taps
    .flatMap(({ time, action }, at) => (taps[at - 1]?.action.button === action.button ? time - taps[at - 1].time : []))
    .filter((ms) => ms <= RUN.ms)
    .sort((a, b) => a - b);
  if (gaps.length < RUN.fewest) return DAS_FRAMES;
  return Math.max(FASTEST_TAP_FRAMES, Math.min(DAS_FRAMES, Math.round((1000 * gaps[gaps.length >> 2]) / FRAME)));
}
