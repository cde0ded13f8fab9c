import { type Random, resumeRandom } from "../../core/random.ts";
import { EMPTY, GARBAGE, isEmptyRow } from "../geometry/field.ts";
import type { Play } from "../state.ts";

export function garbageRow(width: number, hole: number): string {
  return GARBAGE.repeat(hole) + EMPTY + GARBAGE.repeat(width - hole - 1);
}

/** Pushes rows in from below, the last of them lowest. A block pushed through the ceiling loses the game. */
export function raise(play: Play, rows: readonly string[]): void {
  const field = [...rows.toReversed(), ...play.field];
  play.field = field.slice(0, play.field.length);
  if (!field.slice(play.field.length).every(isEmptyRow)) play.outcome = "lost";
}

/** Draws from the mode's own stream, which never shifts the pieces. */
export function withModeRandom<T>(play: Play, draw: (random: Random) => T): T {
  const random = (play.rules.generator?.resume ?? resumeRandom)(play.modeRandom);
  const result = draw(random);
  play.modeRandom = random.state();
  return result;
}
