// Where the time of a race went, measured against the player's own usual piece in it.
import { median } from "../../core/statistics.ts";
import type { Button } from "../state.ts";
import type { Turn } from "./turns.ts";

export interface TimeLost {
  /** Milliseconds, by cause. */
  readonly pause: number;
  readonly finesse: number;
  readonly softDrop: number;
  /** For a finesse fault: the presses that it took, and the keys that would have done. */
  readonly presses?: number;
  readonly keys?: readonly Button[];
}

/** A wait for a key is a pause when it is so many times the usual one, and longer by this much. */
const PAUSE = { times: 2, leastMs: 200 };

const presses = ({ keys }: Turn) => keys.filter(({ type }) => type !== "release");
const isDrop = ({ button }: Turn["keys"][number]) => button === "softDrop" || button === "floor";

/** When the piece was first sent down softly, or else when it locked. */
function steeredUntil(turn: Turn): number {
  return presses(turn).find(isDrop)?.ms ?? turn.ms;
}

/** The longest time with no key going down or up, before any soft drop. */
function longestWait(turn: Turn): number {
  const end = steeredUntil(turn);
  const times = [0, ...turn.keys.map(({ ms }) => ms).filter((ms) => ms < end), end];
  return Math.max(...times.slice(1).map((ms, at) => ms - times[at]));
}

export function timesLost(turns: readonly Turn[]): TimeLost[] {
  const usualWait = median(turns.map(longestWait));
  const betweenKeys = turns.flatMap((turn) =>
    presses(turn).flatMap(({ ms }, at, all) => (at > 0 ? ms - all[at - 1].ms : [])),
  );
  const keyMs = median(betweenKeys) || 0;
  return turns.map((turn) => {
    const { lock } = turn;
    const wait = longestWait(turn);
    const isPause = wait >= Math.max(PAUSE.times * usualWait, usualWait + PAUSE.leastMs);
    const pause = isPause ? Math.round(wait - usualWait) : 0;
    const extra = lock.fault ? turn.presses - lock.fault.length : 0;
    const softDrop = Math.round(Math.max(0, turn.ms - steeredUntil(turn)));
    const finesse = Math.round(Math.min(extra * keyMs, steeredUntil(turn) - pause));
    return { pause, finesse, softDrop, ...(lock.fault && { presses: turn.presses, keys: lock.fault }) };
  });
}
