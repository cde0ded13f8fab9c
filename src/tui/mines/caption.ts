// The words under a board.

import type { Standing } from "../../app/store/standing.ts";
import type { MinesView } from "../../mines/state.ts";
import type { Extent } from "../terminal/frame.ts";
import { BOLD, type Style } from "../terminal/style.ts";
import { standingLine } from "../ui/prompts.ts";
import { type Line, lineWidth } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

export interface Result {
  readonly outcome: MinesView["outcome"];
  readonly isFair: boolean;
  readonly figures: readonly (readonly [label: string, value: string])[];
  readonly standing: Standing | undefined;
}

function verdictOn({ outcome, isFair }: Result): readonly [string, Style] {
  if (outcome === "won") return ["You win!", Ink.good | BOLD];
  return [isFair ? "You lose: that guess was not forced." : "You lose: that was a mine.", Ink.bad | BOLD];
}

/** The verdict, the figures and the standing, which shares the verdict's line if there is none to spare. */
export function resultLines(result: Result, room: Extent): Line[] {
  const cells = result.figures.map(
    ([label, value]): Line => [
      [` ${label} `, Ink.dim],
      [`${value} `, BOLD],
    ],
  );
  const figures =
    lineWidth(cells.flat()) <= room.width ? [cells.flat()] : [cells.slice(0, 2).flat(), cells.slice(2).flat()];
  const verdict = verdictOn(result);
  const standing = standingLine(result.standing);
  if (standing.length === 0) return [[verdict], ...figures];
  return figures.length + 2 > room.height
    ? [[verdict, ["  "], ...standing], ...figures]
    : [[verdict], ...figures, standing];
}
