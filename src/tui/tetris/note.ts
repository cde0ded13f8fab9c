import type { TetrisAdvice } from "../../app/advice/coach.ts";
import { type Note, noteOf } from "../../app/words/tetris-advice.ts";
import type { DrawContext } from "../screen.ts";
import type { Extent } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { type Line, lineWidth, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { crossOf, inkOf, stepSign } from "./blocks.ts";
import { keyLines } from "./keys.ts";

const TONES = { good: Ink.good, bad: Ink.bad, dim: Ink.dim };

/** Parts that are never broken, as many on a line as fit. */
function flowed(parts: readonly Line[], width: number, gap: string): Line[] {
  const lines: Line[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last && lineWidth(last) + gap.length + lineWidth(part) <= width)
      lines[lines.length - 1] = [...last, [gap], ...part];
    else lines.push(part);
  }
  return lines;
}

function legendLines({ look }: DrawContext, { played, plan = [] }: Note, width: number): Line[] {
  const cross: Line[] = played ? [[[crossOf(look), Ink.bad | BOLD], [` ${played}`]]] : [];
  const steps = plan.map(
    ({ piece }, at): Line => [
      [stepSign(at + 1), BOLD],
      [piece, inkOf(piece) | BOLD],
    ],
  );
  return [...cross, ...flowed(steps.length > 0 ? [[["plan", Ink.dim]], ...steps] : [], width, " ")];
}

/** What is said beside the well. Blank lines part its blocks where there is room for them. */
export function noteLines(context: DrawContext, advice: TetrisAdvice, { width, height }: Extent): Line[] {
  const note = noteOf(advice);
  const { said, keys } = note;
  const blocks = [
    said.flatMap(([text, tone]) => styledLines(text, width, tone ? TONES[tone] : Ink.gold)),
    legendLines(context, note, width),
    keys === "outOfReach"
      ? styledLines("Out of reach now", width)
      : flowed(keys ? keyLines(context, keys) : [], width, ", "),
  ].filter(({ length }) => length > 0);
  const spaced = blocks.flatMap((block) => [[], ...block]).slice(1);
  return spaced.length <= height ? spaced : blocks.flat();
}
