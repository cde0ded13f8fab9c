// Changes to the rows of a draft.
import { EMPTY, type Field, GARBAGE, withBlocks } from "../../tetris/geometry/field.ts";
import type { Point } from "../../tetris/geometry/piece.ts";

export const BRUSHES = [GARBAGE, ..."IOTLJSZ"];

/** A quick drag reports only some of the cells that it crosses. */
export function withStroke(field: Field, [fromX, fromY]: Point, [x, y]: Point, letter: string): Field {
  const steps = Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY));
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * step) / steps);
  const cells = Array.from({ length: steps + 1 }, (_, step): Point => [along(fromX, x, step), along(fromY, y, step)]);
  return withBlocks(field, cells, letter);
}

export function withRowBut(field: Field, [x, y]: Point, letter: string): Field {
  return withBlocks(field.with(y, letter.repeat(field[y].length)), [[x, y]], EMPTY);
}
