// The timing of the NES: buttons are read once a frame, and within a frame a piece shifts, then turns, then falls.
import { lockPiece } from "../engine/lock-piece.ts";
import { enter, shift, turn } from "../engine/play.ts";
import type { Timing } from "../rulesets/ruleset.ts";
import type { Button, Input, Play, TetrisState } from "../state.ts";

/** Microseconds, at 60.0988 frames a second. */
export const FRAME = 1_000_000 / 60.0988;

const FIRST_WAIT = 96;
const DAS_CHARGED = 16;
const DAS_AFTER_REPEAT = 10;
const SOFT_DROP_FRAMES = 2;
/** A second's worth of input is more than fingers can get ahead by. */
const MOST_PENDING = 60;

/** Frames are numbered from the start of the game. */
interface Control {
  /** The last frame that was run. Frames in which nothing can happen are passed over. */
  frame: number;
  /** Input that no frame has read yet, and the frame that will. */
  pending: readonly Input[];
  readAt: number;
  held: readonly Button[];
  charge: number;
  tappedAt: number;
  spawnAt: number;
  /** Gravity counts from this frame, and does nothing up to `waitUntil`. */
  fellAt: number;
  waitUntil: number;
  /** When soft drop next steps, and the rows that it has dropped; `Infinity` when it is off. */
  dropAt: number;
  dropped: number;
  /** A new piece needs a fresh press of Down, so the repeats of an old one are ignored. */
  isDownSpent: boolean;
}

interface Pad {
  readonly held: readonly Button[];
  readonly pressed: readonly Button[];
  /** A tap of Down, from a terminal that cannot hold it, which steps one row. */
  readonly nudged: boolean;
}

const NO_BUTTONS: readonly Button[] = [];

const isSideways = (button: Button) => button === "left" || button === "right";
const actsEachFrame = (button: Button) => isSideways(button) || button === "softDrop";

/** Whether the pad would have to show two things at once to take this input in the same frame. */
function clashes(pressed: readonly Button[], { type, button }: Input): boolean {
  return pressed.includes(button) || (type !== "release" && isSideways(button) && pressed.some(isSideways));
}

/** A keyboard's own repeat may be faster than the console's auto-shift, and is held to that. */
function isIgnored(control: Control, { type, button }: Input): boolean {
  if (type !== "repeat") return false;
  if (button === "softDrop") return control.isDownSpent;
  return isSideways(button) && control.frame < control.tappedAt + DAS_CHARGED - DAS_AFTER_REPEAT;
}

/** Takes input until it clashes; the rest waits a frame, so none is lost. */
function readPad(control: Control): Pad {
  control.readAt = control.frame + 1;
  if (control.pending.length === 0) return { pressed: NO_BUTTONS, held: control.held, nudged: false };
  const pressed: Button[] = [];
  const tapped: Button[] = [];
  let read = 0;
  for (const input of control.pending) {
    if (clashes(pressed, input)) break;
    read++;
    if (isIgnored(control, input)) continue;
    const { type, button } = input;
    if (type !== "release") pressed.push(button);
    if (type !== "release" && isSideways(button)) control.tappedAt = control.frame;
    if (type === "tap" || type === "repeat") {
      tapped.push(button);
    } else {
      const others = control.held.filter((other) => other !== button);
      control.held = type === "press" ? [...others, button] : others;
    }
  }
  control.pending = control.pending.slice(read);
  if (pressed.includes("softDrop")) control.isDownSpent = false;
  return { pressed, held: control.held.concat(tapped.filter(isSideways)), nudged: tapped.includes("softDrop") };
}

function shiftPhase(play: Play<Control>, { held, pressed }: Pad): void {
  const { control } = play;
  if (held.includes("softDrop") || !held.some(isSideways)) return;
  if (pressed.some(isSideways)) {
    control.charge = 0;
  } else {
    control.charge++;
    if (control.charge < DAS_CHARGED) return;
    control.charge = DAS_AFTER_REPEAT;
  }
  if (!shift(play, held.includes("right") ? 1 : -1, 0)) control.charge = DAS_CHARGED;
}

function gravityFrame({ rules, tally, control }: TetrisState<Control>): number {
  return Math.max(control.waitUntil + 1, control.fellAt + Math.round(rules.gravity(tally.level) / FRAME));
}

