import type { TetrisSetup } from "../../tetris/state.ts";
import type { Services } from "../services.ts";

/** A game of finesse with no seed is aimed at what the player's games have shown. Any other is left as it is chosen. */
export async function focused(services: Services, choice: Partial<TetrisSetup>): Promise<Partial<TetrisSetup>> {
  if ((choice.mode ?? services.settings.get("tetris.mode")) !== "finesse" || choice.seed !== undefined) return choice;
  return { ...choice, ...(await (await import("../train/tetris/focus.ts")).finesseFocus(services)) };
}
