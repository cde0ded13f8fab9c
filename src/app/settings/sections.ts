// How the settings are grouped on screen.
import type { Context } from "./bindings.ts";
import type { OptionName } from "./options.ts";
import type { Settings } from "./settings.ts";

/** Options under their headings. */
export type OptionGroups = Readonly<Record<string, readonly OptionName[]>>;

export interface Section {
  readonly title: string;
  readonly about: string;
  readonly options?: OptionGroups;
  readonly keys: Readonly<Record<string, readonly Context[]>>;
}

export const SECTIONS: readonly Section[] = [
  {
    title: "Minesweeper",
    about: "The board, its promises, its look and its keys.",
    options: {
      Board: ["mines.size", "mines.first_click", "mines.no_guess", "mines.fair"],
      Display: ["mines.question_marks", "mines.zoom", "mines.live_speed"],
      Training: ["own_names"],
    },
    keys: { Keys: ["mines"], "In a position": ["study"], "In training": ["train"] },
  },
  {
    title: "Tetris",
    about: "Modes, versus, handling, its look and its keys.",
    options: {
      Modes: ["tetris.mode", "tetris.level", "tetris.zen_gravity"],
      NES: ["tetris.nes_level", "tetris.nes_uncapped", "tetris.das_meter"],
      Survival: ["tetris.survival_pressure", "tetris.survival_burst"],
      Versus: ["tetris.bot_level", "tetris.bot_pace", "tetris.versus_rules", "tetris.rounds"],
      Handling: ["tetris.das", "tetris.arr", "tetris.dcd", "tetris.soft_drop", "tetris.drop_guard"],
      Display: ["tetris.ghost", "tetris.zoom"],
      Training: ["own_names"],
    },
    keys: { Keys: ["tetris"], "Two players": ["left_player", "right_player"], "Trying out": ["handling"] },
  },
  {
    title: "Tetris editor",
    about: "The keys of the editor, and of puzzles.",
    keys: { Editor: ["editor"], Painting: ["brush"], "In a puzzle": ["puzzle"] },
  },
  {
    title: "Both games",
    about: "The keys to pause, restart, undo, ask for advice and zoom, and those of a room.",
    keys: { "In play": ["game", "advice", "view"], "At the end": ["ended"], "With friends": ["room"] },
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

/** The rules of a custom game of Tetris. Only those that apply are given, so that no two can disagree. */
export function customRules(settings: Settings): OptionGroups {
  const [gravity, goal] = [settings.get("tetris.custom.gravity"), settings.get("tetris.custom.goal")];
  const speeds = { level: ["tetris.custom.level"], fixed: ["tetris.custom.row_ms"], none: [] } as const;
  return {
    Field: ["tetris.custom.width", "tetris.custom.height"],
    Pieces: ["tetris.custom.randomiser", "tetris.custom.previews", "tetris.custom.hold"],
    Speed: ["tetris.custom.gravity", ...speeds[gravity]],
    End: goal === "none" ? ["tetris.custom.goal"] : ["tetris.custom.goal", `tetris.custom.${goal}`],
  };
}
