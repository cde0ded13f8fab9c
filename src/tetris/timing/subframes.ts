// The timing of TETR.IO: sixty frames a second, with keys timed to a tenth of one. Before each key, and at the end of
// each frame, auto-shift and then gravity catch up with the clock. Spans of time here are in frames.
import { lockPiece } from "../engine/lock-piece.ts";
import { canShift, hold, shift, spawn, turn } from "../engine/play.ts";
import type { Turn } from "../geometry/piece.ts";
import { TURNS } from "../moves/routes.ts";
import type { Timing } from "../rulesets/ruleset.ts";
import type { Button, Input, Play } from "../state.ts";

export interface FrameHandling {
  readonly das: number;
  readonly arr: number;
  readonly dcd: number;
  /** How many times faster than gravity soft drop is; 0 goes straight to the floor. */
  readonly softDrop: number;
  /** A hard drop is ignored just after a piece has locked by itself. */
  readonly guardsDrop: boolean;
  /** Letting go of one direction starts the other's delay again. */
  readonly cancels: boolean;
  /** An instant soft drop goes before each shift, and so finds every gap on the way. */
  readonly dropsFirst: boolean;
  /** Keys that are down as a piece enters turn it, or hold it. */
  readonly turnsOnEntry: boolean;
  readonly holdsOnEntry: boolean;
}

export interface Pace {
  readonly handling: FrameHandling;
  /** In rows a frame. */
  gravity(level: number, frame: number): number;
  readonly lockDelay: number;
  readonly mostResets: number;
  /** At a gravity of a whole field a frame, a piece is on the ground before each shift. */
  readonly fallsFirst: boolean;
}

/** How far a direction's delay has run, and its repeat. */
interface Charge {
  readonly delay: number;
  readonly repeat: number;
}

interface Control {
  pace: Pace;
  /** How far the game has been run. */
  frame: number;
  subframe: number;
  held: readonly Button[];
  /** The one of them that shifts. */
  side: "left" | "right";
  left: Charge;
  right: Charge;
  /** The last shift was blocked. */
  isAtWall: boolean;
  /** In millionths of a row over the bottom of the row that the piece entered in, and the lowest whole row so far. */
  height: number;
  lowest: number;
  /** The time on the ground since the last reset. */
  resting: number;
  /** Shifts and turns, and turns alone, since the piece was last lower than ever; and all its turns. */
  resets: number;
  turnResets: number;
  turns: number;
  /** For this many more catch-ups, a hard drop is ignored. */
  guard: number;
}

const ROW = 1_000_000;
const ENTRY_HEIGHT = 40_000;
const HEIGHT_AFTER_KICK = 900_000;
/** Past the resets and this many more turns, kicks stop lifting a piece, and it falls faster. */
const SPARE_TURNS = 15;
const GUARD = 7;
const INSTANT = 400;
/** The least that soft drop multiplies, in rows a catch-up. */
const SLOWEST_SOFT_DROP = 0.05;
const POINTS = { soft: 1, hard: 2 };

const SIDES = { left: -1, right: 1 };
const ONE_TICK = 1_000_000 / 600;

/** The first whole millisecond in a tenth of a frame. */
export function timeOfFrame(frame: number, subframe = 0): number {
  return Math.ceil((5 * (10 * frame + Math.round(10 * subframe))) / 3);
}

const isSpent = ({ resets, pace }: Control) => resets >= pace.mostResets;

/** Lowers the piece by up to a row. Only one that has a whole row free below it moves at all. */
function sink(play: Play<Control>, rows: number, points: number): boolean {
  const { control } = play;
  if (!canShift(play, 0, -1)) return false;
  const before = Math.floor(control.height / ROW);
  control.height = Math.round(control.height - rows * ROW);
  if (control.height % ROW === 0) control.height--;
  const row = Math.floor(control.height / ROW);
  if (row < before) {
    shift(play, 0, -1);
    play.tally.score += points;
  }
  if (row < control.lowest) {
    control.lowest = row;
    control.resets = 0;
    control.turnResets = 0;
  }
  return true;
}

function sinkToFloor(play: Play<Control>, points: number): void {
  while (canShift(play, 0, -1)) sink(play, 1, points);
}

