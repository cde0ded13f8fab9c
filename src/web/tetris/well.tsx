import { useLayoutEffect, useRef } from "preact/hooks";
import { tetris } from "../../tetris/game.ts";
import { GARBAGE, inSight } from "../../tetris/geometry/field.ts";
import { aroundGhost, type Outline } from "../../tetris/geometry/outline.ts";
import { cellsKey, type Shape } from "../../tetris/geometry/piece.ts";
import { skyOf } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisState } from "../../tetris/state.ts";
import { useApp } from "../app.ts";
import { onNextFrame } from "../platform/frames.ts";
import { freshPen, type Pen, showStill, sprite } from "../ui/canvas.ts";
import { useRedraw } from "../ui/hooks.ts";
import type { Look } from "../ui/look.ts";
import { blockOf, outlineOf, type Skin, skinOf } from "./blocks.ts";
import type { Effects } from "./effects.ts";
import { drawOutlines } from "./outlines.ts";
import { drawCells, drawPiece, type Geometry, type StackPicture, showStack } from "./paint.ts";

interface WellProps {
  readonly state: TetrisState;
  /** Of a block, in the device's pixels. */
  readonly size: number;
  readonly scale: number;
  readonly isCovered?: boolean;
  readonly effects?: Effects;
  /** In place of the mode's own. */
  readonly outlines?: readonly Outline[];
}

function geometryOf({ state: { rules }, size }: WellProps): Geometry {
  return { size, floor: (rules.visibleRows + skyOf(rules)) * size, columns: rules.width };
}

/** The piece in play, with its ghost and its target. Where it really went takes the place of its ghost. */
function drawPieces(pen: Pen, props: WellProps, look: Look, showsGhost: boolean): void {
  const { state, size, outlines = state.script.outlines?.(state) ?? [] } = props;
  const [geometry, skin] = [geometryOf(props), skinOf(state, look)];
  const { ghost, target } = tetris.view(state);
  const piece = state.piece && inSight(state.field, state.piece, state.rules.visibleRows + skyOf(state.rules));
  const isPlayed = outlines.some(({ role }) => role === "played");
  const landing = isPlayed ? undefined : ghost;
  // On a high stack the piece enters where it then went, and must not hide that.
  if (piece && isPlayed) drawPiece(pen, geometry, skin, piece);
  if (landing && showsGhost)
    drawCells(pen, geometry, landing, outlineOf(size, skin.colourOf(landing.shape.name), "ghost"));
  const marks = outlines.map((outline) => aroundGhost(outline, showsGhost ? landing : undefined));
  drawOutlines(pen, geometry, skin, look, marks, landing);
  const isOnTarget = target && landing && cellsKey(landing) === cellsKey(target);
  if (target) drawCells(pen, geometry, target, outlineOf(size, isOnTarget ? look.safe : look.ink, "target"));
  if (piece && !isPlayed) drawPiece(pen, geometry, skin, piece);
}

export function Well(props: WellProps) {
  const { state, size, scale, isCovered, outlines } = props;
  const { look, settings } = useApp();
  const [stack, moving] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const shown = useRef<StackPicture>(undefined);
  const redraw = useRedraw();
  const effects = look.isStill || isCovered ? undefined : props.effects;
  const skin = skinOf(state, look);
  const now = performance.now();
  const wiping = skin.isRetro && !state.piece ? effects?.wiping(now) : undefined;
  const field = wiping ?? state.field;
  const isLively = !skin.isRetro && effects?.isLively(now) === true;
  const showsGhost = settings.get("tetris.ghost");
  const common = [size, scale, isCovered, look, state.outcome];
  useLayoutEffect(() => {
    const picture = {
      geometry: geometryOf(props),
      skin,
      walledRows: state.rules.visibleRows,
      field: isCovered ? [] : field,
      isDead: state.outcome === "lost",
    };
    showStack(stack.current as HTMLCanvasElement, picture, shown.current, scale);
    shown.current = picture;
  }, [...common, field]);
  useLayoutEffect(() => {
    const { columns, floor } = geometryOf(props);
    const pen = freshPen(moving.current as HTMLCanvasElement, columns * size, floor, scale);
    if (!isCovered) drawPieces(pen, props, look, showsGhost);
    if (isLively) effects?.draw(pen, geometryOf(props), skin, look, now);
    if (isLively || wiping) onNextFrame(redraw);
  }, [...common, field, state.piece, state.target, state.held, outlines, showsGhost, isLively && now]);
  return (
    <div class="layers">
      <canvas ref={stack} />
      <canvas ref={moving} />
    </div>
  );
}

interface PiecesProps {
  readonly shapes: readonly (Shape | undefined)[];
  /** How many there is room for. */
  readonly slots: number;
  readonly size: number;
  readonly scale: number;
  readonly skin: Skin;
  readonly isSpent?: boolean;
}

/** Each piece has this many blocks' height to itself, and is centred in it. */
export const SLOT_ROWS = 2.7;

/** Pieces that wait their turn, each as it will enter. */
export function Pieces({ shapes, slots, size, scale, skin, isSpent }: PiecesProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const names = shapes.map((shape) => shape?.name ?? "").join(" ");
  useLayoutEffect(() => {
    const draw = (pen: Pen) => {
      for (const [slot, shape] of shapes.entries()) {
        if (!shape) continue;
        const cells = shape.cells[shape.spawns[0].facing];
        const middle = (axis: 0 | 1) =>
          (Math.min(...cells.map((cell) => cell[axis])) + Math.max(...cells.map((cell) => cell[axis]))) / 2;
        const [left, top] = [
          Math.round((1.5 - middle(0)) * size),
          Math.round(((slot + 0.5) * SLOT_ROWS - 0.5 + middle(1)) * size),
        ];
        for (const [x, y] of cells)
          pen.drawImage(blockOf(skin, size, isSpent ? GARBAGE : shape.name), left + x * size, top - y * size);
      }
    };
    showStill(canvas.current as HTMLCanvasElement, sprite(4 * size, Math.round(slots * SLOT_ROWS * size), draw), scale);
  }, [names, slots, size, scale, skin.key, isSpent]);
  return <canvas ref={canvas} role="img" aria-label={names.trim() || "nothing"} />;
}
