import type { Command } from "../app/settings/bindings.ts";
import type { MouseEvent } from "./terminal/events.ts";
import type { Frame } from "./terminal/frame.ts";

/** Follows the left button over the prompts of the last frame. A prompt acts when it is pressed and let go. */
export class Pointer {
  frame: Frame | undefined;
  #pressed: string | undefined;

  /** The command that was clicked, `"taken"` for another part of such a click, or `undefined` if it is the screen's. */
  follow({ phase, button, x, y }: MouseEvent): Command | "taken" | undefined {
    if (button !== "left") return undefined;
    const under = this.frame?.linkAt(x, y);
    if (phase === "down") this.#pressed = under;
    const pressed = this.#pressed;
    if (phase === "up") this.#pressed = undefined;
    if (!pressed) return undefined;
    return phase === "up" && under === pressed ? (pressed as Command) : "taken";
  }
}
