// The games of Tetris that a menu offers.
import { MODES } from "../../tetris/modes/all.ts";
import { OPENER_NAMES } from "../../tetris/modes/openers.ts";
import type { TetrisSetup } from "../../tetris/state.ts";
import type { Settings } from "../settings/settings.ts";

/** Every mode that needs no options, and the variants that are worth a place. "openers" leads to their list. */
export const TETRIS_CHOICES: Record<string, Partial<TetrisSetup> & { mode: string }> = Object.fromEntries(
  MODES.flatMap(({ name: mode, options }): [string, Partial<TetrisSetup> & { mode: string }][] => {
    if (options.includes("steps")) return OPENER_NAMES.map((title) => [title, { mode, title }]);
    if (options.includes("deal")) return [["openers", { mode }]];
    if (options.includes("type"))
      return [
        [mode, { mode }],
        [`${mode} B`, { mode, type: "b" }],
      ];
    return [[mode, { mode }]];
  }),
);

/** The setup that the same rules would have as flags, so that both compete for one record. */
export function customSetup(settings: Settings): Partial<TetrisSetup> {
  const [gravity, goal] = [settings.get("tetris.custom.gravity"), settings.get("tetris.custom.goal")];
  return {
    mode: "custom",
    width: settings.get("tetris.custom.width"),
    height: settings.get("tetris.custom.height"),
    randomiser: settings.get("tetris.custom.randomiser"),
    previews: settings.get("tetris.custom.previews"),
    ...(!settings.get("tetris.custom.hold") && { hold: false }),
    ...(gravity === "level" && { level: settings.get("tetris.custom.level") }),
    ...(gravity === "fixed" && { gravity: settings.get("tetris.custom.row_ms") }),
    ...(gravity === "none" && { gravity: 0 }),
    ...(goal !== "none" && { [goal]: settings.get(`tetris.custom.${goal}`) }),
  };
}
