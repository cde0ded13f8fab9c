import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_BREAKDOWN, paceOf, withLock } from "../../src/tetris/results/breakdown.ts";

const PLAIN = { lines: 0, spin: "none", backToBack: false, combo: 0, perfect: false };
const lockedAt = (times) => times.reduce((breakdown, time) => withLock(breakdown, PLAIN, time), NO_BREAKDOWN);

test("clears are counted by their kind", () => {
  const clears = [
    { lines: 4 },
    { lines: 2, spin: "full", backToBack: true, combo: 1 },
    { lines: 1, combo: 2, perfect: true },
  ];
  expect(
    clears.reduce((breakdown, clear) => withLock(breakdown, { ...PLAIN, ...clear }, 0), NO_BREAKDOWN),
  ).toMatchObject({
    clears: { none: [0, 1, 0, 0, 1], full: [0, 0, 1, 0, 0] },
    ...{ backToBacks: 1, perfectClears: 1, longestCombo: 2 },
  });
});

test("the pace shows where a game sped up", () => {
  const times = (from, gap) => Array.from({ length: 64_000 / gap }, (_, piece) => from + gap * piece);
  expect(paceOf(lockedAt([...times(0, 1000), ...times(64_000, 250)]), 128_000, 4)).toEqual([1, 1, 4, 4]);
});

test("however long the game, little is kept and the pace accounts for every piece", () => {
  const gaps = fc.array(fc.oneof(fc.nat(900), fc.nat(3_600_000)), { minLength: 1, maxLength: 300, size: "max" });
  const adds = fc.property(gaps, fc.integer({ min: 1, max: 26 }), (waits, parts) => {
    const times = waits.map((_, at) => waits.slice(0, at + 1).reduce((sum, wait) => sum + wait, 1));
    const [breakdown, timeMs] = [lockedAt(times), times.at(-1)];
    const pieces = paceOf(breakdown, timeMs, parts).reduce((sum, pace) => sum + (pace * timeMs) / parts / 1000, 0);
    expect(pieces).toBeCloseTo(times.length);
    expect(breakdown.stretches.length).toBeLessThanOrEqual(128);
  });
  fc.assert(adds, { seed: 3 });
});
