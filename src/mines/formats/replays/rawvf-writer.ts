// We record clicks and not the mouse, so a RAWVF file gets the plainest mouse events that make the same clicks.
import { InputError } from "../../../core/errors.ts";
import type { Playthrough } from "../../../core/record/playthrough.ts";
import { capitalise, printable } from "../../../core/text.ts";
import { type Board, sizeOf } from "../../board.ts";
import { type Cell, contains, indexOf, mapRows } from "../../grid.ts";
import { measure } from "../../metrics.ts";
import { isOpen, Mark } from "../../position.ts";
import { formatSize } from "../../size.ts";
import { elapsed, type MinesTypes } from "../../state.ts";
import { type MouseCode, USUAL_CELL_SIZE } from "./mouse.ts";

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}

/** In the programs that read RAWVF, Beginner is 8x8. */
function levelOf(board: Board): string {
  const name = formatSize(sizeOf(board));
  if (name === "8x8/10") return "Beginner";
  return name === "intermediate" || name === "expert" ? capitalise(name) : "Custom";
}

function* eventLines(game: Playthrough<MinesTypes>, board: Board, questionMarks: boolean): Generator<string> {
  // RAWVF counts from the first opening, so flags before it have negative times.
  const origin = game.state.startedAt ?? 0;
  const outside: Cell = [board.height, board.width];
  const line = (time: number, code: MouseCode, [row, column]: Cell) => {
    const [x, y] = [column, row].map((place) => (place + 0.5) * USUAL_CELL_SIZE);
    return `${seconds(time - origin)} ${code} ${column + 1} ${row + 1} (${x} ${y})`;
  };
  /** The marks as a reader will have them. One click cannot take a blank cell to `?`, so there they differ from ours. */
  const marks = new Uint8Array(board.layout.length).fill(Mark.hidden);
  const { game: rules } = game;
  let state = rules.start(game.setup);
  let isOn = questionMarks;
  for (const { time, action } of game.actions) {
    state = rules.step(state, time, action).state;
    if (action.type === "lay") continue;
    const cell = contains(board, action.cell) ? action.cell : outside;
    const send = (codes: MouseCode[], at = cell) => codes.map((code) => line(time, code, at));
    const index = indexOf(board, cell);
    const from = marks[index];
    const to = state.cells[index];
    if (action.type === "open") yield* send(["lc", "lr"]);
    else if (action.type === "chord") yield* send(["mc", "mr"]);
    else if (cell === outside || isOpen(to)) yield* send(["rc", "rr"]);
    // A right click on a closed cell always changes it, so one that must not is wasted beside the board.
    else if (from === to || (from === Mark.hidden && to === Mark.question)) yield* send(["rc", "rr"], outside);
    else {
      if (from === Mark.flag && isOn !== (to === Mark.question)) {
        isOn = !isOn;
        yield* send(["mt"]);
      }
      yield* send(from === Mark.question && to === Mark.flag ? ["pf"] : ["rc", "rr"]);
      marks[index] = to;
    }
  }
  if (game.outcome === "unfinished") yield line(game.time, "mv", outside);
}

/** `board` is the game's last. A layout is never changed against what was shown, so it serves from the first click. */
export function formatRawvf(game: Playthrough<MinesTypes>, board: Board, player?: string): string {
  if (game.setup.floodThroughFlags)
    throw new InputError("RAWVF cannot hold a game whose openings spread through flags");
  const questionMarks = game.actions.some(({ action }) => action.type === "question");
  const headers = {
    RawVF_Version: "Rev6.1",
    Program: "Minofield",
    Player: player && printable(player),
    Level: levelOf(board),
    Width: board.width,
    Height: board.height,
    Mines: game.setup.mines,
    Marks: questionMarks ? "On" : "Off",
    Time: seconds(elapsed(game.state)),
    BBBV: measure(board).bbbv,
    Status: game.outcome,
    // A game with any help must not pass for a ranked one.
    Mode: game.practice.size > 0 || game.setup.fair ? "UPK" : "Classic",
  };
  return [
    ...Object.entries(headers).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`)),
    "Board:",
    ...mapRows(board, (index) => (board.layout[index] ? "*" : "0")).map((row) => row.join("")),
    "Events:",
    ...eventLines(game, board, questionMarks),
    "",
  ].join("\n");
}
