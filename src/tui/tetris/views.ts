import type { PlayOpening } from "../../app/controller.ts";
import { TetrisPlay, type TetrisScene } from "../../app/play/tetris.ts";
import { WatchedPlay } from "../../app/play/watched.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { canJudge } from "../../tetris/bot/situation.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { App, Screen } from "../screen.ts";
import { type Controls, PlayScreen } from "../screens/play.ts";
import type { GameViews } from "../stage.ts";
import { keyInput, releasesNote } from "./keys.ts";
import { TetrisStage } from "./stage.ts";

export function controlsOf(app: App, play: TetrisPlay, stage: TetrisStage): Controls<TetrisTypes, TetrisScene> {
  const prompts: [Command, string][] = [
    ["tetris.finish", "finish"],
    ["tetris.turn_right", "turn"],
    play.offers("tetris.hard_drop") ? ["tetris.hard_drop", "drop"] : ["tetris.soft_drop", "down"],
    ["tetris.hold", "hold"],
  ];
  if (canJudge(play.state)) prompts.push(["advice.hint", "coach"]);
  return {
    play,
    stage,
    contexts: ["tetris"],
    prompts: prompts.filter(([command]) => play.offers(command)),
    notes: () => (play.state.rules.timing.followsHolds ? [releasesNote(app.releases)] : []),
    update(event, command) {
      if (event.type === "key") play.perform(keyInput(app, event, command));
    },
  };
}

function playScreen(app: App, opening: PlayOpening<TetrisTypes>): Screen {
  const { session, bots: [bot] = [], paceMs = 0, tapHz, isPaused } = opening;
  const stage = new TetrisStage(app);
  if (!bot) return new PlayScreen(app, controlsOf(app, new TetrisPlay(app, opening), stage), isPaused);
  const play = new WatchedPlay(app, session, bot, paceMs, tapHz);
  const notes = () => [`${bot.name} is playing. Nothing is recorded.`];
  return new PlayScreen(app, { play, stage, contexts: ["tetris"], prompts: [], notes, update() {} }, isPaused);
}

export const views: GameViews<TetrisTypes> = {
  stage: (context) => new TetrisStage(context),
  play: playScreen,
  review: async (app, recording) => (await import("./review.ts")).reviewScreen(app, recording),
};
