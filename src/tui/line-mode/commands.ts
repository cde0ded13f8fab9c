import { InputError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote } from "../../core/text.ts";
import { type Cell, contains, type Grid } from "../../mines/grid.ts";

/** Each command with the words that give it, how many numbers it takes, and what it does. */
const COMMANDS = {
  open: { words: ["open", "o", "expose"], numbers: 2, about: "open a cell; the word can be left out" },
  flag: { words: ["f", "flag"], numbers: 2, about: "put a flag on a cell" },
  unflag: { words: ["u", "unflag"], numbers: 2, about: "take a flag off" },
  chord: { words: ["c", "chord"], numbers: 2, about: "open the other neighbours of a number that has its flags" },
  near: { words: ["near", "n"], numbers: 2, about: "read out a cell and its neighbours" },
  row: { words: ["row", "r"], numbers: 1, about: "read out a row" },
  board: { words: ["board", "b"], numbers: 0, about: "print the board" },
  hint: {
    words: ["h", "hint"],
    numbers: 0,
    about: "say whether there is a safe move; again for where, and again for why",
  },
  undo: { words: ["undo"], numbers: 0, about: "take back a move, which makes the game practice" },
  help: { words: ["help", "?"], numbers: 0, about: "list these commands" },
  quit: { words: ["q", "quit", "exit"], numbers: 0, about: "save and leave" },
};

export interface LineCommand {
  readonly name: keyof typeof COMMANDS;
  /** Counted from 0. A command that takes fewer numbers has 0 for the rest. */
  readonly cell: Cell;
}

const NAMES = Object.keys(COMMANDS) as LineCommand["name"][];

function usage(name: LineCommand["name"]): string {
  return [COMMANDS[name].words[0], ...["ROW", "COL"].slice(0, COMMANDS[name].numbers)].join(" ");
}

export function lineHelp(): string {
  return NAMES.map((name) => `${usage(name)}: ${COMMANDS[name].about}`).join("\n");
}

/** Reads a line as people type it: "3 4", "3,4", "F 3 4", "flag (3, 4)", "f3 4". */
export function parseLine(line: string, grid: Grid): LineCommand {
  const parts = line.toLowerCase().match(/-?\d+|[^\s\d,;()\ufeff]+/g) ?? [];
  const word = /\d/.test(parts[0] ?? "") ? "open" : (parts.shift() ?? "");
  const name = NAMES.find((candidate) => COMMANDS[candidate].words.includes(word));
  if (!name) {
    throw new InputError(
      `${quote(word)} is not a command.${didYouMean(word, NAMES)} Type a row and a column, or help.`,
    );
  }
  const { numbers } = COMMANDS[name];
  if (name === "help") return { name, cell: [0, 0] };
  if (parts.length !== numbers || !parts.every((part) => /\d/.test(part))) {
    throw new InputError(`Type ${name === "open" ? "a row and a column, such as 1 2" : `it as: ${usage(name)}`}.`);
  }
  const cell: Cell = [Number(parts[0] ?? 1) - 1, Number(parts[1] ?? 1) - 1];
  if (contains(grid, cell)) return { name, cell };
  throw new InputError(`That is off the board: rows go from 1 to ${grid.height}, and columns from 1 to ${grid.width}.`);
}
