import { VersusPlay, type VersusScene } from "../../app/play/versus.ts";
import type { VersusTypes } from "../../tetris/versus/game.ts";
import type { App } from "../screen.ts";
import { type Controls, PlayScreen } from "../screens/play.ts";
import type { GameViews } from "../stage.ts";
import { keyInput, releasesNote } from "../tetris/keys.ts";
import type { Prompt } from "../ui/prompts.ts";
import { VersusStage } from "./stage.ts";

/** By how many people are playing. */
const PROMPTS: readonly (readonly Prompt[])[] = [
  [],
  [["tetris.turn_right", "turn"], ["tetris.hard_drop", "drop"], "tetris.hold", ["advice.hint", "coach"]],
  [
    ["left_player.hard_drop", "left drops"],
    ["right_player.hard_drop", "right drops"],
  ],
];

function controlsOf(app: App, play: VersusPlay): Controls<VersusTypes, VersusScene> {
  return {
    contexts: play.contexts,
    prompts: PROMPTS[play.people],
    play,
    stage: new VersusStage(app),
    notes: () => [
      "The marks beside a field are the rows of garbage coming to it. A clear cancels them.",
      "APM is attack a minute, and PPS is pieces a second.",
      releasesNote(app.releases),
    ],
    update(event, command) {
      if (event.type === "key") play.perform(keyInput(app, event, command));
    },
  };
}

export const views: GameViews<VersusTypes> = {
  stage: (context) => new VersusStage(context),
  play: (app, opening) => new PlayScreen(app, controlsOf(app, new VersusPlay(app, opening)), opening.isPaused),
  review: async (app, recording) => (await import("../tetris/review.ts")).reviewScreen(app, recording),
};
