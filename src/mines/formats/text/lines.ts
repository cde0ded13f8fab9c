export interface Line {
  readonly number: number;
  readonly text: string;
}

/** What editors and chat programs add unseen: zero-width marks, and the end-of-file mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that mark is a control code.
const UNSEEN = /[\u200b\u2060\ufeff\x1a]/g;
/** A line under a title, or the fence around a block in Markdown. */
const DECORATION = /^(?:[-=_]{3,}|(?:```|~~~)\w*)$/;

/** The lines that say something, one at a time, so that a huge file is never split up whole. */
export function* eachLine(text: string, isBlank = (line: string) => !line.trim()): Generator<Line> {
  let number = 0;
  for (const [, line] of text.replace(UNSEEN, "").matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (!isBlank(line) && !DECORATION.test(line.trim())) yield { number, text: line.replace(/[^\S \t]/g, " ") };
  }
}

export function nonBlankLines(text: string): Line[] {
  return [...eachLine(text)];
}
