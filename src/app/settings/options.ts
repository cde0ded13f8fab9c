// Every setting but the keys, by its name in config.toml.

import { InputError, within } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote } from "../../core/text.ts";
import { FIRST_CLICKS } from "../../mines/layout.ts";
import { formatSize, PRESETS, parseSize } from "../../mines/size.ts";
import { LEVELS } from "../../mines/state.ts";
import { BOT_LEVELS, PACE_LIMITS } from "../../tetris/bot/levels.ts";
import { RANDOMISER_NAMES } from "../../tetris/engine/randomisers.ts";
import { HANDLING_LIMITS, OPTION_LIMITS, USUAL_BURST } from "../../tetris/limits.ts";
import { RULESET_NAMES } from "../../tetris/rulesets/names.ts";
import { DEFAULT_HANDLING } from "../../tetris/state.ts";
import { ALL_COMMANDS } from "./bindings.ts";
import { choice, type Kind, parseKeys, range, rate, text, toggle } from "./kinds.ts";

export const THEME_NAMES = ["calm", "paper", "colorblind", "ascii"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** The modes that need no options. They are named here so that reading the settings does not load their rules. */
export const USUAL_MODES = [
  "marathon",
  "sprint",
  "ultra",
  "dig",
  "zen",
  "nes",
  "mini",
  "survival",
  "finesse",
  "custom",
];

export const LONGEST_NAME = 40;

export interface Option<T> extends Kind<T> {
  readonly label: string;
  readonly about: string;
}

function option<T>(label: string, kind: Kind<T>, about: string): Option<T> {
  return { ...kind, label, about };
}

const size: Kind<string> = { ...choice(Object.keys(PRESETS)), parse: (value) => formatSize(parseSize(String(value))) };
const milliseconds = (value: number) => `${value} ms`;

function zoom(label: string, sizes: number): Option<number> {
  const kind = range(0, 0, sizes, (value) => (value ? String(value) : "fit"));
  return option(label, kind, "0 fills the window, and 1 is the smallest. The keys that zoom in a game set this too.");
}

export const OPTIONS = {
  theme: option("Theme", choice(THEME_NAMES), "paper suits a light terminal; ascii draws with plain characters."),
  reduced_motion: option("Reduced motion", toggle(false), "Nothing flashes or sweeps."),
  name: option("Your name", text(LONGEST_NAME), "It goes into the links that you make and the rooms that you join."),
  own_names: option(
    "Your names",
    text(200),
    "Imported games under other names are left out of training. A part of a name will do, and commas part several.",
  ),
  "web.appearance": option(
    "Appearance",
    choice(["system", "light", "dark"]),
    "Light or dark, or as the device has it.",
  ),
  "web.volume": option(
    "Volume",
    range(50, 0, 100, (value) => (value ? `${value}%` : "off")),
    "How loud the sounds are.",
  ),
  "web.touch_pad": option(
    "Touch buttons",
    choice(["auto", "on", "off"]),
    "For Tetris. auto shows them on a touch screen.",
  ),
  "web.long_press": option("Long press", range(280, 120, 800, milliseconds), "How long a finger rests to set a flag."),
  "web.turn_board": option("Turn wide boards", toggle(true), "A wide board stands on end in a tall, narrow window."),
  "web.custom_board": option(
    "Custom board",
    { ...size, initial: "24x20/80" },
    "The last that was played from the menu.",
  ),
  "mines.size": option("Size", size, "The board when none is named. Any other is written as 20x12/40."),
  "mines.first_click": option(
    "First click",
    choice(FIRST_CLICKS),
    "open: opens an area. safe: is no mine. any: may be one.",
  ),
  "mines.no_guess": option(
    "No guessing",
    choice(["off", "on", ...LEVELS]),
    "Boards that logic alone can finish. A level sets the hardest reasoning needed.",
  ),
  "mines.fair": option(
    "Fair guesses",
    toggle(false),
    "A forced guess is always safe, and a needless one always loses.",
  ),
  "mines.question_marks": option("Question marks", toggle(false), "A flag turns into a question mark before it goes."),
  "mines.live_speed": option("Live 3BV/s", toggle(false), "Shows your speed as you play, from what the board shows."),
  "mines.zoom": zoom("Tile size", 9),
  "tetris.mode": option("Mode", choice(USUAL_MODES), "The mode when none is named."),
  "tetris.level": option("Start level", range(1, 1, 20), "Where marathon starts."),
  "tetris.nes_level": option("NES start level", range(0, 0, 29), "Where nes starts."),
  "tetris.nes_uncapped": option(
    "NES score uncapped",
    toggle(false),
    "It goes on past 999,999, for a record of its own.",
  ),
  "tetris.zen_gravity": option("Gravity in zen", toggle(true), "Without it, a piece waits until you drop it."),
  "tetris.survival_pressure": option(
    "Pressure",
    range(0, ...OPTION_LIMITS.pressure, (value) => (value ? `${value} a minute` : "rising")),
    "Lines of garbage a minute. 0 rises until you top out.",
  ),
  "tetris.survival_burst": option("Burst", range(USUAL_BURST, ...OPTION_LIMITS.burst), "Lines in each attack."),
  "tetris.bot_level": option("Versus bot", range(2, 1, BOT_LEVELS.length), "From 1, for a beginner, to full strength."),
  "tetris.bot_pace": option(
    "Bot's pace",
    rate([0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 6, 10], ...PACE_LIMITS),
    "Pieces a second, whatever its skill. auto is its level's own.",
  ),
  "tetris.versus_rules": option(
    "Versus rules",
    choice(RULESET_NAMES),
    "league: spins of every piece, combos that multiply, and the surge, as in TETR.IO.",
  ),
  "tetris.rounds": option("Versus rounds", range(2, 1, 99), "How many rounds it takes to win."),
  "tetris.das": option(
    "Auto-shift delay",
    range(DEFAULT_HANDLING.das, 0, HANDLING_LIMITS.das, milliseconds),
    "How long a direction is held before it repeats (DAS).",
  ),
  "tetris.arr": option(
    "Auto-shift rate",
    range(DEFAULT_HANDLING.arr, 0, HANDLING_LIMITS.arr, milliseconds),
    "The time between repeats (ARR). 0 goes straight to the wall.",
  ),
  "tetris.dcd": option(
    "Auto-shift cut",
    range(0, 0, HANDLING_LIMITS.dcd, milliseconds),
    "How long auto-shift pauses after a turn, and for a new piece (DCD).",
  ),
  "tetris.soft_drop": option(
    "Soft drop",
    range(DEFAULT_HANDLING.softDrop, 0, HANDLING_LIMITS.softDrop, (value) => (value ? `${value}×` : "instant")),
    "How many times faster than gravity. 0 goes straight to the floor.",
  ),
  "tetris.drop_guard": option(
    "Hard-drop guard",
    range(60, 0, 500, milliseconds),
    "A hard drop this soon after a lock, with no key between, is ignored.",
  ),
  "tetris.ghost": option("Ghost piece", toggle(true), "Shows where the piece will land."),
  "tetris.das_meter": option("Auto-shift meter", toggle(true), "Shows the charge of auto-shift (DAS) in nes."),
  "tetris.zoom": zoom("Block size", 7),
  "tetris.custom.width": option("Columns", range(10, ...OPTION_LIMITS.width), "How wide the field is."),
  "tetris.custom.height": option("Rows", range(20, ...OPTION_LIMITS.height), "How tall the field is."),
  "tetris.custom.randomiser": option(
    "Randomiser",
    choice(RANDOMISER_NAMES),
    "bag: all seven in turn. uniform: any piece at any time. nes: seldom the same twice.",
  ),
  "tetris.custom.previews": option("Previews", range(5, ...OPTION_LIMITS.previews), "How many pieces are shown ahead."),
  "tetris.custom.hold": option("Hold", toggle(true), "Whether a piece can be kept for later."),
  "tetris.custom.gravity": option(
    "Gravity",
    choice(["level", "fixed", "none"] as const),
    "level: faster every ten lines. fixed: one speed throughout. none: a piece waits.",
  ),
  "tetris.custom.level": option("Start level", range(1, 1, 20), "The level to start on."),
  "tetris.custom.row_ms": option(
    "Time a row",
    range(1000, 1, OPTION_LIMITS.gravity[1], milliseconds),
    "How long a piece takes to fall one row.",
  ),
  "tetris.custom.goal": option(
    "Goal",
    choice(["none", "lines", "seconds"] as const),
    "none: play until you finish. lines: a race. seconds: the highest score in that time.",
  ),
  "tetris.custom.lines": option("Lines", range(40, 1, OPTION_LIMITS.lines[1]), "How many lines to clear."),
  "tetris.custom.seconds": option("Seconds", range(120, 1, OPTION_LIMITS.seconds[1]), "How long the game lasts."),
};

export type OptionName = keyof typeof OPTIONS;
export type ValueOf<Name extends OptionName> = (typeof OPTIONS)[Name]["initial"];

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
const NAMES: readonly string[] = [...OPTION_NAMES, ...ALL_COMMANDS.map((command) => `keys.${command}`)];

/** Checks the value of any setting, keys included, and returns it in its one proper form. */
export function parseSetting(name: string, value: unknown): unknown {
  if (!NAMES.includes(name)) {
    // A name that is right but stands under the wrong heading is the commonest slip.
    const elsewhere = NAMES.find((other) => other.split(".").at(-1) === name.split(".").at(-1));
    const suggestion = didYouMean(name, NAMES) || didYouMean(elsewhere ?? "", NAMES);
    throw new InputError(`there is no setting ${quote(name)}.${suggestion}`);
  }
  return within(name, () => (name.startsWith("keys.") ? parseKeys(value) : OPTIONS[name as OptionName].parse(value)));
}
