// What a large tile shows in the place of a character, in pixels.

export const GLYPH_SIDE = 5;

const NAMES = "1 2 3 4 5 6 7 8 ⚑ ? ✱ @ ✗ +".split(" ");
const SHEET = [
  "..#.. .###. .###. .#.#. .###. .###. .###. .###. .##.. .###. #.#.# #.#.# #...# ..#..",
  ".##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .###. ...#. .###. .###. .#.#. ..#..",
  "..#.. .###. ..##. .###. .###. .###. ...#. .###. .#### ..##. ##### ##.## ..#.. #####",
  "..#.. .#... ...#. ...#. ...#. .#.#. ..#.. .#.#. .#... ..... .###. .###. .#.#. ..#..",
  ".###. .###. .###. ...#. .###. .###. ..#.. .###. .#... ..#.. #.#.# #.#.# #...# ..#..",
];

/** The column and row of each pixel of a character's glyph; `undefined` if it has none. */
export function glyphOf(character: string): [x: number, y: number][] | undefined {
  const place = NAMES.indexOf(character);
  if (place < 0) return undefined;
  return SHEET.flatMap((line, y) =>
    [...line.split(" ")[place]].flatMap((mark, x): [number, number][] => (mark === "#" ? [[x, y]] : [])),
  );
}
