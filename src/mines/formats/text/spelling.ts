// The pictures that chat programs and other games draw cells with, as our own marks.
import { InputError } from "../../../core/errors.ts";

const DIGITS = "zero one two three four five six seven eight".split(" ");

/** Each mark with its emoji, and the names that those have between colons. */
const SPELLINGS = Object.entries({
  "*": "💣 💥 ✱ :bomb: :boom: :collision:",
  F: "🚩 ⚑ :triangular_flag_on_post:",
  "#": "■",
  "?": "❓ :question:",
  X: "❌ ✗ :x:",
  ".": "·",
  "...": "…",
  ...Object.fromEntries(DIGITS.map((name, digit) => [digit, `:${name}:`])),
});
const MARKS = new Map(SPELLINGS.flatMap(([mark, spellings]) => spellings.split(" ").map((one) => [one, mark])));
const SPELLING = new RegExp([...MARKS.keys()].join("|"), "giu");

/** A plain square is an empty cell to some programs and a hidden one to others, as a dot is. */
const SQUARE = /[⬜⬛◻◼□🟦🟩🟫]|:[a-z_]{1,20}_square:/giu;
/** The bars of a spoiler, the code marks inside them, and the marks that make a digit or a sign into an emoji. */
const WRAPPING = /`?\|\|(?:\|\|)?`?|\ufe0f|\u20e3/g;

export function respelled(text: string): string {
  const squares = [...new Set(text.match(SQUARE))];
  if (squares.length > 1)
    throw new InputError(`either of ${squares[0]} and ${squares[1]} could be a hidden cell: write those as #`);
  return text
    .replace(WRAPPING, "")
    .replace(SQUARE, ".")
    .replace(SPELLING, (spelling) => MARKS.get(spelling.toLowerCase()) ?? spelling)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}
