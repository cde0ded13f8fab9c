import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { fromHex, toHex } from "../core/hex.ts";
import { countMines, type Layout, numbersOf, packLayout, unpackLayout } from "./board.ts";
import { applyClick, positionOf } from "./clicks.ts";
import { blankPosition, isOpen, Mark } from "./position.ts";
import { checkSize } from "./size.ts";
import { CLICKS, elapsed, type MinesAction, type MinesState, type MinesTypes } from "./state.ts";

/** Mines may be laid again in mid-game, but never against a number that has been shown. */
function lay(state: MinesState, given: Layout): MinesState {
  const { setup, cells } = state;
  // A layout read from a replay is padded to whole bytes.
  const layout = given.slice(0, cells.length);
  if (layout.length < cells.length || countMines(layout) !== setup.mines || countMines(given) !== setup.mines) {
    throw new InputError(`the layout does not have ${setup.mines} mines on ${setup.width}x${setup.height} cells`);
  }
  const numbers = numbersOf(setup, layout);
  if (cells.some((cell, index) => isOpen(cell) && (layout[index] || numbers[index] !== cell))) {
    throw new InputError("the layout contradicts a number that is already shown");
  }
  return { ...state, ground: { layout, numbers } };
}

/** A win flags the mines that are left. A loss shows them, and the flags that were wrong. */
function shownCells({ cells, ground, outcome }: MinesState): Uint8Array {
  if (outcome === "unfinished" || !ground) return cells;
  return cells.map((cell, index) => {
    if (cell === Mark.flag) return ground.layout[index] ? cell : Mark.wrongFlag;
    if (cell === Mark.hit || !ground.layout[index]) return cell;
    return outcome === "won" ? Mark.flag : Mark.mine;
  });
}

function parseAction(text: string): MinesAction | undefined {
  const [word, ...rest] = text.split(/\s+/, 4);
  if (word === "lay" && rest.length === 1 && /^[0-9a-f]{2,16384}$/.test(rest[0])) {
    const bytes = fromHex(rest[0]);
    return { type: "lay", layout: unpackLayout(bytes, 8 * bytes.length) };
  }
  const type = CLICKS.find((click) => click === word);
  const isCell = rest.length === 2 && rest.every((part) => /^-?\d{1,5}$/.test(part));
  return type && isCell ? { type, cell: [Number(rest[0]), Number(rest[1])] } : undefined;
}

export const mines: Game<MinesTypes> = {
  name: "mines",
  rules: 1,
  start: (setup) => ({
    setup: checkSize(setup),
    ground: undefined,
    cells: blankPosition(setup).cells,
    opened: 0,
    flags: 0,
    moves: 0,
    clicks: { left: 0, right: 0, chord: 0 },
    outcome: "unfinished",
    time: 0,
    startedAt: undefined,
  }),
  step(before, time, action) {
    const running = before.outcome === "unfinished";
    const state = running && time > before.time ? { ...before, time } : before;
    if (!action) return { state, events: [] };
    if (action.type !== "lay") return applyClick(state, action);
    return { state: running ? lay(state, action.layout) : state, events: [] };
  },
  view: (state) => ({
    ...positionOf(state),
    cells: shownCells(state),
    flags: state.outcome === "won" ? state.setup.mines : state.flags,
    outcome: state.outcome,
    timeMs: elapsed(state),
    start: state.startedAt === undefined ? state.setup.start : undefined,
  }),
  outcome: (state) => state.outcome,
  due: () => Infinity,
  // A fixed board is not at move 0 until it is laid, so undo never takes its mines away.
  progress: (state) => (state.setup.fixed && !state.ground ? -1 : state.moves),
  formatAction: (action) =>
    action.type === "lay" ? `lay ${toHex(packLayout(action.layout))}` : `${action.type} ${action.cell.join(" ")}`,
  parseAction,
};
