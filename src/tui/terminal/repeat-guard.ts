import type { KeyEvent } from "./events.ts";

const FIRST_REPEAT_MS = [180, 750];
/** Keyboards repeat faster than this, and fingers do not. */
const LATER_REPEAT_MS = 90;

/**
 * Tells a held key from a tapped one where the terminal does not. A held key comes once, again after a pause, and
 * then in a fast stream. The first repeat looks like a second tap and passes; the stream does not.
 */
export class RepeatGuard {
  #key = "";
  #at = -Infinity;
  #mayBeHeld = false;

  judge(event: KeyEvent, now: number): KeyEvent {
    const { key } = event;
    const gap = key === this.#key ? now - this.#at : Infinity;
    const isRepeat = this.#mayBeHeld && gap > 0 && gap <= LATER_REPEAT_MS;
    this.#mayBeHeld = isRepeat || (gap >= FIRST_REPEAT_MS[0] && gap <= FIRST_REPEAT_MS[1]);
    this.#key = key;
    this.#at = now;
    return isRepeat ? { ...event, phase: "repeat" } : event;
  }
}
