import type { TetrisAdvice } from "../../app/advice/coach.ts";
import { wordTetrisAdvice } from "../../app/words/tetris-advice.ts";
import type { Piece } from "../../tetris/geometry/piece.ts";
import type { DrawContext } from "../screen.ts";
import type { Line } from "../ui/text.ts";
import { keyLines } from "./keys.ts";

/** Something said about the piece in play, which takes the place of the figures. */
export interface Note {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly target?: Piece;
  /** Shown instead of the piece's own ghost. */
  readonly ghost?: Piece;
}

export function noteOf(context: DrawContext, advice: TetrisAdvice): Note {
  const text = wordTetrisAdvice(advice);
  const ghost = advice.type === "verdict" ? advice.played : undefined;
  const plan = "plan" in advice ? advice.plan : undefined;
  if (!plan) return { text, lines: [], ghost };
  return {
    text,
    lines: plan.keys ? keyLines(context, plan.keys) : [[["Out of reach now"]]],
    target: plan.target,
    ghost,
  };
}
