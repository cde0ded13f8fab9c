import { AUTOPLAY_COMMANDS, Autoplay } from "../../app/replay/autoplay.ts";
import { contextOf } from "../../app/settings/bindings.ts";
import type { MinesSetup } from "../../mines/state.ts";
import type { App, Screen } from "../screen.ts";
import { drawFooter } from "../ui/prompts.ts";
import { whole } from "../ui/text.ts";
import { MinesStage } from "./stage.ts";

export function autoplayScreen(app: App, setup: MinesSetup): Screen {
  const autoplay = new Autoplay(app.host, setup);
  const stage = new MinesStage(app);
  autoplay.subscribe((news) => {
    stage.hear(news);
    app.hear(news);
  });
  return {
    contexts: ["replay"],
    zoom: stage.zoom,
    minimum: () => ({ width: 40, height: 12 }),
    offers: (command) => contextOf(command) !== "replay" || AUTOPLAY_COMMANDS.includes(command),
    wakeAt: () => autoplay.wakeAt,
    tick: () => autoplay.tick(),
    update(_event, command) {
      if (command) autoplay.perform(command);
    },
    draw(frame) {
      stage.draw(frame, { ...whole(frame), height: frame.height - 1 }, autoplay.scene);
      drawFooter(frame, app, [["replay.play", "pause"], "replay.faster", "replay.slower", "replay.next"]);
    },
  };
}
