import type { TetrisState } from "../../tetris/state.ts";
import type { Frame } from "../terminal/frame.ts";
import { Pixels } from "../terminal/pixels.ts";
import { BOLD } from "../terminal/style.ts";
import { Ink, type Look } from "../ui/theme.ts";
import type { Well } from "./well.ts";

/**
 * The garbage coming to a well, as a mark beside each row that it will fill, over their number. What will rise at
 * the next lock is red, and solid where the marks are characters. The rest is still on its way.
 */
export function drawMeter(frame: Frame, look: Look, { area, size, rules }: Well, { incoming, now }: TetrisState): void {
  const rows = incoming.flatMap(({ lines, readyAt }) => Array<boolean>(lines).fill(readyAt <= now));
  if (rows.length === 0) return;
  const [x, floor] = [area.x - 1, area.y + area.height - 1];
  const inPixels = size > 2 && look.unicode && look.colours !== "none";
  for (const [row, isReady] of rows.slice(0, rules.visibleRows).entries()) {
    const ink = isReady ? Ink.bad : Ink.gold;
    const top = 2 * floor - size * (row + 1);
    if (inPixels) new Pixels(frame, true).fill({ x, y: top, width: 1, height: size - 1 }, ink);
    else frame.text(x, top >> 1, isReady ? "■" : "□", ink);
  }
  const count = String(rows.length);
  frame.text(x + 1 - count.length, floor, count, (rows[0] ? Ink.bad : Ink.gold) | BOLD);
}
