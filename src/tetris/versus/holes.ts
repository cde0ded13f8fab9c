// Where the holes in garbage are. A seed keeps its holes, so every draw here is made in a fixed order, even a needless one.
import { withModeRandom } from "../engine/garbage.ts";
import type { Play } from "../state.ts";

/** In ten: how often a scattered hole is drawn afresh. */
const MESSINESS = 3;
const MILLION = 1_000_000;

function below(play: Play, count: number): number {
  return withModeRandom(play, (random) => random.below(count));
}

function happens(play: Play, chance: number): boolean {
  return below(play, MILLION) < chance * MILLION;
}

/** The column for a row that rises, which may be the first at its lock. */
export function nextHole(play: Play, isFirst: boolean): number {
  const { hole, rules } = play;
  const { holes } = rules.attack;
  const isKept =
    holes === "scattered"
      ? !isFirst && below(play, 10) >= MESSINESS
      : hole && (!happens(play, holes.within) || hole.isFresh);
  const column = hole && isKept ? hole.column : below(play, rules.width);
  play.hole = { column, isFresh: false };
  return column;
}

/** The last line of an attack has gone. */
export function afterAttack(play: Play, how: "risen" | "cancelled"): void {
  const { holes } = play.rules.attack;
  if (holes === "scattered" || (how === "cancelled" && !holes.countsCancelled)) return;
  if (happens(play, holes.between))
    play.hole = { column: below(play, play.rules.width), isFresh: holes.countsCancelled };
}
