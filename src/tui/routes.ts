// Which screen shows what. Each is loaded when it is first wanted, and no screen needs to know another.
import type { Opening } from "../app/controller.ts";
import { type Recording, viewsName } from "../app/games/kind.ts";
import type { App, Screen } from "./screen.ts";
import type { GameViews } from "./stage.ts";

const VIEWS: Record<string, () => Promise<{ views: GameViews }>> = {
  mines: () => import("./mines/views.ts"),
  tetris: () => import("./tetris/views.ts"),
  opener: () => import("./openers/views.ts"),
  versus: () => import("./versus/views.ts"),
  match: () => import("./room/views.ts"),
};

export async function viewsOf(recording: Recording): Promise<GameViews> {
  return (await VIEWS[viewsName(recording)]()).views;
}

export async function screenFor(app: App, opening: Opening): Promise<Screen> {
  if (opening.to === "play") return (await viewsOf(opening.session)).play(app, opening);
  if (opening.to === "study") return (await import("./mines/study.ts")).studyScreen(app, opening.position);
  if (opening.to === "editor") return new (await import("./tetris/editor.ts")).EditorScreen(app, opening);
  const { recording } = opening;
  const views = await viewsOf(recording);
  if (opening.to === "replay")
    return new (await import("./screens/replay.ts")).ReplayScreen(app, recording, views.stage(app));
  return views.review(app, recording);
}
