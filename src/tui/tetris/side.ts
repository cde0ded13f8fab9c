// One player's side of a game against others: Hold, the garbage meter, the well and Next.
import { tetris } from "../../tetris/game.ts";
import type { Outline } from "../../tetris/geometry/outline.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { DrawContext } from "../screen.ts";
import type { Area, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { centred, drawLines, fitted, type Line, pairLine, styledLines, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";
import { chooseBlockSize } from "./blocks.ts";
import type { Effects } from "./effects.ts";
import { drawMeter } from "./meter.ts";
import { drawHold, drawNext, queueWidth } from "./queue.ts";
import { drawCountdown } from "./stage.ts";
import { drawWell, leastWellHeight, type Well, wellExtent, wellTop } from "./well.ts";

/** Where a side goes, the width of its blocks, and the columns between its parts. */
export interface Place {
  readonly area: Area;
  readonly size: number;
  readonly gap: number;
}

interface Side {
  readonly state: TetrisState;
  readonly name: string;
  readonly figures: readonly (readonly [label: string, value: string])[];
  readonly effects: Effects;
  readonly outlines?: readonly Outline[];
  readonly isCovered?: boolean;
  /** The game is not yet on its own clock, so it has no number to count down. */
  readonly isWaiting?: boolean;
  /** At the end of a game, so many rows are kept for its result, and Hold and Next make way. */
  readonly keptRows?: number;
}

/** The most columns that part two sides, and a side's own parts, where the window has them to spare. */
const WIDEST_GAPS = { middle: 6, inner: 1 };

/** With nothing between its parts. */
export function sideWidth(rules: Ruleset, size: number): number {
  return 2 * queueWidth(size) + 1 + wellExtent(rules, size).width;
}

export function sideBySide(
  { look }: DrawContext,
  zoom: Zoom,
  area: Area,
  rules: Ruleset,
): { both: Area; places: Place[] } {
  const fits = (size: number) =>
    2 * sideWidth(rules, size) <= area.width && leastWellHeight(rules, size) <= area.height;
  const size = chooseBlockSize(look, zoom, fits);
  const spare = area.width - 2 * sideWidth(rules, size);
  const gap = Math.min(WIDEST_GAPS.inner, Math.floor(spare / 6));
  const middle = Math.min(WIDEST_GAPS.middle, spare - 4 * gap);
  const width = sideWidth(rules, size) + 2 * gap;
  const both = centred(area, { width: 2 * width + middle, height: wellExtent(rules, size).height });
  return {
    both,
    places: [0, 1].map((side) => ({ area: { ...both, x: both.x + side * (width + middle), width }, size, gap })),
  };
}

function aboutLines({ state, name, figures, effects }: Side, width: number): Line[] {
  const across = Math.min(width, 10);
  const news = effects.names(state).filter((text) => !text.startsWith("+"));
  return [
    ...wrap(name, width)
      .slice(0, 3)
      .map((part): Line => [[fitted(part, width), Ink.accent | BOLD]]),
    ...figures.flatMap(([label, value]): Line[] =>
      label.length + value.length < across
        ? [pairLine(label, value, across)]
        : [[[label, Ink.dim]], pairLine("", value, across)],
    ),
    [],
    ...news.flatMap((text) => styledLines(text, width, Ink.gold | BOLD)),
  ];
}

export function drawSide(frame: Frame, context: DrawContext, { area, size, gap }: Place, side: Side): Well {
  const { state, isCovered, keptRows } = side;
  const { look } = context;
  const { rules } = state;
  const x = area.x + queueWidth(size) + gap + 1;
  const well: Well = {
    area: { ...area, x, width: wellExtent(rules, size).width },
    size,
    rules,
    view: isCovered ? undefined : tetris.view(state),
    sweep: side.effects.sweep(state),
  };
  const top = wellTop(well);
  drawWell(frame, context, well, side.outlines);
  if (!keptRows) drawNext(frame, look, x + well.area.width + gap, top, well);
  const y = keptRows ? top + keptRows : drawHold(frame, look, area.x, top, well);
  drawLines(frame, { x: area.x, y, height: area.y + area.height - 2 - y }, aboutLines(side, queueWidth(size)));
  if (!keptRows) drawMeter(frame, look, well, state);
  if (!isCovered && !side.isWaiting) drawCountdown(frame, well.area, state);
  return well;
}