function landIfInstant(play: Play<Control>): void {
  const { pace, held, frame } = play.control;
  const { softDrop, dropsFirst } = pace.handling;
  const fields = pace.gravity(play.tally.level, frame) / play.rules.visibleRows;
  const isDropped = held.includes("softDrop");
  if ((pace.fallsFirst && fields >= 1) || (isDropped && dropsFirst && (softDrop === 0 || fields * softDrop >= 1)))
    sinkToFloor(play, isDropped ? POINTS.soft : 0);
}

function reset(control: Control): void {
  control.resets++;
  if (!isSpent(control)) control.resting = 0;
}

/** Auto-shift that is pressing against something is held back for the cut delay. */
function cutShift(control: Control): void {
  const { das, arr, dcd } = control.pace.handling;
  if (!control.isAtWall || dcd === 0) return;
  control.left = { delay: Math.min(control.left.delay, das - dcd), repeat: arr };
  control.right = { delay: Math.min(control.right.delay, das - dcd), repeat: arr };
}

function shiftOnce(play: Play<Control>, dx: number): boolean {
  play.control.isAtWall = !shift(play, dx, 0);
  if (play.control.isAtWall) return false;
  play.control.resets++;
  landIfInstant(play);
  if (!isSpent(play.control)) play.control.resting = 0;
  return true;
}

function shiftUpTo(play: Play<Control>, dx: number, most: number): void {
  for (let done = 0; done < most; done++) if (!shiftOnce(play, dx)) return;
}

function turnBy(play: Play<Control>, by: Turn): void {
  const { control, piece: before } = play;
  if (!before || !turn(play, by) || !play.piece) return;
  const [dx, dy] = before.shape.rotations[before.facing][by]?.kicks[0] ?? [0, 0];
  const lift = play.piece.y - before.y - dy;
  const isKicked = lift !== 0 || play.piece.x !== before.x + dx;
  if (isKicked && control.turns <= control.pace.mostResets + SPARE_TURNS)
    control.height = ROW * Math.floor(control.height / ROW) + HEIGHT_AFTER_KICK;
  control.height += ROW * lift;
  control.turnResets++;
  control.turns++;
  cutShift(control);
  reset(control);
}

/** Starts afresh for a piece that has just entered. */
function welcome(play: Play<Control>): void {
  const { control } = play;
  const { turnsOnEntry, holdsOnEntry } = control.pace.handling;
  cutShift(control);
  control.isAtWall = false;
  control.height = ENTRY_HEIGHT;
  control.lowest = 0;
  control.resting = 0;
  control.resets = 0;
  control.turnResets = 0;
  control.turns = 0;
  if (play.outcome !== "unfinished") return;
  if (holdsOnEntry && control.held.includes("hold") && hold(play)) {
    welcome(play);
    return;
  }
  const quarters = turnsOnEntry ? control.held.reduce((sum, button) => sum + (TURNS[button] ?? 0), 0) % 4 : 0;
  if (quarters !== 0) turnBy(play, quarters as Turn);
  landIfInstant(play);
}

function nextPiece(play: Play<Control>): void {
  lockPiece(play);
  if (play.outcome === "unfinished") spawn(play);
  welcome(play);
}

function autoShift(play: Play<Control>, span: number): void {
  const { control } = play;
  const { side } = control;
  if (!control.held.includes(side)) return;
  const { das, arr } = control.pace.handling;
  const before = control[side];
  const delay = Math.min(before.delay + span, das);
  const repeat = before.repeat + Math.max(0, span - Math.max(0, das - before.delay));
  const shifts = delay < das ? 0 : arr === 0 ? play.rules.width : Math.floor(repeat / arr);
  control[side] = { delay, repeat: repeat - arr * shifts };
  shiftUpTo(play, SIDES[side], shifts);
}

function rowsToFall({ control, tally }: Play<Control>, span: number): number {
  const { pace, held, frame, turnResets } = control;
  const { softDrop } = pace.handling;
  const rows = pace.gravity(tally.level, frame) * span;
  const dropped = softDrop === 0 ? INSTANT * span : Math.max(rows, SLOWEST_SOFT_DROP) * softDrop;
  const penalty = 0.5 * span * Math.max(0, turnResets - pace.mostResets - SPARE_TURNS);
  return (held.includes("softDrop") ? dropped : rows) + penalty;
}

