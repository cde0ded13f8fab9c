// Every command that a key can give, with its words for the help and its default keys.

const COMMANDS = {
  "app.help": ["Help", "? f1"],
  "app.quit": ["Leave", "q"],

  "game.pause": ["Pause", "p esc"],
  "game.restart": ["New game", "r f2"],
  "game.retry": ["Retry this one", "t"],
  "game.undo": ["Undo", "u"],
  "game.edit": ["Open in the editor", "e"],

  "ended.watch": ["Watch", "w"],
  "ended.review": ["Review", "v"],

  "advice.hint": ["Hint", "i"],
  "advice.heat_map": ["Heat map", "o"],

  "mines.left": ["Left", "left h"],
  "mines.down": ["Down", "down j"],
  "mines.up": ["Up", "up k"],
  "mines.right": ["Right", "right l"],
  "mines.left_edge": ["Left edge", "home shift+h 0"],
  "mines.bottom_edge": ["Bottom edge", "pagedown shift+j"],
  "mines.top_edge": ["Top edge", "pageup shift+k"],
  "mines.right_edge": ["Right edge", "end shift+l $"],
  "mines.leap_left": ["Five left", "shift+left"],
  "mines.leap_down": ["Five down", "shift+down"],
  "mines.leap_up": ["Five up", "shift+up"],
  "mines.leap_right": ["Five right", "shift+right"],
  "mines.open": ["Open", "space enter"],
  "mines.flag": ["Flag", "f"],
  "mines.chord": ["Chord", "c d"],

  "study.play": ["Play", "p"],

  "train.next": ["Next", "n"],

  "puzzle.undo": ["Undo", "u"],
  "puzzle.edit": ["Open in the editor", "e"],

  "editor.switch": ["Paint or play", "v tab"],
  "editor.brush": ["Next colour", "b"],
  "editor.queue": ["Set the pieces", "n"],
  "editor.undo": ["Undo", "u"],
  "editor.redo": ["Redo", "y"],
  "editor.bot": ["Ask the bot", "i"],
  "editor.solve": ["Find a perfect clear", "p"],
  "editor.follow": ["Play step 1", "g"],
  "editor.mirror": ["Mirror", "f"],
  "editor.clear": ["Empty the field", "delete backspace"],
  "editor.copy_fumen": ["Copy a fumen", "w"],
  "editor.copy_link": ["Copy a link", "e"],
  "editor.play": ["Start a game here", "enter"],

  "brush.left": ["Left", "left h"],
  "brush.down": ["Down", "down j"],
  "brush.up": ["Up", "up k"],
  "brush.right": ["Right", "right l"],
  "brush.paint": ["Paint or erase", "space"],
  "brush.row": ["Fill the row but for this cell", "r"],

  "tetris.left": ["Left", "left h"],
  "tetris.right": ["Right", "right l"],
  "tetris.soft_drop": ["Soft drop", "down j"],
  "tetris.hard_drop": ["Hard drop", "space"],
  "tetris.turn_right": ["Turn right", "up x k"],
  "tetris.turn_left": ["Turn left", "z"],
  "tetris.turn_180": ["Turn 180°", "a"],
  "tetris.hold": ["Hold", "c"],
  "tetris.left_wall": ["To the left wall", ", shift+left"],
  "tetris.right_wall": ["To the right wall", ". shift+right"],
  "tetris.floor": ["To the floor", "m shift+down"],
  "tetris.finish": ["Finish the game", "end"],

  "left_player.left": ["Left: left", "a"],
  "left_player.right": ["Left: right", "d"],
  "left_player.soft_drop": ["Left: soft drop", "s"],
  "left_player.hard_drop": ["Left: hard drop", "w"],
  "left_player.turn_right": ["Left: turn right", "b"],
  "left_player.turn_left": ["Left: turn left", "v"],
  "left_player.hold": ["Left: hold", "c"],

  "right_player.left": ["Right: left", "left"],
  "right_player.right": ["Right: right", "right"],
  "right_player.soft_drop": ["Right: soft drop", "down"],
  "right_player.hard_drop": ["Right: hard drop", "up"],
  "right_player.turn_right": ["Right: turn right", "."],
  "right_player.turn_left": ["Right: turn left", ","],
  "right_player.hold": ["Right: hold", "m"],

  "room.ready": ["Ready", "r"],
  "room.chat": ["Chat", "t"],
  "room.follow": ["Watch the next player", "n"],
  "room.give_up": ["Give up", "ctrl+g"],
  "room.copy": ["Copy the link", "y"],
  "room.watch": ["Watch the last match", "w"],
  "room.review": ["Review the last match", "v"],

  "handling.next": ["Next setting", "tab"],
  "handling.less": ["Less", "- ["],
  "handling.more": ["More", "+ = ]"],

  "replay.play": ["Play or pause", "space p"],
  "replay.back": ["Back 5 seconds", "left h"],
  "replay.forward": ["On 5 seconds", "right l"],
  "replay.leap_back": ["Back a minute", "pageup shift+left"],
  "replay.leap_forward": ["On a minute", "pagedown shift+right"],
  "replay.previous": ["Previous move", ","],
  "replay.next": ["Next move", "."],
  "replay.start": ["Start", "home 0"],
  "replay.end": ["End", "end $"],
  "replay.faster": ["Faster", "up + k"],
  "replay.slower": ["Slower", "down - j"],
  "replay.take_over": ["Take over", "enter t"],
  "replay.review": ["Review", "v"],
  "replay.race": ["Race", "r"],
  "replay.edit": ["Open in the editor", "e"],

  "review.previous": ["Previous move", "left h"],
  "review.next": ["Next move", "right l"],
  "review.previous_mistake": ["Previous guess or mistake", "up k"],
  "review.next_mistake": ["Next guess or mistake", "down j"],
  "review.previous_pause": ["Previous loss of time", ","],
  "review.next_pause": ["Next loss of time", "."],
  "review.first": ["First move", "home"],
  "review.summary": ["Summary", "end"],
  "review.practise": ["Play on from here", "enter t"],
  "review.shortest": ["Shortest way", "s"],
  "review.edit": ["Open in the editor", "e"],

  "menu.up": ["Up", "up k"],
  "menu.down": ["Down", "down j tab"],
  "menu.less": ["Previous value", "left h"],
  "menu.more": ["Next value", "right l"],
  "menu.page_up": ["Page up", "pageup"],
  "menu.page_down": ["Page down", "pagedown"],
  "menu.first": ["First", "home"],
  "menu.last": ["Last", "end"],
  "menu.choose": ["Choose", "enter space"],
  "menu.reset": ["Reset", "backspace delete"],
  "menu.back": ["Back", "esc"],

  "view.zoom_in": ["Larger", "+ = ]"],
  "view.zoom_out": ["Smaller", "- ["],
} as const;

