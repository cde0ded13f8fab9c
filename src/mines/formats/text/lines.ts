export interface Line {
  readonly number: number;
  readonly text: string;
}

/** What editors, chat programs and terminals add unseen: zero-width marks, DOS's end-of-file mark, colour codes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the last two are control codes.
const UNSEEN = /[\u200b\u2060\ufeff\x1a]|\x1b\[[\d;]*m/g;
/** A line under a title, or the fence around a block in Markdown. */
const DECORATION = /^(?:[-=_]{3,}|(?:```|~~~)\w*)$/;

export function saysNothing(line: string): boolean {
  return !line.trim() || DECORATION.test(line.trim());
}

/** The lines that say something, one at a time, so that a huge file is never split up whole. */
export function* eachLine(text: string, isSkipped = saysNothing): Generator<Line> {
  let number = 0;
  for (const [, line] of text.replace(UNSEEN, "").matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (!isSkipped(line)) yield { number, text: line.replace(/[^\S \t]/g, " ") };
  }
}

export function nonBlankLines(text: string): Line[] {
  return [...eachLine(text)];
}
