// A play-out never dies: a guess counts by its safety, and if it is a mine the game goes on in another layout. That has
// the same mean and far less noise, and the nearer the two layouts are, the more of their luck two play-outs share.
import { shuffle } from "../../../src/core/random.ts";
import { sampleLayout } from "../../../src/mines/solver/counting/layouts.ts";
import { SAFE } from "../../../src/mines/solver/logic/knowledge.ts";

/** The cells in which two layouts differ, in groups that share no number. Each group can be swapped by itself. */
function differences(knowledge, layout, other) {
  const left = new Set(knowledge.unknownCells().filter((cell) => layout[cell] !== other[cell]));
  const groups = [];
  for (const start of left) {
    const cells = [start];
    left.delete(start);
    for (const cell of cells) {
      const clues = knowledge.neighbours(cell).filter((clue) => knowledge.numbers[clue] >= 0);
      for (const near of clues.flatMap((clue) => knowledge.neighbours(clue))) if (left.delete(near)) cells.push(near);
    }
    groups.push({ cells, gain: cells.reduce((sum, cell) => sum + other[cell] - layout[cell], 0) });
  }
  return groups;
}

/**
 * A layout in which the cell is safe, and which is much like the given one. If that was drawn uniformly, so is this:
 * it is a fresh draw with groups swapped back, and swapping groups that keep the mine total favours no pair of layouts.
 */
export function sparing(knowledge, layout, cell, random) {
  if (!layout[cell]) return layout;
  const supposed = knowledge.copy();
  const { counter } = knowledge.workspace;
  supposed.settle(cell, SAFE);
  counter.count(supposed);
  const spared = sampleLayout(supposed, counter, random);
  const groups = differences(knowledge, layout, spared).filter(({ cells }) => !cells.includes(cell));
  shuffle(groups, random);
  const [level, up, down] = [0, 1, -1].map((wanted) => groups.filter(({ gain }) => gain === wanted));
  const pairs = Math.min(up.length, down.length);
  for (const { cells } of [...level, ...up.slice(0, pairs), ...down.slice(0, pairs)])
    for (const swapped of cells) spared[swapped] = layout[swapped];
  return spared;
}
