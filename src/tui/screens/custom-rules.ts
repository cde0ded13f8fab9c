import { customSetup } from "../../app/games/tetris-choices.ts";
import type { OptionName } from "../../app/settings/options.ts";
import type { TetrisSetup } from "../../tetris/state.ts";
import type { App, Screen } from "../screen.ts";
import { optionRow, type Row, rowsScreen } from "./setting-rows.ts";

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