export type Command = keyof typeof COMMANDS;
export type Context = Command extends `${infer Prefix}.${string}` ? Prefix : never;

export const ALL_COMMANDS = Object.keys(COMMANDS) as Command[];

/**
 * The contexts that listen at the same time. Within one of these sets, a key can do only one thing. `view` is not in
 * them: it listens wherever a game is shown, and gets the keys that the others leave.
 */
export const TOGETHER: readonly (readonly Context[])[] = [
  ["mines", "advice", "game", "app"],
  ["tetris", "advice", "game", "app"],
  ["ended", "game", "app"],
  ["review", "advice", "app"],
  ["study", "mines", "advice", "app"],
  ["train", "mines", "advice", "app"],
  ["train", "puzzle", "tetris", "advice", "app"],
  ["editor", "tetris", "app"],
  ["editor", "brush", "app"],
  ["handling", "tetris", "app"],
  ["left_player", "right_player", "game", "app"],
  ["room", "tetris", "app"],
  ["room", "mines", "app"],
  ["room", "menu", "app"],
  ["replay", "app"],
  ["menu", "app"],
];

/** These came after players had written their own keys, so their defaults give way without a warning. */
export const LATECOMERS: readonly Command[] = [
  "replay.race",
  "review.shortest",
  "study.play",
  "train.next",
  ...ALL_COMMANDS.filter((command) => /^(editor|brush|puzzle|room)\.|\.edit$/.test(command)),
];

export type Signal = "interrupt" | "suspend";

/** The keys that speak to the program itself, and cannot be given another job. */
export const SIGNAL_KEYS: ReadonlyMap<string, Signal> = new Map([
  ["ctrl+c", "interrupt"],
  ["ctrl+z", "suspend"],
]);

export function contextOf(command: Command): Context {
  return command.slice(0, command.indexOf(".")) as Context;
}

export function labelOf(command: Command): string {
  return COMMANDS[command][0];
}

export function defaultKeys(command: Command): string[] {
  return COMMANDS[command][1].split(" ");
}

export function commandsIn(contexts: readonly Context[]): Command[] {
  return contexts.flatMap((context) => ALL_COMMANDS.filter((command) => contextOf(command) === context));
}

export function canConflict(a: Command, b: Command): boolean {
  return a !== b && TOGETHER.some((set) => set.includes(contextOf(a)) && set.includes(contextOf(b)));
}
