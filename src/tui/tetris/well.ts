import { EMPTY, GARBAGE, inSight } from "../../tetris/geometry/field.ts";
import { aroundGhost, type Outline } from "../../tetris/geometry/outline.ts";
import { cellsKey, cellsOf, type Point } from "../../tetris/geometry/piece.ts";
import { type Ruleset, skyOf } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisView } from "../../tetris/state.ts";
import type { DrawContext } from "../screen.ts";
import type { Area, Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { Ink, type Look } from "../ui/theme.ts";
import { Blocks, inkOf, rowsFor } from "./blocks.ts";

/** With its walls and floor, and a ceiling if it has no sky. */
export function wellExtent(rules: Ruleset, size: number, sky = skyOf(rules)): Extent {
  return { width: size * rules.width + 2, height: rowsFor(rules.visibleRows + sky, size) + (sky ? 1 : 2) };
}

/** The top row of sky can go, which lets a game fit under a status line in 24 rows, or have larger blocks. */
export function leastWellHeight(rules: Ruleset, size: number): number {
  return wellExtent(rules, size, Math.min(1, skyOf(rules))).height;
}

export interface Well {
  readonly area: Area;
  /** The width of a block. */
  readonly size: number;
  readonly rules: Ruleset;
  /** Left out while the game is paused. */
  readonly view?: TetrisView;
  /** Rows that have just been cleared, and how far the sweep over them has come, from 0 to 1. */
  readonly sweep?: { readonly rows: readonly number[]; readonly progress: number };
}

/** The screen row of the field's top visible row. */
export function wellTop({ area, size, rules }: Well): number {
  return area.y + area.height - 1 - rowsFor(rules.visibleRows, size);
}

function blocksOf(frame: Frame, look: Look, { area, size, rules }: Well): Blocks {
  return new Blocks(frame, look, area.x + 1, area.y + area.height - 2, size, rules.visibleRows + skyOf(rules));
}

export function drawWell(frame: Frame, context: DrawContext, well: Well, outlines?: readonly Outline[]): void {
  drawStack(frame, context, well);
  if (well.view) drawPiece(frame, context, well, well.view, outlines);
}

/** The walls and the locked blocks. */
export function drawStack(frame: Frame, { look }: DrawContext, well: Well): void {
  const { area, rules, view, sweep } = well;
  const { width, visibleRows } = rules;
  const top = wellTop(well);
  const floor = area.y + area.height - 1;
  const rule = "─".repeat(area.width - 2);
  for (const x of [area.x, area.x + area.width - 1])
    frame.fill({ x, y: top, width: 1, height: floor - top }, "│", Ink.dim);
  frame.text(area.x, floor, `╰${rule}╯`, Ink.dim);
  if (skyOf(rules) === 0) frame.text(area.x, top - 1, `╭${rule}╮`, Ink.dim);
  if (!view) return;
  const { field, outcome } = view;
  const rows = visibleRows + skyOf(rules);
  const blocks = blocksOf(frame, look, well);
  const locked = look.colours === "none" ? "locked" : "block";
  const blank = EMPTY.repeat(width);
  blocks.dots(width, visibleRows);
  for (let y = 0; y < rows; y++) {
    // The lines are gone already. A stripe parts from the middle where they were, behind every block.
    const gap = sweep?.rows.includes(y) ? (sweep.progress * width) / 2 : Infinity;
    if (field[y] === blank && gap === Infinity) continue;
    for (let x = 0; x < width; x++) {
      const letter = field[y][x];
      if (letter !== EMPTY) {
        blocks.block(x, y, letter === GARBAGE ? "garbage" : locked, outcome === "lost" ? Ink.dim : inkOf(letter));
      } else if (Math.abs(x + 0.5 - width / 2) > gap) blocks.block(x, y, "flash", BOLD);
    }
  }
}

/** The cell under a character, if it is one of the field's. */
export function cellUnder({ area, size, rules }: Well, column: number, row: number): Point | undefined {
  const x = Math.floor((column - area.x - 1) / size);
  const y = Math.floor((2 * (area.y + area.height - 2 - row) + 1) / size);
  return x >= 0 && x < rules.width && y >= 0 && y < rules.visibleRows ? [x, y] : undefined;
}

/** The piece in play, with its ghost and its target. Where it really went takes the place of its ghost. */
export function drawPiece(
  frame: Frame,
  { look, settings }: DrawContext,
  well: Well,
  view: Pick<TetrisView, "field" | "piece" | "ghost" | "target">,
  outlines: readonly Outline[] = [],
): void {
  const blocks = blocksOf(frame, look, well);
  const { ghost, target } = view;
  // Some rules bring a piece in above the sky, and a low window has less of that.
  const rows = Math.min(
    well.rules.visibleRows + skyOf(well.rules),
    Math.floor((2 * (well.area.y + well.area.height - 1)) / well.size),
  );
  const piece = view.piece && inSight(view.field, view.piece, rows);
  const played = outlines.find(({ role }) => role === "played");
  const shown = !played && settings.get("tetris.ghost") ? ghost : undefined;
  if (shown) blocks.piece(shown, "ghost");
  // On a high stack the piece enters where it then went, and must not hide that.
  if (piece && played) blocks.piece(piece, "block");
  for (const outline of outlines) {
    const other = played?.cells ?? (ghost ? cellsOf(ghost) : []);
    blocks.outline(aroundGhost(outline, shown), other, played !== undefined);
  }
  if (target) blocks.piece(target, "target", ghost && cellsKey(ghost) === cellsKey(target) ? Ink.good | BOLD : BOLD);
  if (piece && !played) blocks.piece(piece, "block");
}
