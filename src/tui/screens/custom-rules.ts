import type { OptionName } from "../../app/settings/options.ts";
import type { Settings } from "../../app/settings/settings.ts";
import type { TetrisSetup } from "../../tetris/state.ts";
import type { App, Screen } from "../screen.ts";
import { optionRow, type Row, rowsScreen } from "./setting-rows.ts";

/** The setup that the same rules would have as flags, so that both compete for one record. */
function customSetup(settings: Settings): Partial<TetrisSetup> {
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

/** The rules of a custom game of Tetris. Only those that apply are shown, so that no two can disagree. */
export function customRulesScreen(app: App, play: (setup: Partial<TetrisSetup>) => void): Screen {
  const { settings } = app;
  const start: Row = {
    label: "Play",
    about: () => "Start a game with these rules. They are kept for next time.",
    choose: () => play(customSetup(settings)),
  };
  const group = (heading: string, ...names: (OptionName | false)[]) =>
    names.flatMap((name) => (name ? optionRow(app, name, heading) : []));
  return rowsScreen(app, "Custom Tetris", () => {
    const [gravity, goal] = [settings.get("tetris.custom.gravity"), settings.get("tetris.custom.goal")];
    return [
      start,
      ...group("Field", "tetris.custom.width", "tetris.custom.height"),
      ...group("Pieces", "tetris.custom.randomiser", "tetris.custom.previews", "tetris.custom.hold"),
      ...group(
        "Speed",
        "tetris.custom.gravity",
        gravity === "level" && "tetris.custom.level",
        gravity === "fixed" && "tetris.custom.row_ms",
      ),
      ...group("End", "tetris.custom.goal", goal !== "none" && `tetris.custom.${goal}`),
    ];
  });
}
