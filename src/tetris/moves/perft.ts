import { InputError } from "../../core/errors.ts";
import { modern, shapeNamed } from "../rulesets/modern.ts";
import { MoveGenerator } from "./generator.ts";

/** What the kernel has room for. Half as many take hours. */
const LONGEST_QUEUE = 16;

/** Counts the ways to place a queue of pieces in order on the empty field, with no hold and no 180° turn. */
export function perft(queue: string): number {
  const shapes = [...queue].map((name) => modern.shapes.indexOf(shapeNamed(name)));
  if (shapes.length > LONGEST_QUEUE) throw new InputError(`a queue has at most ${LONGEST_QUEUE} pieces`);
  return shapes.length > 0 ? new MoveGenerator().perft(shapes) : 1;
}
