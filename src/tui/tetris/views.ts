import type { PlayOpening } from "../../app/controller.ts";
import { TetrisPlay, type TetrisScene } from "../../app/play/tetris.ts";
import { WatchedPlay } from "../../app/play/watched.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { canJudge } from "../../tetris/bot/situation.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { App } from "../screen.ts";
import { type Controls, PlayScreen } from "../screens/play.ts";
import type { GameViews } from "../stage.ts";
import { keyInput, releasesNote } from "./keys.ts";
import { TetrisStage } from "./stage.ts";

function controlsOf(app: App, opening: PlayOpening<TetrisTypes>): Controls<TetrisTypes, TetrisScene> {
  const { session, bots: [bot] = [], paceMs = 0 } = opening;
  const shared = { stage: new TetrisStage(app), contexts: ["tetris"] } as const;
  if (bot) {
    const notes = () => [`${bot.name} is playing. Nothing is recorded.`];
    return { ...shared, play: new WatchedPlay(app, session, bot, paceMs), prompts: [], notes, update() {} };
  }
  const play = new TetrisPlay(app, opening);
  const prompts: [Command, string][] = [
    ["tetris.finish", "finish"],
    ["tetris.turn_right", "turn"],
    play.offers("tetris.hard_drop") ? ["tetris.hard_drop", "drop"] : ["tetris.soft_drop", "down"],
    ["tetris.hold", "hold"],
  ];
  if (canJudge(play.state)) prompts.push(["advice.hint", "coach"]);
  return {
    ...shared,
    play,
    prompts: prompts.filter(([command]) => play.offers(command)),
    notes: () => (play.state.rules.timing.followsHolds ? [releasesNote(app.releases)] : []),
    update(event, command) {
      if (event.type === "key") play.perform(keyInput(app, event, command));
    },
  };
}

export const views: GameViews<TetrisTypes> = {
  stage: (context) => new TetrisStage(context),
  play: (app, opening) => new PlayScreen(app, controlsOf(app, opening), opening.isPaused),
  review: async (app, recording) => (await import("./review.ts")).reviewScreen(app, recording),
};
