// How a game went, kept as it is played so that its end can show it at once, in a replay too.
import type { Clear } from "../engine/clear.ts";
import type { Spin } from "../geometry/spin.ts";

/** Stretches are joined in pairs to stay under this many, so memory stays flat however long the game. */
const MOST_STRETCHES = 128;

export interface Breakdown {
  /** For each spin, how many pieces cleared 0 to 4 lines with it. */
  readonly clears: Readonly<Record<Spin, readonly number[]>>;
  readonly backToBacks: number;
  readonly perfectClears: number;
  readonly longestCombo: number;
  /** Lines cleared since the last Tetris. */
  readonly burn: number;
  /** The pieces that locked in each stretch of `stretchMs`. */
  readonly stretches: readonly number[];
  readonly stretchMs: number;
}

const NONE = [0, 0, 0, 0, 0];

export const NO_BREAKDOWN: Breakdown = {
  clears: { none: NONE, mini: NONE, full: NONE },
  backToBacks: 0,
  perfectClears: 0,
  longestCombo: 0,
  burn: 0,
  stretches: [],
  stretchMs: 250,
};

function joinedInPairs(counts: readonly number[]): number[] {
  return Array.from({ length: Math.ceil(counts.length / 2) }, (_, at) => counts[2 * at] + (counts[2 * at + 1] ?? 0));
}

export function withLock(before: Breakdown, clear: Clear, timeMs: number): Breakdown {
  const { none, mini, full } = before.clears;
  const { spin, lines } = clear;
  let stretches = before.stretches.slice();
  let { stretchMs } = before;
  while (timeMs >= MOST_STRETCHES * stretchMs) {
    stretches = joinedInPairs(stretches);
    stretchMs *= 2;
  }
  const last = Math.floor(timeMs / stretchMs);
  while (stretches.length <= last) stretches.push(0);
  stretches[last]++;
  const clears = { none, mini, full };
  clears[spin] = clears[spin].with(lines, clears[spin][lines] + 1);
  return {
    clears,
    backToBacks: before.backToBacks + Number(clear.backToBack),
    perfectClears: before.perfectClears + Number(clear.perfect),
    longestCombo: Math.max(before.longestCombo, clear.combo),
    burn: lines === 4 ? 0 : before.burn + lines,
    stretches,
    stretchMs,
  };
}

/** Pieces a second in each of `parts` equal parts of a game that lasted `timeMs`. */
export function paceOf({ stretches, stretchMs }: Breakdown, timeMs: number, parts: number): number[] {
  // Within a stretch, pieces are taken to be evenly spread. The last stretch ends with the game.
  const lockedBy = (time: number) =>
    stretches.reduce((sum, pieces, at) => {
      const length = Math.min(stretchMs, timeMs - at * stretchMs);
      const passed = time - at * stretchMs;
      return sum + pieces * (passed >= length ? 1 : Math.max(0, passed) / Math.max(1, length));
    }, 0);
  const totals = Array.from({ length: parts + 1 }, (_, part) => lockedBy((timeMs * part) / parts));
  return totals.slice(1).map((total, part) => ((total - totals[part]) * parts * 1000) / Math.max(1, timeMs));
}
