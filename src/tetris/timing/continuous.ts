// Modern timing: buttons act at once, held ones repeat by the player's handling, and a landed piece waits to lock.
import { lockPiece } from "../engine/lock-piece.ts";
import { canShift, hold, shift, spawn, turn } from "../engine/play.ts";
import { lowestRow, type Turn } from "../geometry/piece.ts";
import { TURNS } from "../moves/routes.ts";
import type { Timing } from "../rulesets/ruleset.ts";
import { type Button, countdownLeft, type Input, type Play, type TetrisState } from "../state.ts";

const LOCK_DELAY = 500_000;
const MOST_RESETS = 15;
/** Soft drop multiplies a gravity of at least a row a second, so that it works where there is none. */
const SLOWEST_SOFT_DROP = 1_000_000;
const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;

interface Control {
  left: boolean;
  right: boolean;
  softDrop: boolean;
  /** Of the directions held, the one pressed last: -1, 0 or 1. */
  direction: number;
  shiftAt: number;
  /** `Infinity` while the piece is on the ground. */
  fallAt: number;
  /** `Infinity` while the piece is in the air. */
  lockAt: number;
  /** Shifts and turns since the piece was last lower than ever. */
  resets: number;
  lowest: number;
  /** Quarter turns and a hold asked for during the countdown, which the first piece gets as it enters. */
  earlyTurns: number;
  earlyHold: boolean;
}

function fallInterval({ rules, tally, setup, control }: TetrisState<Control>): number {
  const gravity = rules.gravity(tally.level);
  if (!control.softDrop) return gravity;
  return setup.handling.softDrop && Math.round(Math.min(gravity, SLOWEST_SOFT_DROP) / setup.handling.softDrop);
}

/** Brings the timers up to date after the piece has moved. */
function settle(play: Play<Control>, isReset: boolean): void {
  const { control, piece, now } = play;
  if (!piece) return;
  if (isReset) control.resets++;
  if (lowestRow(piece) < control.lowest) [control.lowest, control.resets] = [lowestRow(piece), 0];
  if (canShift(play, 0, -1)) {
    control.lockAt = Infinity;
    if (control.fallAt === Infinity) control.fallAt = now + fallInterval(play);
  } else {
    control.fallAt = Infinity;
    control.lockAt = control.resets >= MOST_RESETS ? now : now + LOCK_DELAY;
  }
}

/** The part of the control that starts again with each piece. */
const FOR_NEW_PIECE = {
  fallAt: Infinity,
  lockAt: Infinity,
  resets: 0,
  lowest: Infinity,
  earlyTurns: 0,
  earlyHold: false,
};

function welcome(play: Play<Control>): void {
  Object.assign(play.control, FOR_NEW_PIECE);
  settle(play, false);
}

function nextPiece(play: Play<Control>): void {
  lockPiece(play);
  if (play.outcome === "unfinished" && !play.piece) spawn(play);
  const { earlyHold, earlyTurns } = play.control;
  if (earlyHold) hold(play);
  if (earlyTurns % 4 !== 0) turn(play, (earlyTurns % 4) as Turn);
  welcome(play);
}

function fall(play: Play<Control>, points: number): boolean {
  if (!shift(play, 0, -1)) return false;
  if (play.rules.points) play.tally.score += points;
  play.control.fallAt = Infinity;
  settle(play, false);
  return true;
}

function fallToFloor(play: Play<Control>, points: number): void {
  while (fall(play, points));
}

function resetIf(play: Play<Control>, succeeded: boolean): void {
  if (succeeded) settle(play, true);
}

/** One key, so one reset, however far the piece goes. */
function slide(play: Play<Control>, direction: number): void {
  const succeeded = canShift(play, direction, 0);
  while (shift(play, direction, 0));
  resetIf(play, succeeded);
}

const PRESSES: Record<Button, (play: Play<Control>) => void> = {
  left: (play) => resetIf(play, shift(play, -1, 0)),
  right: (play) => resetIf(play, shift(play, 1, 0)),
  wallLeft: (play) => slide(play, -1),
  wallRight: (play) => slide(play, 1),
  cw: (play) => resetIf(play, turn(play, 1)),
  flip: (play) => resetIf(play, turn(play, 2)),
  ccw: (play) => resetIf(play, turn(play, 3)),
  softDrop: (play) => (play.setup.handling.softDrop ? fall : fallToFloor)(play, SOFT_DROP_POINTS),
  floor: (play) => fallToFloor(play, SOFT_DROP_POINTS),
  hardDrop(play) {
    fallToFloor(play, HARD_DROP_POINTS);
    nextPiece(play);
  },
  hold(play) {
    if (hold(play)) welcome(play);
  },
};

function trackHeld(play: Play<Control>, { type, button }: Input): void {
  const { control, now } = play;
  const down = type === "press";
  if (button === "softDrop" && control.softDrop !== down) {
    control.softDrop = down;
    if (control.lockAt === Infinity) control.fallAt = now + fallInterval(play);
  } else if (button === "left" || button === "right") {
    control[button] = down;
    const direction = down ? (button === "left" ? -1 : 1) : Number(control.right) - Number(control.left);
    if (down || direction !== control.direction) control.shiftAt = now + 1000 * play.setup.handling.das;
    control.direction = direction;
  }
}

/** A blocked auto-shift waits, charged, and costs no wake-ups. */
function shiftDue(state: TetrisState<Control>): number {
  const { direction, shiftAt } = state.control;
  return direction !== 0 && canShift(state, direction, 0) ? Math.max(shiftAt, state.now) : Infinity;
}

export const continuous: Timing<Control> = {
  followsHolds: true,
  start: () => ({ left: false, right: false, softDrop: false, direction: 0, shiftAt: 0, ...FOR_NEW_PIECE }),
  input(play, input) {
    const { type, button } = input;
    if (type === "press" || type === "release") trackHeld(play, input);
    if (type === "release") return;
    if (play.piece) return PRESSES[button](play);
    play.control.earlyTurns += TURNS[button] ?? 0;
    play.control.earlyHold ||= button === "hold";
  },
  isHeld: ({ control }, button) =>
    (button === "left" || button === "right" || button === "softDrop") && control[button],
  due: (state) =>
    state.piece
      ? Math.min(shiftDue(state), state.control.fallAt, state.control.lockAt)
      : state.now + countdownLeft(state),
  tick(play) {
    const { control, now } = play;
    if (!play.piece || control.lockAt <= now) {
      nextPiece(play);
    } else if (shiftDue(play) <= now) {
      control.shiftAt = now + 1000 * play.setup.handling.arr;
      if (play.setup.handling.arr === 0) slide(play, control.direction);
      else resetIf(play, shift(play, control.direction, 0));
    } else {
      fall(play, control.softDrop ? SOFT_DROP_POINTS : 0);
    }
  },
};
