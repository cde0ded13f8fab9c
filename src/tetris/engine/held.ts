import type { Button, TetrisState } from "../state.ts";

/** The buttons that go on working while they are held. Any other acts once for each press. */
export const REPEATING: readonly Button[] = ["left", "right", "softDrop"];

/** The buttons that a record leaves pressed. A game that is resumed or undone may have been left with one. */
export function heldButtons(state: TetrisState): Button[] {
  return REPEATING.filter((button) => state.rules.timing.isHeld(state, button));
}
