import type { Plan } from "../../app/train/plans.ts";
import type { App, Screen } from "../screen.ts";

const WORKOUTS: Record<string, () => Promise<{ workoutScreen(app: App, plan: Plan): Promise<Screen> }>> = {
  mines: () => import("../mines/workout.ts"),
  tetris: () => import("../tetris/workout.ts"),
};

export async function workoutFor(app: App, game: string, plan: Plan): Promise<Screen> {
  return (await WORKOUTS[game]()).workoutScreen(app, plan);
}
