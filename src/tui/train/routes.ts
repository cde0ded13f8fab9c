import type { Opening } from "../../app/controller.ts";
import { focused } from "../../app/games/finesse.ts";
import { newTetrisGame } from "../../app/games/tetris.ts";
import { Session } from "../../app/play/session.ts";
import type { Plan } from "../../app/train/plans.ts";
import type { App, Screen } from "../screen.ts";

const WORKOUTS: Record<string, () => Promise<{ workoutScreen(app: App, plan: Plan): Promise<Screen> }>> = {
  mines: () => import("../mines/workout.ts"),
  tetris: () => import("../tetris/workout.ts"),
};

export const EXTRAS = {
  openers: async (app: App) => (await import("../openers/list.ts")).openersScreen(app),
  editor: async (app: App) => new (await import("../tetris/editor.ts")).EditorScreen(app, { rows: [], queue: "" }),
  finesse: async (app: App): Promise<Opening> => ({
    to: "play",
    session: Session.begin(app, newTetrisGame(app.settings, await focused(app, { mode: "finesse" }))),
  }),
};

export async function workoutFor(app: App, game: string, plan: Plan): Promise<Screen> {
  return (await WORKOUTS[game]()).workoutScreen(app, plan);
}
