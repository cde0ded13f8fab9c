// Modern timing: buttons act at once, held ones repeat by the player's handling, and a landed piece waits to lock.
import { lockPiece } from "../engine/lock-piece.ts";
import { canShift, hold, shift, slide, spawn, turn } from "../engine/play.ts";
import { freeRows } from "../geometry/field.ts";
import { lowestRow, type Piece, type Turn } from "../geometry/piece.ts";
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

function fallInterval({ rules, tally, setup, control, lockedAtMs }: TetrisState<Control>): number {
  const gravity = rules.gravity(tally.level, lockedAtMs);
  if (!control.softDrop) return gravity;
  if (setup.handling.softDrop === 0) return 0;
  return Math.round(Math.min(gravity, SLOWEST_SOFT_DROP) / setup.handling.softDrop);
}

/** Brings the timers up to date after the piece has moved. */
function settle(play: Play<Control>, isReset: boolean): void {
  const { control, piece, now } = play;
  if (!piece) return;
  if (isReset) control.resets++;
  const row = lowestRow(piece);
  if (row < control.lowest) {
    control.lowest = row;
    control.resets = 0;
  }
  if (canShift(play, 0, -1)) {
    control.lockAt = Infinity;
    if (control.fallAt === Infinity) control.fallAt = now + fallInterval(play);
  } else {
    control.fallAt = Infinity;
    if (!play.rules.waitsForDrop) control.lockAt = control.resets >= MOST_RESETS ? now : now + LOCK_DELAY;
  }
}

/** Holds auto-shift back for the player's cut delay. */
function cutShift({ control, now, setup }: Play<Control>): void {
  if (setup.handling.dcd) control.shiftAt = Math.max(control.shiftAt, now + 1000 * setup.handling.dcd);
}

/** Starts the timers afresh for a new piece. */
function welcome(play: Play<Control>): void {
  const { control } = play;
  control.fallAt = Infinity;
  control.lockAt = Infinity;
  control.resets = 0;
  control.lowest = Infinity;
  control.earlyTurns = 0;
  control.earlyHold = false;
  cutShift(play);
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

/** Takes the piece down by rows that are known to be free, scores them, and restarts gravity. */
function descend(play: Play<Control>, rows: number, pointsPerRow: number): void {
  if (rows === 0) return;
  shift(play, 0, -rows);
  if (play.rules.points) play.tally.score += rows * pointsPerRow;
  play.control.fallAt = Infinity;
  settle(play, false);
}

function drop(play: Play<Control>, mostRows: number, pointsPerRow: number): void {
  if (play.piece) descend(play, freeRows(play.field, play.piece, mostRows), pointsPerRow);
}

/** Falls every row that is due by `until` at once, unless a held shift might find a gap on the way down. */
function fall(play: Play<Control>, piece: Piece, until: number): void {
  const { control } = play;
  const interval = fallInterval(play);
  const rowsDue = interval === 0 ? Infinity : 1 + Math.floor((until - play.now) / interval);
  const rows = freeRows(play.field, piece, control.direction === 0 ? rowsDue : 1);
  if (rows > 1) play.now += (rows - 1) * interval;
  descend(play, rows, control.softDrop ? SOFT_DROP_POINTS : 0);
}

function resetIf(play: Play<Control>, succeeded: boolean): void {
  if (succeeded) settle(play, true);
}

function turnBy(play: Play<Control>, by: Turn): void {
  if (!turn(play, by)) return;
  cutShift(play);
  settle(play, true);
}

/** One key, so one reset, however far the piece goes. */
function slideToWall(play: Play<Control>, direction: number): void {
  resetIf(play, slide(play, direction));
}

const PRESSES: Record<Button, (play: Play<Control>) => void> = {
  left: (play) => resetIf(play, shift(play, -1, 0)),
  right: (play) => resetIf(play, shift(play, 1, 0)),
  wallLeft: (play) => slideToWall(play, -1),
  wallRight: (play) => slideToWall(play, 1),
  cw: (play) => turnBy(play, 1),
  flip: (play) => turnBy(play, 2),
  ccw: (play) => turnBy(play, 3),
  softDrop: (play) => drop(play, play.setup.handling.softDrop === 0 ? Infinity : 1, SOFT_DROP_POINTS),
  floor: (play) => drop(play, Infinity, SOFT_DROP_POINTS),
  hardDrop(play) {
    drop(play, Infinity, HARD_DROP_POINTS);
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
    if (control.lockAt === Infinity && (!play.piece || canShift(play, 0, -1)))
      control.fallAt = now + fallInterval(play);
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
  start: () => ({
    left: false,
    right: false,
    softDrop: false,
    direction: 0,
    shiftAt: 0,
    fallAt: Infinity,
    lockAt: Infinity,
    resets: 0,
    lowest: Infinity,
    earlyTurns: 0,
    earlyHold: false,
  }),
  copy: (control) => ({
    left: control.left,
    right: control.right,
    softDrop: control.softDrop,
    direction: control.direction,
    shiftAt: control.shiftAt,
    fallAt: control.fallAt,
    lockAt: control.lockAt,
    resets: control.resets,
    lowest: control.lowest,
    earlyTurns: control.earlyTurns,
    earlyHold: control.earlyHold,
  }),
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
  resettle: (play) => settle(play, false),
  due: (state) =>
    state.piece
      ? Math.min(shiftDue(state), state.control.fallAt, state.control.lockAt)
      : state.now + countdownLeft(state),
  tick(play, until) {
    const { control, now, piece } = play;
    if (!piece || control.lockAt <= now) {
      nextPiece(play);
    } else if (shiftDue(play) <= now) {
      control.shiftAt = now + 1000 * play.setup.handling.arr;
      if (play.setup.handling.arr === 0) slideToWall(play, control.direction);
      else resetIf(play, shift(play, control.direction, 0));
    } else {
      fall(play, piece, until);
    }
  },
};
