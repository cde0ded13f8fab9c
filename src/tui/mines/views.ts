import { MinesPlay, type MinesScene } from "../../app/play/mines.ts";
import { movesCursor } from "../../app/play/mines-cursor.ts";
import { MINES_RULES } from "../../app/words/mines-rules.ts";
import type { MinesTypes } from "../../mines/state.ts";
import type { App } from "../screen.ts";
import { type Controls, PlayScreen } from "../screens/play.ts";
import type { GameViews } from "../stage.ts";
import { MinesStage } from "./stage.ts";

function controlsOf(app: App, play: MinesPlay): Controls<MinesTypes, MinesScene> {
  const stage = new MinesStage(app);
  return {
    play,
    stage,
    contexts: ["mines"],
    prompts: ["mines.open", "mines.flag", "advice.hint", "advice.heat_map"],
    notes: () => [MINES_RULES, "Mouse: left opens, right flags, and middle or both chord. The wheel scrolls."],
    update(event, command) {
      if (event.type === "wheel") {
        stage.scroll(event);
      } else if (event.type === "mouse") {
        play.perform(stage.buttonFor(event));
      } else if (event.type === "key" && command && (event.phase === "press" || movesCursor(command))) {
        if (command === "advice.hint" && play.scene.hint && stage.turnPage()) app.redraw();
        else play.perform(command);
      }
    },
  };
}

export const views: GameViews<MinesTypes> = {
  stage: (context) => new MinesStage(context),
  play: (app, opening) => new PlayScreen(app, controlsOf(app, new MinesPlay(app, opening)), opening.isPaused),
  review: async (app, recording) => (await import("./review.ts")).reviewScreen(app, recording),
};
