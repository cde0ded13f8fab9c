// Switching the terminal into full-screen play and back. Terminals ignore the modes that they do not know.

/** Clicks, drags, their unlimited encoding, focus reports and bracketed paste. */
const REPORTS = [1000, 1002, 1006, 1004, 2004];

/** Every key as a sequence, with repeats, releases and its place on other layouts; then ask what was granted. */
const KITTY_KEYBOARD = "\x1b[>15u\x1b[?u";

/** Asks what the terminal is. Nearly all answer, and in turn, so the answer shows that all before it has been done. */
export const ROLL_CALL = "\x1b[c";

export const HIDE_CURSOR = "\x1b[?25l";

/** The alternate screen, with no cursor and no wrapping at the right edge. */
export const ENTER = `\x1b[?1049h${HIDE_CURSOR}\x1b[?7l${KITTY_KEYBOARD}${REPORTS.map((n) => `\x1b[?${n}h`).join("")}`;

/** Each screen has a keyboard stack of its own, so ours is popped before the screen is left. */
export const LEAVE = `${REPORTS.map((n) => `\x1b[?${n}l`).join("")}\x1b[<u\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** OSC 52, for a text in ASCII. */
export const toClipboard = (text: string): string => `\x1b]52;c;${btoa(text)}\x07`;
