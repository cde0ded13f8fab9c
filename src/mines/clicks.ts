import { InputError } from "../core/errors.ts";
import type { Outcome, Step } from "../core/game.ts";
import { flood } from "./board.ts";
import { contains, indexOf, neighbours } from "./grid.ts";
import { isOpen, Mark, type Position } from "./position.ts";
import type { Click, Clicks, MinesEvent, MinesState, Refusal } from "./state.ts";

type Result = Step<MinesState, MinesEvent>;

const BUTTON: Record<Click["type"], keyof Clicks> = {
  open: "left",
  chord: "chord",
  flag: "right",
  unflag: "right",
  question: "right",
};
const MARK = { flag: Mark.flag, unflag: Mark.hidden, question: Mark.question };

/** The cells that an `open` or a `chord` opens directly, or the reason why it opens none. */
export function targetsOf(position: Position, { type, cell }: Click): number[] | Refusal {
  if (!contains(position, cell)) return "offBoard";
  const { cells } = position;
  const index = indexOf(position, cell);
  if (type === "open") {
    if (isOpen(cells[index])) return "alreadyOpen";
    return cells[index] === Mark.flag ? "flagged" : [index];
  }
  if (!isOpen(cells[index])) return "notOpen";
  const closed = neighbours(position, index).filter((neighbour) => !isOpen(cells[neighbour]));
  const unflagged = closed.filter((neighbour) => cells[neighbour] !== Mark.flag);
  if (cells[index] > 0 && closed.length - unflagged.length !== cells[index]) return "wrongFlagCount";
  return unflagged.length > 0 ? unflagged : "nothingToOpen";
}

export function positionOf({ setup: { width, height, mines }, cells }: MinesState): Position {
  return { width, height, mines, cells };
}

function refuse(state: MinesState, reason: Refusal): Result {
  return { state, events: [{ type: "refused", reason }] };
}

function open(state: MinesState, targets: readonly number[]): Result {
  const { setup, ground } = state;
  if (!ground) throw new InputError("a cell is opened before the mines are laid");
  const cells = state.cells.slice();
  const opened: number[] = [];
  let flags = state.flags;
  const reveal = (index: number): boolean => {
    if (isOpen(cells[index])) return false;
    if (cells[index] === Mark.flag) {
      if (!setup.floodThroughFlags) return false;
      flags--;
    }
    cells[index] = ground.numbers[index];
    opened.push(index);
    return true;
  };
  const hit = targets.filter((index) => ground.layout[index]);
  for (const index of targets) {
    if (ground.layout[index]) cells[index] = Mark.hit;
    else flood(setup, ground.numbers, index, reveal);
  }
  const total = state.opened + opened.length;
  const cleared = total + setup.mines === cells.length;
  let outcome: Outcome = cleared ? "won" : "unfinished";
  if (hit.length > 0) outcome = "lost";
  const startedAt = state.startedAt ?? state.time;
  return {
    state: { ...state, cells, flags, opened: total, moves: state.moves + 1, outcome, startedAt },
    events: [{ type: "opened", opened, hit }],
  };
}

function putMark(state: MinesState, index: number, mark: number): Result {
  const before = state.cells[index];
  if (isOpen(before)) return refuse(state, "alreadyOpen");
  if (before === mark) return refuse(state, mark === Mark.hidden ? "notFlagged" : "flagged");
  const cells = state.cells.slice();
  cells[index] = mark;
  const flags = state.flags + Number(mark === Mark.flag) - Number(before === Mark.flag);
  return { state: { ...state, cells, flags, moves: state.moves + 1 }, events: [{ type: "marked", mark }] };
}

export function applyClick(before: MinesState, click: Click): Result {
  if (before.outcome !== "unfinished") return refuse(before, "over");
  const button = BUTTON[click.type];
  const state = { ...before, clicks: { ...before.clicks, [button]: before.clicks[button] + 1 } };
  if (!contains(state.setup, click.cell)) return refuse(state, "offBoard");
  if (click.type !== "open" && click.type !== "chord") {
    return putMark(state, indexOf(state.setup, click.cell), MARK[click.type]);
  }
  const targets = targetsOf(positionOf(state), click);
  return typeof targets === "string" ? refuse(state, targets) : open(state, targets);
}
