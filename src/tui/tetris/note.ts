import type { TetrisAdvice } from "../../app/advice/coach.ts";
import { wordTetrisAdvice } from "../../app/words/tetris-advice.ts";
import type { DrawContext } from "../screen.ts";
import type { Extent } from "../terminal/frame.ts";
import { type Line, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

/** What is said beside the well, in the room that there is for it. */
export function noteLines(_context: DrawContext, advice: TetrisAdvice, { width }: Extent): Line[] {
  return styledLines(wordTetrisAdvice(advice), width, Ink.gold);
}
