// What the bot values, in lines of attack. `npm run tune:bot` finds these; docs/bot.md has the method.
import type { AttackTable } from "../engine/attack.ts";

export const ATTACK = {
  // The stack.
  hole: -0.3408,
  holeRow: -0.7316,
  cover: -0.2115,
  overhang: -0.396,
  transition: -0.1459,
  bump: -0.0597,
  bumpSquared: -0.0186,
  height: -0.0055,
  high: -0.2362,
  veryHigh: -2.0163,
  readyRow: 0.1887,
  edgeWell: -0.1064,
  nearEdgeWell: -0.3023,
  // A slot for a T, by the lines that it would clear, and for each piece to wait for the T.
  slot0: 0.3779,
  slot1: 0.984,
  slot2: 2.1328,
  slot3: 4.4012,
  slotWait: -0.1154,
  // What is in hand.
  backToBack: 0.6876,
  combo: 0.2541,
  heldT: 0.4729,
  heldI: 0.3791,
  // A lock, on top of its attack.
  attack: 1,
  single: -0.5442,
  double: -1.7228,
  triple: -2.6156,
  tetris: -2.6625,
  mini: -1.2012,
  spinSingle: -0.888,
  spinDouble: -0.8168,
  spinTriple: -1.9695,
  perfectClear: -1.5591,
  wastedT: -0.6664,
};

export type Weights = typeof ATTACK & {
  /** For each line that a piece other than the T clears with a mini spin. */
  readonly otherSpin?: number;
  /** For each of the first few hard clears that lengthen a chain, and for each line of the surge that it holds. */
  readonly charging?: number;
  readonly charged?: number;
};

/** What a lock is worth. */
export type Rewards = Pick<
  Weights,
  | ("attack" | "single" | "double" | "triple" | "tetris" | "perfectClear" | "wastedT")
  | ("mini" | "spinSingle" | "spinDouble" | "spinTriple" | "otherSpin")
> & {
  /** For each row of garbage that it clears. */
  readonly dug?: number;
};

/** For a table with a surge. */
export const LEAGUE: Weights = {
  hole: -0.1845,
  holeRow: -0.9196,
  cover: -0.1459,
  overhang: 0.0356,
  transition: -0.3939,
  bump: -0.0694,
  bumpSquared: -0.0488,
  height: 0.0095,
  high: -0.3369,
  veryHigh: -1.7798,
  readyRow: 0.0576,
  edgeWell: -0.154,
  nearEdgeWell: -0.248,
  slot0: 0.5907,
  slot1: 0.4236,
  slot2: 2.1361,
  slot3: 4.1293,
  slotWait: -0.1558,
  backToBack: 0.4016,
  combo: 0.2735,
  heldT: 0.4745,
  heldI: 0.1946,
  attack: 1,
  single: -0.5648,
  double: -0.9126,
  triple: -3.063,
  tetris: -1.971,
  mini: -0.639,
  spinSingle: -1.1516,
  spinDouble: -1.2277,
  spinTriple: -2.0047,
  perfectClear: -0.6534,
  wastedT: -0.832,
  otherSpin: -0.0894,
  charging: 0.3622,
  charged: 0.7194,
};

/** For one whose back-to-back bonus grows, as in TETR.IO's private rooms. */
export const CHAINING: Weights = {
  hole: -0.405,
  holeRow: -0.5953,
  cover: -0.3459,
  overhang: -0.3705,
  transition: -0.3539,
  bump: -0.0513,
  bumpSquared: -0.0347,
  height: -0.0104,
  high: -0.2779,
  veryHigh: -2.0233,
  readyRow: 0.2301,
  edgeWell: -0.0551,
  nearEdgeWell: -0.3084,
  slot0: 0.5892,
  slot1: 1.0251,
  slot2: 1.8848,
  slot3: 4.2813,
  slotWait: -0.1762,
  backToBack: 0.8655,
  combo: 0.3435,
  heldT: 0.3668,
  heldI: 0.2596,
  attack: 1,
  single: -0.5576,
  double: -1.1535,
  triple: -1.9829,
  tetris: -2.9569,
  mini: -0.7735,
  spinSingle: -1.4663,
  spinDouble: -0.9465,
  spinTriple: -2.4459,
  perfectClear: -1.9443,
  wastedT: -0.9007,
  charging: 0.6474,
};

export function attackWeights({ surge, backToBack }: AttackTable): Weights {
  return surge ? LEAGUE : backToBack === "growing" ? CHAINING : ATTACK;
}

export const DIGGING: Weights = {
  hole: -0.4989,
  holeRow: -1.5006,
  cover: -0.276,
  overhang: -0.2916,
  transition: -0.2201,
  bump: -0.1492,
  bumpSquared: -0.0167,
  height: -0.1075,
  high: -0.1165,
  veryHigh: -1.1389,
  readyRow: 0,
  edgeWell: 0,
  nearEdgeWell: 0,
  slot0: 0,
  slot1: 0,
  slot2: 0,
  slot3: 0,
  slotWait: 0,
  backToBack: 0,
  combo: 0,
  heldT: 0,
  heldI: 0,
  attack: 0,
  single: 0.1024,
  double: 0.1977,
  triple: 0.2341,
  tetris: 0.3862,
  mini: 0.0616,
  spinSingle: 0.1294,
  spinDouble: 0.1647,
  spinTriple: 0.257,
  perfectClear: 0,
  wastedT: 0,
};

/** For the NES. The last six are for `advice/classic.ts`. */
export const CLASSIC = {
  hole: -1.0538,
  holeRow: -2.2906,
  cover: -0.2194,
  overhang: -1.7447,
  transition: -0.3561,
  bump: -0.0575,
  bumpSquared: -0.0438,
  height: -0.04,
  high: -0.2932,
  veryHigh: -0.4804,
  readyRow: 0.3684,
  edgeWell: 0,
  nearEdgeWell: 0,
  slot0: -9,
  slot1: -9,
  slot2: -9,
  slot3: -9,
  slotWait: 0,
  backToBack: 0,
  combo: 0,
  heldT: 0,
  heldI: 0,
  attack: 0,
  single: -0.6647,
  double: -1.0512,
  triple: -0.475,
  tetris: 3.0508,
  mini: 0,
  spinSingle: 0,
  spinDouble: 0,
  spinTriple: 0,
  perfectClear: 0,
  wastedT: 0,
  inWell: -0.5,
  pit: -0.16,
  lowLeft: -0.1381,
  leftCutOff: -0.3003,
  rightCutOff: -1.3249,
  highMiddle: -0.3614,
};

export type ClassicWeights = typeof CLASSIC;

// The others are not tuned. Each is one of those, changed for what its mode rewards.

/** A clear is worth its points, for which combos do little. A Tetris scores less than it sends, so its toll is lower. */
export const SCORING: Weights = { ...ATTACK, combo: 0.05, double: -1.5, triple: -2, tetris: -1.4, perfectClear: 0 };

/** Every line counts the same, so a slot for a T is only a hole, and any gap that is covered costs time. */
export const SPRINTING: Weights = { ...DIGGING, hole: -1, overhang: -1.5, slot0: -9, slot1: -9, slot2: -9, slot3: -9 };

/** In the B type any line counts, and there is no well to keep. */
export const CLASSIC_DIGGING: ClassicWeights = { ...CLASSIC, ...SPRINTING, inWell: 0 };
