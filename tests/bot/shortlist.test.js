import fc from "fast-check";
import { expect, test } from "vitest";
import { Shortlist } from "../../src/tetris/bot/shortlist.ts";

test("a shortlist keeps what a sort would, each in its own slot, and again after it is cleared", () => {
  const anyScores = fc.array(fc.integer({ min: -30, max: 30 }), { maxLength: 100, size: "max" });
  const property = fc.property(fc.integer({ min: 1, max: 20 }), anyScores, anyScores, (capacity, ...rounds) => {
    const list = new Shortlist(capacity);
    for (const scores of rounds) {
      const slots = [];
      for (const score of scores) if (score > list.threshold) slots[list.add(score)] = score;
      const best = scores.toSorted((a, b) => b - a).slice(0, capacity);
      expect(list.ranked().map((slot) => slots[slot])).toEqual(best);
      expect(list.threshold).toBe(best[capacity - 1] ?? -Infinity);
      list.clear();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
