import { MinesPlay, type MinesScene } from "../../app/play/mines.ts";
import { MINES_RULES } from "../../app/words/mines-rules.ts";
import type { MinesTypes } from "../../mines/state.ts";
import type { App } from "../screen.ts";
import { type Controls, PlayScreen } from "../screens/play.ts";
import type { GameViews } from "../stage.ts";
import { moveFor } from "./input.ts";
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
      const move = moveFor(stage, event, command);
      if (move === "advice.hint" && play.scene.hint && stage.turnPage()) app.redraw();
      else if (move) play.perform(move);
    },
  };
}

export const views: GameViews<MinesTypes> = {
  stage: (context) => new MinesStage(context),
  play: (app, opening) => new PlayScreen(app, controlsOf(app, new MinesPlay(app, opening)), opening.isPaused),
  review: async (app, recording) => (await import("./review.ts")).reviewScreen(app, recording),
};
