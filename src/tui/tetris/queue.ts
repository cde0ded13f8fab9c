// Hold and Next, which stand to the left and right of a well in every kind of game.
import type { Frame } from "../terminal/frame.ts";
import { Ink, type Look } from "../ui/theme.ts";
import { Blocks, rowsFor } from "./blocks.ts";
import type { Well } from "./well.ts";

/** A piece is two rows of blocks tall as it enters, and one more parts it from the next. */
const PITCH = 3;

export function queueWidth(size: number): number {
  return 4 * size;
}

/** With its heading. */
export function queueHeight(pieces: number, size: number): number {
  return 1 + rowsFor(PITCH * pieces - 1, size);
}

/** Returns the first free row below what it drew. */
export function drawHold(frame: Frame, look: Look, x: number, top: number, { rules, size, view }: Well): number {
  if (!rules.buttons.includes("hold")) return top;
  const bottom = top + queueHeight(1, size) - 1;
  frame.text(x, top, "Hold", Ink.dim);
  if (view?.held) new Blocks(frame, look, x, bottom, size).preview(view.held, 0, view.canHold ? "block" : "ghost");
  return bottom + 2;
}

/** Returns the first free row below what it drew. */
export function drawNext(frame: Frame, look: Look, x: number, top: number, { size, view }: Well): number {
  if (!view?.next.length) return top;
  const { next } = view;
  const bottom = top + queueHeight(next.length, size) - 1;
  const blocks = new Blocks(frame, look, x, bottom, size);
  frame.text(x, top, "Next", Ink.dim);
  for (const [place, shape] of next.entries()) blocks.preview(shape, PITCH * (next.length - 1 - place));
  return bottom + 2;
}
