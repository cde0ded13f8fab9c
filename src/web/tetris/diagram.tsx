import { useLayoutEffect, useRef } from "preact/hooks";
import { fieldFromRows } from "../../tetris/geometry/field.ts";
import { cellsOf, type Piece } from "../../tetris/geometry/piece.ts";
import { modern } from "../../tetris/rulesets/modern.ts";
import { useApp } from "../app.ts";
import { freshPen } from "../ui/canvas.ts";
import { modernSkin } from "./blocks.ts";
import { drawPiece, drawStack } from "./paint.ts";

const BLOCK = 18;

interface DiagramProps {
  /** The lowest, top first. */
  readonly rows: readonly string[];
  readonly piece?: Piece;
  readonly leastRows?: number;
}

/** A small, still picture of a field. */
export function Diagram({ rows, piece, leastRows = 6 }: DiagramProps) {
  const { look } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const size = Math.round(BLOCK * devicePixelRatio);
    const height = Math.max(leastRows, rows.length, ...(piece ? cellsOf(piece).map(([, y]) => y + 1) : []));
    const geometry = { size, floor: height * size, columns: modern.width };
    const pen = freshPen(canvas.current as HTMLCanvasElement, modern.width * size, height * size, devicePixelRatio);
    const skin = modernSkin(look);
    drawStack(pen, { geometry, skin, walledRows: height, field: fieldFromRows(rows, modern) });
    if (piece) drawPiece(pen, geometry, skin, piece, 0.6);
  }, [rows, piece, look]);
  return <canvas ref={canvas} role="img" aria-label={rows.join(" / ") || "An empty field"} />;
}
