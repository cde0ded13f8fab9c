// Which page an address leads to. Each is loaded when it is first wanted.
import type { Opening } from "../app/controller.ts";
import { InputError } from "../core/errors.ts";
import { quote } from "../core/text.ts";
import type { App } from "./app.ts";
import { pageFor } from "./openings.ts";
import type { Page, Visit } from "./router.ts";
import { styled } from "./ui/sheets.ts";

/** A game's own address gives an opening, so that its page is made in one way however it is reached. */
type Route = (app: App, visit: Visit) => Page | Opening | Promise<Page | Opening>;

const opened = async () => (await import("./pages/opened.ts")).openedRoute;
const room = async () => (await styled(import("./room/page.tsx"), "tetris", "mines", "room")).roomRoute;

const ROUTES: Record<string, () => Promise<Route>> = {
  "": async () => (await import("./pages/home.tsx")).homePage,
  mines: async () => (await styled(import("./mines/views.tsx"), "mines")).minesRoute,
  tetris: async () => (await styled(import("./tetris/views.tsx"), "tetris")).tetrisRoute,
  solver: async () => (await styled(import("./mines/solver.tsx"), "mines")).solverPage,
  bot: async () => (await styled(import("./tetris/views.tsx"), "tetris")).botRoute,
  editor: async () => (await styled(import("./tetris/editor.tsx"), "tetris", "editor")).editorRoute,
  daily: async () => (await styled(import("./pages/daily.tsx"), "daily")).dailyPage,
  history: async () => (await import("./pages/history.tsx")).historyPage,
  import: async () => (await import("./pages/importing.tsx")).importPage,
  train: async () => (await styled(import("./train/hub.tsx"), "train", "mines", "tetris")).trainPage,
  insights: async () => (await styled(import("./train/insights.tsx"), "train")).insightsPage,
  openers: async () => (await styled(import("./openers/views.tsx"), "openers")).openerRoute,
  settings: async () => (await import("./pages/settings.tsx")).settingsPage,
  custom: async () => (await import("./pages/custom.tsx")).customPage,
  handling: async () => (await styled(import("./tetris/handling.tsx"), "tetris")).handlingPage,
  host: room,
  room,
  replay: opened,
  review: opened,
  position: opened,
  challenge: opened,
  file: opened,
};

export async function pageAt(app: App, visit: Visit): Promise<Page> {
  if (!Object.hasOwn(ROUTES, visit.route)) throw new InputError(`there is no page named ${quote(visit.route)}`);
  const name = visit.route === "tetris" && visit.rest === "opener" ? "openers" : visit.route;
  return pageFor(app, await (await ROUTES[name]())(app, visit));
}
