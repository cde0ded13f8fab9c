// The timing of `mini`: one command at a time, and a timer that supplies one when the player does not.
import { lockPiece } from "../engine/lock-piece.ts";
import { shift, spawn, turn } from "../engine/play.ts";
import type { Timing } from "../rulesets/ruleset.ts";
import type { Button, Play, TetrisState } from "../state.ts";

/** A command runs on the next millisecond, which is the time that a later one has to replace it. */
const COMMAND_DELAY = 1000;

interface Control {
  pending: Button | undefined;
  /** When the pending command runs or, with none pending, when the timer's does. */
  runAt: number;
}

/** A figure that cannot go down is out of the player's hands, and a new one appears. (REQ_FigureLifeTime) */
function translateDown(play: Play): void {
  if (shift(play, 0, -1)) return;
  lockPiece(play);
  if (play.outcome === "unfinished") spawn(play);
}

/** The five commands. (REQ_Cmd) */
const COMMANDS = {
  left: (play) => shift(play, -1, 0),
  right: (play) => shift(play, 1, 0),
  softDrop: translateDown,
  ccw: (play) => turn(play, 3),
  cw: (play) => turn(play, 1),
} satisfies Partial<Record<Button, (play: Play) => void>>;

export const COMMAND_BUTTONS = Object.keys(COMMANDS) as Button[];

export function hasPendingCommand(state: TetrisState): boolean {
  return "pending" in state.control && state.control.pending !== undefined;
}

export const oneCommand: Timing<Control> = {
  followsHolds: false,
  start: () => ({ pending: undefined, runAt: 0 }),
  copy: ({ pending, runAt }) => ({ pending, runAt }),
  input({ control, now }, { type, button }) {
    if (type === "release") return;
    // There is one slot and no queue. (REQ_NoPendingCommands)
    control.pending = button;
    control.runAt = now + COMMAND_DELAY;
  },
  isHeld: () => false,
  due: ({ control }) => control.runAt,
  tick(play) {
    const { control, rules, now } = play;
    // With nothing pending the timer's Translate Down runs, and any command starts it afresh. (REQ_OnTimerCommand)
    if (play.piece) COMMANDS[(control.pending ?? "softDrop") as keyof typeof COMMANDS](play);
    else spawn(play);
    control.pending = undefined;
    control.runAt = now + rules.gravity(play.tally.level);
  },
};
