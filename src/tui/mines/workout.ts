import { movesCursor } from "../../app/play/mines-cursor.ts";
import { minesSubject } from "../../app/train/mines/subject.ts";
import type { Plan } from "../../app/train/plans.ts";
import { MINES_RULES } from "../../app/words/mines-rules.ts";
import { controlsWith, dressed, hintLabel, TRAINING_NOTE } from "../../app/words/mines-training.ts";
import type { App, Screen } from "../screen.ts";
import { WorkoutScreen } from "../train/workout.ts";
import { keyFor, type Prompt } from "../ui/prompts.ts";
import { MinesStage } from "./stage.ts";

export function workoutScreen(app: App, plan: Plan): Promise<Screen> {
  const stage = new MinesStage(app, { isWordy: true });
  const controls = controlsWith((command) => keyFor(app, command));
  return WorkoutScreen.open(
    app,
    {
      subject: minesSubject,
      contexts: ["mines", "advice"],
      zoom: stage.zoom,
      minimum: { width: 50, height: 16 },
      notes: [MINES_RULES, TRAINING_NOTE],
      inputFor(event, command) {
        if (event.type === "wheel") stage.scroll(event, 1);
        if (event.type === "mouse") return stage.buttonFor(event);
        const acts = event.type === "key" && command && (event.phase === "press" || movesCursor(command));
        return acts && !(command === "advice.hint" && stage.turnPage()) ? command : undefined;
      },
      prompts(exercise, isOver) {
        const label = stage.hasMore ? "more" : hintLabel(exercise)?.toLowerCase();
        const hint: Prompt[] = label ? [["advice.hint", label]] : [];
        return isOver ? [...hint, "advice.heat_map"] : ["mines.open", "mines.flag", ...hint];
      },
      draw: (frame, area, scene, exercise) => stage.draw(frame, area, dressed(minesSubject, scene, exercise, controls)),
    },
    plan,
  );
}
