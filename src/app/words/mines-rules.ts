export const MINES_RULES =
  "Open every cell that is not a mine. A number counts the mines in the eight cells around it, and a flag is your note of one. Opening a number chords it: if it has that many flags, its other neighbours open.";