/** The entry delay grows with the height of the lock. A clear adds five steps, each on a frame divisible by four. */
function land(play: Play<Control>, isSoft: boolean): void {
  const { control, tally, rules } = play;
  const y = play.piece?.y ?? 0;
  const { lines } = tally;
  tally.score = rules.afterSoftDrop?.(tally.score, control.dropped + Number(isSoft)) ?? tally.score + control.dropped;
  lockPiece(play);
  const clearing = tally.lines > lines ? 20 - (control.frame % 4) : 0;
  control.spawnAt = control.frame + clearing + Math.min(18, 10 + 2 * Math.floor((y + 2) / 4));
}

function fallPhase(play: Play<Control>, { held, pressed, nudged }: Pad): void {
  const { control } = play;
  const isDownAlone = held.includes("softDrop") && !held.some(isSideways);
  if (pressed.includes("softDrop")) control.waitUntil = 0;
  if (!isDownAlone || pressed.includes("softDrop")) {
    control.dropAt = isDownAlone ? control.frame + SOFT_DROP_FRAMES : Infinity;
    control.dropped = 0;
  }
  const isSoft = control.frame >= control.dropAt;
  if (!isSoft && !nudged && control.frame < gravityFrame(play)) return;
  if (isSoft) control.dropAt += SOFT_DROP_FRAMES;
  control.fellAt = control.frame;
  if (shift(play, 0, -1)) control.dropped += Number(isSoft);
  else land(play, isSoft);
}

/** The next frame in which something happens with no more input. */
function ownFrame(state: TetrisState<Control>): number {
  const { held, frame, spawnAt } = state.control;
  if (!state.piece) return spawnAt;
  return held.some(actsEachFrame) ? frame + 1 : gravityFrame(state);
}

function nextFrame(state: TetrisState<Control>): number {
  const { pending, readAt } = state.control;
  return pending.length > 0 ? Math.min(readAt, ownFrame(state)) : ownFrame(state);
}

export const frames: Timing<Control> = {
  followsHolds: true,
  start: () => ({
    frame: -1,
    pending: [],
    readAt: 0,
    held: [],
    charge: 0,
    tappedAt: -Infinity,
    spawnAt: 0,
    fellAt: 0,
    waitUntil: FIRST_WAIT,
    dropAt: Infinity,
    dropped: 0,
    isDownSpent: false,
  }),
  copy: (control) => ({
    frame: control.frame,
    pending: control.pending,
    readAt: control.readAt,
    held: control.held,
    charge: control.charge,
    tappedAt: control.tappedAt,
    spawnAt: control.spawnAt,
    fellAt: control.fellAt,
    waitUntil: control.waitUntil,
    dropAt: control.dropAt,
    dropped: control.dropped,
    isDownSpent: control.isDownSpent,
  }),
  input({ control, now }, input) {
    if (control.pending.length === 0) control.readAt = Math.max(control.frame, Math.floor(now / FRAME)) + 1;
    // A release is always taken, or its button would stick.
    if (control.pending.length < MOST_PENDING || input.type === "release")
      control.pending = [...control.pending.slice(-2 * MOST_PENDING), input];
  },
  isHeld({ control }, button) {
    const last = control.pending.findLast(
      (input) => input.button === button && (input.type === "press" || input.type === "release"),
    );
    return last ? last.type === "press" : control.held.includes(button);
  },
  charge: ({ control }) => ({ frames: control.charge, full: DAS_CHARGED, kept: DAS_AFTER_REPEAT }),
  due: (state) => Math.ceil(nextFrame(state) * FRAME),
  tick(play) {
    const { control } = play;
    control.frame = nextFrame(play);
    const pad = readPad(control);
    if (play.piece) {
      shiftPhase(play, pad);
      if (pad.pressed.includes("cw")) turn(play, 1);
      else if (pad.pressed.includes("ccw")) turn(play, 3);
      fallPhase(play, pad);
    } else if (control.frame >= control.spawnAt) {
      // It enters even where it overlaps the stack. The game ends only if it locks there.
      enter(play);
      control.fellAt = control.frame;
      control.dropAt = Infinity;
      control.dropped = 0;
      control.isDownSpent = true;
    }
  },
};
