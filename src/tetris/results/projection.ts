// What players of the NES call pace: the score that a game is heading for.
import { LAST_SPEED, NES_POINTS } from "../rulesets/nes.ts";
import type { TetrisState } from "../state.ts";

/**
 * The score at the goal or, with none, on reaching the last speed, if the lines go on being cleared in the same mix of
 * sizes. A game that starts at that speed is projected to its first level-up. `undefined` before the first clear.
 */
export function projectedScore(state: TetrisState): number | undefined {
  const { setup, rules, goal, script, tally, breakdown, outcome } = state;
  if (tally.lines === 0) return undefined;
  if (outcome === "won") return tally.score;
  const levelAt = (lines: number) => rules.levelAt?.(setup.level, lines) ?? Infinity;
  const lastLevel = Math.max(LAST_SPEED, setup.level + 1);
  const isEnd = (lines: number) => (goal.lines ? lines >= goal.lines : levelAt(lines) >= lastLevel);
  const points = breakdown.clears.none.reduce((sum, count, lines) => sum + count * NES_POINTS[lines], 0);
  let multiplier = 0;
  for (let lines = tally.lines; !isEnd(lines); lines++) multiplier += levelAt(lines + 1) + 1;
  const bonus = goal.lines ? (script.bonus?.(setup) ?? 0) : 0;
  return tally.score + Math.round((multiplier * points) / tally.lines) + bonus;
}
