// Reading and working the screens as a player would.
import { KEYS } from "./terminal.js";

/** The smallest cells, two columns by one row, with no colours to stand for their marks, which `boardOn` reads. */
export const SMALL_CELLS = { settings: { "mines.zoom": 1 }, env: { NO_COLOR: "1" } };

function boardBox(terminal) {
  const lines = terminal.lines();
  const top = lines.findIndex((line) => line.includes("╭"));
  const left = lines[top]?.indexOf("╭");
  const bottom = lines.findLastIndex((line) => line.includes("╰"));
  return { rows: lines.slice(top + 1, bottom), top, left, right: lines[bottom]?.indexOf("╯") };
}

/** The cells in sight, with `/` between rows and `.` for an empty one. */
export function boardOn(terminal) {
  const { rows, left, right } = boardBox(terminal);
  const cells = (row) => [...row.slice(left + 1, right - 1)].filter((_, at) => at % 2 === 1).join("");
  return rows.map(cells).join("/").replaceAll(" ", ".");
}

/** Where a cell in sight is drawn, as a mouse reports it: from 1. The cell is counted from 0. */
export function placeOf(terminal, row, column) {
  const { top, left } = boardBox(terminal);
  return [left + 3 + 2 * column, top + 2 + row];
}

/** A key after an unbound one, so that taps at a test's speed are not taken for a key that is held. */
export const tap = (key) => `~${key}`;

export const BUTTON = { left: 0, middle: 1, right: 2, leftDrag: 32, wheelDown: 65 };
export const down = (button, [x, y]) => `\x1b[<${button};${x};${y}M`;
export const up = (button, [x, y]) => `\x1b[<${button};${x};${y}m`;
export const click = (button, place) => down(button, place) + up(button, place);

export const selectedRow = (terminal) => terminal.lines().find((line) => line.includes("► ")) ?? "";

/** Moves down a list to the row that holds some text, wherever it is. */
export async function select(terminal, text) {
  const state = () => `${selectedRow(terminal)}${terminal.lines().indexOf(selectedRow(terminal))}`;
  await terminal.waitFor("► ");
  for (let steps = 0; !selectedRow(terminal).includes(text); steps++) {
    if (steps > 300) throw new Error(`no row holds ${text}:\n${terminal.text()}`);
    const before = state();
    await terminal.press(KEYS.down, () => state() !== before);
  }
}

export async function choose(terminal, text, wanted) {
  await select(terminal, text);
  return terminal.press(KEYS.enter, wanted);
}
