import { type Context, commandsIn } from "../../app/settings/bindings.ts";
import type { OptionName } from "../../app/settings/options.ts";
import type { App, Screen } from "../screen.ts";
import { keyRow, optionRow, type Row, rowsScreen } from "./setting-rows.ts";

interface Section {
  readonly title: string;
  readonly about: string;
  /** Under their headings. */
  readonly options?: Readonly<Record<string, readonly OptionName[]>>;
  readonly keys: Readonly<Record<string, readonly Context[]>>;
}

const SECTIONS: readonly Section[] = [
  {
    title: "Minesweeper",
    about: "The board, its promises, its look and its keys.",
    options: {
      Board: ["mines.size", "mines.first_click", "mines.no_guess", "mines.fair"],
      Display: ["mines.question_marks", "mines.zoom"],
    },
    keys: { Keys: ["mines"] },
  },
  {
    title: "Tetris",
    about: "Modes, versus, handling, its look and its keys.",
    options: {
      Modes: ["tetris.mode", "tetris.level", "tetris.nes_level", "tetris.zen_gravity"],
      Versus: ["tetris.bot_level", "tetris.rounds"],
      Handling: ["tetris.das", "tetris.arr", "tetris.soft_drop", "tetris.drop_guard"],
      Display: ["tetris.ghost", "tetris.zoom"],
    },
    keys: { Keys: ["tetris"], "Two players": ["left_player", "right_player"], "Trying out": ["handling"] },
  },
  {
    title: "Both games",
    about: "The keys to pause, restart, undo, ask for advice and zoom.",
    keys: { "In play": ["game", "advice", "view"], "At the end": ["ended"] },
  },
  {
    title: "Replays and reviews",
    about: "The keys to move through a recorded game.",
    keys: { Replay: ["replay"], Review: ["review"] },
  },
  {
    title: "Menus",
    about: "The keys of lists, of the help and to leave.",
    keys: { Anywhere: ["app"], Lists: ["menu"] },
  },
];

function rowsOf(app: App, { options = {}, keys }: Section): Row[] {
  return [
    ...Object.entries(options).flatMap(([group, names]) => names.map((name) => optionRow(app, name, group))),
    ...Object.entries(keys).flatMap(([group, contexts]) =>
      commandsIn(contexts).map((command) => keyRow(app, command, group)),
    ),
  ];
}

/** What applies everywhere, and a page for each game. */
export function settingsScreen(app: App): Screen {
  const pages = SECTIONS.map((section): Row => {
    const own = rowsOf(app, section);
    const choose = () => app.push(rowsScreen(app, `Settings: ${section.title}`, () => own));
    const group = section.options ? "Games" : "Keys";
    return { group, label: `${section.title} …`, about: () => section.about, choose };
  });
  const rows = [optionRow(app, "theme", "Display"), optionRow(app, "reduced_motion", "Display"), ...pages];
  return rowsScreen(app, "Settings", () => rows);
}
