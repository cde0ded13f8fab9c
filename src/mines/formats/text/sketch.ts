import { InputError } from "../../../core/errors.ts";
import type { Grid } from "../../grid.ts";
import { Mark, type Position } from "../../position.ts";
import { checkSize, PRESETS } from "../../size.ts";
import type { Total } from "./titles.ts";

/** A position as a file gives it, which may be without its mine total. */
export interface Sketch extends Grid, Total {
  readonly cells: Uint8Array;
}

export function countFlags(cells: Uint8Array): number {
  return cells.filter((cell) => cell === Mark.flag).length;
}

/** The total is `given` if that is, else the sketch's own, else that of the preset with this size. */
export function totalOf({ width, height, mines, doubt }: Sketch, given?: number): number | undefined {
  if (given === undefined && doubt) throw new InputError({ code: "needsTotal", doubt });
  return given ?? mines ?? Object.values(PRESETS).find((size) => size.width === width && size.height === height)?.mines;
}

export function withTotal(sketch: Sketch, given?: number): Position {
  const { width, height, cells } = sketch;
  const mines = totalOf(sketch, given);
  if (mines === undefined) throw new InputError({ code: "needsTotal" });
  return checkSize({ width, height, cells, mines });
}
