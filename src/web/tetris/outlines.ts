import type { Outline } from "../../tetris/geometry/outline.ts";
import { cellsOf, type Piece } from "../../tetris/geometry/piece.ts";
import type { Pen } from "../ui/canvas.ts";
import type { Look } from "../ui/look.ts";
import { outlineOf, type Skin } from "./blocks.ts";
import type { Geometry } from "./paint.ts";

/**
 * A step of a plan has its number in each cell, and a piece that was played a cross in the corner, so that a cell can
 * show both. `landing` is where the piece in play would go.
 */
export function drawOutlines(
  pen: Pen,
  { size, floor }: Geometry,
  skin: Skin,
  look: Look,
  outlines: readonly Outline[],
  landing: Piece | undefined,
): void {
  const under = landing ? cellsOf(landing).map(String) : [];
  const planned = outlines.flatMap(({ role, cells }) => (role === "plan" ? cells.map(String) : []));
  const ink = skin.isRetro ? "#fff" : look.ink;
  for (const { piece, cells, role, step } of outlines) {
    const isAimed = cells.every((cell) => under.includes(String(cell)));
    for (const [x, y] of cells) {
      const [left, top] = [x * size, floor - (y + 1) * size];
      const write = (text: string, colour: string, share: number, at = 0.5) => {
        pen.font = `bold ${Math.round(share * size)}px sans-serif`;
        pen.textAlign = "center";
        pen.textBaseline = "middle";
        pen.fillStyle = colour;
        pen.fillText(text, left + at * size, top + (at + 0.04) * size);
      };
      if (role === "plan" || role === "guide") pen.drawImage(outlineOf(size, skin.colourOf(piece), "ghost"), left, top);
      if (role === "cursor" || step === 1 || (role === "guide" && isAimed))
        pen.drawImage(outlineOf(size, isAimed ? look.safe : ink, "target"), left, top);
      if (step) write(String(step), ink, 0.55);
      if (role === "played" && planned.includes(String([x, y]))) write("×", look.flag, 0.7, 0.24);
      else if (role === "played") write("×", look.flag, 1.1);
    }
  }
}
