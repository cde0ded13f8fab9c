import { ROLL_CALL } from "../../tui/terminal/modes.ts";

/** A terminal that has answered once will again, however slow the link. One that never has may be unable to. */
const PATIENCE_MS = { heard: 2500, unheard: 400 };

/** Finds out when the terminal has acted on all that was sent to it. */
export class RollCall {
  #unanswered = 0;
  #wasHeard = false;
  #isGone = false;
  #wake = () => {};

  /** The text to send. */
  ask(): string {
    this.#unanswered++;
    return ROLL_CALL;
  }

  hear(): void {
    this.#wasHeard = true;
    this.#unanswered = Math.max(0, this.#unanswered - 1);
    this.#wake();
  }

  giveUp(): void {
    this.#isGone = true;
    this.#wake();
  }

  /** Resolves when every call has been answered, or the terminal has been silent for too long. */
  async answered(): Promise<void> {
    while (this.#unanswered > 0 && !this.#isGone) {
      const isLate = await new Promise<boolean>((resolve) => {
        const timer = setTimeout(resolve, this.#wasHeard ? PATIENCE_MS.heard : PATIENCE_MS.unheard, true);
        this.#wake = () => {
          clearTimeout(timer);
          resolve(false);
        };
      });
      if (isLate) this.#unanswered = 0;
    }
  }
}
