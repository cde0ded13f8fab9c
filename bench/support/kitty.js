// What a terminal that reports key releases sends for the default Tetris keys.

/** The answer to the program's question about the keyboard. */
export const REPORTS_RELEASES = "\x1b[?15u";

const CODES = {
  left: [1, "D"],
  right: [1, "C"],
  cw: [120, "u"],
  ccw: [122, "u"],
  flip: [97, "u"],
  hold: [99, "u"],
  hardDrop: [32, "u"],
  restart: [114, "u"],
};

export const down = (button) => `\x1b[${CODES[button].join(";1")}`;
export const up = (button) => `\x1b[${CODES[button].join(";1:3")}`;
export const tap = (button) => down(button) + up(button);