function fall(play: Play<Control>, span: number): void {
  const { control } = play;
  const points = control.held.includes("softDrop") ? POINTS.soft : 0;
  control.guard = Math.max(0, control.guard - 1);
  let rows = isSpent(control) && !canShift(play, 0, -1) ? 1 : rowsToFall(play, span);
  while (rows > 0 && sink(play, Math.min(1, rows), points)) rows--;
  if (rows <= 0) return;
  control.resting += span;
  if (control.resting <= control.pace.lockDelay && !isSpent(control)) return;
  if (control.pace.handling.guardsDrop) control.guard = GUARD;
  nextPiece(play);
}

function catchUp(play: Play<Control>, subframe: number): void {
  const span = subframe - play.control.subframe;
  if (span <= 0) return;
  play.control.subframe = subframe;
  autoShift(play, span);
  fall(play, span);
}

function press(play: Play<Control>, { type, button, isCharged }: Input): void {
  const { control } = play;
  const { das, arr, dcd } = control.pace.handling;
  const by = TURNS[button];
  if (type === "press" && !control.held.includes(button)) control.held = [...control.held, button];
  if (by) {
    turnBy(play, by);
  } else if (button === "left" || button === "right") {
    if (type === "press") {
      control.side = button;
      control[button] = { delay: isCharged ? das - dcd : 0, repeat: arr };
    }
    shiftOnce(play, SIDES[button]);
  } else if (button === "wallLeft" || button === "wallRight") {
    shiftUpTo(play, button === "wallLeft" ? -1 : 1, play.rules.width);
  } else if (button === "hold") {
    if (hold(play)) welcome(play);
  } else if (button === "hardDrop") {
    if (control.guard > 0) return;
    sinkToFloor(play, POINTS.hard);
    nextPiece(play);
  } else if (button === "floor") {
    sinkToFloor(play, POINTS.soft);
  } else if (type !== "press") {
    sink(play, 1, POINTS.soft);
  }
}

function release(control: Control, button: Button): void {
  control.held = control.held.filter((other) => other !== button);
  if (button !== "left" && button !== "right") return;
  const other = button === "left" ? "right" : "left";
  const { cancels, arr } = control.pace.handling;
  if (control.held.includes(other)) control.side = other;
  if (cancels) control[other] = { delay: 0, repeat: arr };
}

export function subframes(pace: Pace): Timing<Control> {
  return {
    followsHolds: true,
    start: () => ({
      pace,
      frame: 0,
      subframe: 0,
      held: [],
      side: "left",
      left: { delay: 0, repeat: 0 },
      right: { delay: 0, repeat: 0 },
      isAtWall: false,
      height: ENTRY_HEIGHT,
      lowest: 0,
      resting: 0,
      resets: 0,
      turnResets: 0,
      turns: 0,
      guard: 0,
    }),
    copy: (control) => ({
      pace: control.pace,
      frame: control.frame,
      subframe: control.subframe,
      held: control.held,
      side: control.side,
      left: control.left,
      right: control.right,
      isAtWall: control.isAtWall,
      height: control.height,
      lowest: control.lowest,
      resting: control.resting,
      resets: control.resets,
      turnResets: control.turnResets,
      turns: control.turns,
      guard: control.guard,
    }),
    input(play, input) {
      catchUp(play, (Math.floor((play.now + 1) / ONE_TICK) - 10 * play.control.frame) / 10);
      if (play.outcome !== "unfinished") return;
      if (input.type === "release") release(play.control, input.button);
      else press(play, input);
    },
    isHeld: ({ control }, button) => control.held.includes(button),
    // A frame ends in its own last microsecond, so a lock at its end is still of that frame.
    due: ({ piece, control }) => (piece ? Math.ceil(((control.frame + 1) * 1_000_000) / 60) - 1 : 0),
    tick(play) {
      if (!play.piece) return nextPiece(play);
      catchUp(play, 1);
      play.control.frame++;
      play.control.subframe = 0;
    },
  };
}
