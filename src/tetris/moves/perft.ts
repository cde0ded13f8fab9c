import { modern, shapeNamed } from "../rulesets/modern.ts";
import { MOST_MOVES, MoveGenerator } from "./generator.ts";
import { clearLines, toggle, topOf } from "./rows.ts";

/** Counts the ways to place a queue of pieces in order on the empty field, with no hold and no 180° turn. */
export function perft(queue: string): number {
  const shapes = [...queue].map((name) => modern.shapes.indexOf(shapeNamed(name)));
  const generator = new MoveGenerator();
  const { rows, tables } = generator;
  const moves = new Int32Array(MOST_MOVES * shapes.length);
  const count = (depth: number, height: number, from: number): number => {
    // The last piece's places are counted without being made.
    if (depth === shapes.length - 1) return generator.count(shapes[depth], height);
    const table = tables[shapes[depth]];
    const end = generator.list(shapes[depth], height, moves, from, false);
    let nodes = 0;
    for (let at = from; at < end; at++) {
      const raised = Math.max(height, topOf(table, moves[at]));
      const fillsLine = toggle(rows, table, moves[at]);
      if (!fillsLine) {
        nodes += count(depth + 1, raised, end);
      } else {
        const before = rows.slice();
        nodes += count(depth + 1, raised - clearLines(rows, raised), end);
        rows.set(before);
      }
      toggle(rows, table, moves[at]);
    }
    return nodes;
  };
  return shapes.length > 0 ? count(0, 0, 0) : 1;
}
