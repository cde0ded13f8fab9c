// What a lock does in a game against somebody: it cancels, attacks, or lets garbage in.
import { attackOf } from "../engine/clear.ts";
import { garbageRow, raise, withModeRandom } from "../engine/garbage.ts";
import type { Play, TetrisState } from "../state.ts";

/** The most garbage that rises at one lock. */
export const MOST_RISING = 8;
const WAIT = 500_000;
/** In ten: how often a row's hole is drawn afresh. */
const MESSINESS = 3;

/** The garbage on its way, with one more attack. */
export function withAttack({ incoming, now }: TetrisState, lines: number): TetrisState["incoming"] {
  return [...incoming, { lines, readyAt: now + WAIT }];
}

export function attacked(state: TetrisState, lines: number): TetrisState {
  return { ...state, incoming: withAttack(state, lines) };
}

/** Takes up to `wanted` lines, oldest first, from the garbage that is ready by `time`. Returns how many it got. */
function take(play: Play, wanted: number, time: number): number {
  let taken = 0;
  play.incoming = play.incoming.flatMap(({ lines, readyAt }) => {
    const used = readyAt <= time ? Math.min(lines, wanted - taken) : 0;
    taken += used;
    return used < lines ? [{ lines: lines - used, readyAt }] : [];
  });
  return taken;
}

export function exchangeGarbage(play: Play): void {
  const lock = play.events.findLast((event) => event.type === "locked");
  if (lock && lock.clear.lines > 0) {
    const attack = attackOf(lock.clear);
    const lines = attack - take(play, attack, Infinity);
    if (lines > 0) play.events.push({ type: "sent", lines });
    return;
  }
  letIn(play, MOST_RISING, play.now);
}

/** Raises up to `most` rows of the garbage that is ready by `time`. */
export function letIn(play: Play, most: number, time: number): void {
  const { width } = play.rules;
  const length = take(play, most, time);
  if (length === 0) return;
  let hole = 0;
  const rows = withModeRandom(play, (random) =>
    Array.from({ length }, (_, row) => {
      if (row === 0 || random.below(10) < MESSINESS) hole = random.below(width);
      return garbageRow(width, hole);
    }),
  );
  raise(play, rows);
}
