// Which page shows what. No page needs to know another.
import type { Opening } from "../app/controller.ts";
import { type Recording, viewsName } from "../app/games/kind.ts";
import type { App } from "./app.ts";
import type { GameViews } from "./game/views.ts";
import type { Page } from "./router.ts";
import { styled } from "./ui/sheets.ts";

const VIEWS: Record<string, () => Promise<{ views: GameViews }>> = {
  mines: () => styled(import("./mines/views.tsx"), "mines"),
  tetris: () => styled(import("./tetris/views.tsx"), "tetris"),
  opener: () => styled(import("./openers/views.tsx"), "tetris", "openers"),
  versus: () => styled(import("./tetris/versus.tsx"), "tetris"),
  match: () => styled(import("./room/views.tsx"), "tetris", "mines", "room"),
};

async function viewsOf(recording: Recording): Promise<GameViews> {
  return (await VIEWS[viewsName(recording)]()).views;
}

export async function pageFor(app: App, wanted: Page | Opening): Promise<Page> {
  if (!("to" in wanted)) return wanted;
  if (wanted.to === "play") return (await viewsOf(wanted.session)).play(app, wanted);
  if (wanted.to === "study")
    return (await styled(import("./mines/study.tsx"), "mines")).studyPage(app, wanted.position);
  if (wanted.to === "editor")
    return (await styled(import("./tetris/editor.tsx"), "tetris", "editor")).editorPage(app, wanted);
  const { recording } = wanted;
  const views = await viewsOf(recording);
  if (wanted.to === "replay") return (await import("./game/replay.tsx")).replayPage(app, recording, views);
  return views.review(app, recording);
}
