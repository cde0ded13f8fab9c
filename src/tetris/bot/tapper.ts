import { masksOf } from "../moves/rows.ts";
import { type Speeds, type Tap, Tapping } from "../moves/tapping.ts";
import type { Button, TetrisState } from "../state.ts";
import { FRAME } from "../timing/frames.ts";
import { USUAL_NES } from "./levels.ts";
import type { Choice } from "./situation.ts";

/** Players count 60 frames to a second. A rate that falls between two whole frames gets the slower. */
export function tapFramesAt(tapHz = USUAL_NES.tapHz): number {
  return Math.ceil(60 / tapHz);
}

export function speedsOf({ rules, tally }: TetrisState, tapFrames: number): Speeds {
  return { fallFrames: Math.round(rules.gravity(tally.level) / FRAME), tapFrames };
}

/** The frame that will read a button that is pressed now. */
const nextFrame = ({ now }: TetrisState) => Math.floor(now / FRAME) + 1;

/** The game's time, in whole milliseconds, by which that frame has run. */
export function nextFrameMs(state: TetrisState): number {
  return Math.ceil((nextFrame(state) * FRAME) / 1000);
}

/** Taps one NES piece into its place, no faster than a player could. It is to be asked in every frame. */
export class Tapper {
  readonly #speeds: Speeds;
  readonly #taps: Tap[];
  #readyAt = 0;

  constructor({ field, piece }: TetrisState, choice: Choice | undefined, speeds: Speeds) {
    this.#speeds = speeds;
    this.#taps = (piece && choice && new Tapping(speeds).tapsTo(masksOf(field), piece.shape, choice)) ?? [];
  }

  /** The buttons to tap now. */
  take(state: TetrisState): readonly Button[] {
    const { fallFrames, tapFrames } = this.#speeds;
    const [tap] = this.#taps;
    if (!state.piece || nextFrame(state) < this.#readyAt) return [];
    // On a slow level, a piece that is over its place is hurried down.
    if (tap ? state.piece.y > tap.y : fallFrames <= tapFrames) return [];
    this.#readyAt = nextFrame(state) + tapFrames;
    return this.#taps.shift()?.buttons ?? ["softDrop"];
  }
}
