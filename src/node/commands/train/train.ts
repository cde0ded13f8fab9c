import type { Plan } from "../../../app/train/plans.ts";
import { SUBJECTS } from "../../../app/train/subjects.ts";
import { listOf } from "../../../core/text.ts";
import { workoutFor } from "../../../tui/train/routes.ts";
import { openServices, requireTerminal } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { UsageError } from "../../usage.ts";

interface TrainOptions {
  readonly course?: boolean;
  readonly rush?: boolean;
  readonly theme?: string;
}

export async function train(game: string, { course, rush, theme }: TrainOptions): Promise<void> {
  const themes = SUBJECTS[game].skills.map((skill) => skill.theme);
  if (theme && !themes.includes(theme)) throw new UsageError(`the themes of ${game} are ${listOf(themes)}`);
  requireTerminal("training", ` "minofield puzzles ${game}" lists the puzzles without one.`);
  const plan: Plan = theme ? { type: "theme", theme } : { type: course ? "course" : rush ? "rush" : "today" };
  return runFullScreen(await openServices(), (app) => workoutFor(app, game, plan));
}
