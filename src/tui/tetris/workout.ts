import { contextOf } from "../../app/settings/bindings.ts";
import type { Plan } from "../../app/train/plans.ts";
import { tetrisSubject } from "../../app/train/tetris/subject.ts";
import { dressed, hintLabel, TRAINING_NOTE } from "../../app/words/tetris-training.ts";
import { modern } from "../../tetris/rulesets/modern.ts";
import type { App, Screen } from "../screen.ts";
import { WorkoutScreen } from "../train/workout.ts";
import { type Prompt, withFooter } from "../ui/prompts.ts";
import { keyInput } from "./keys.ts";
import { TetrisStage } from "./stage.ts";

export function workoutScreen(app: App, plan: Plan): Promise<Screen> {
  const stage = new TetrisStage(app);
  return WorkoutScreen.open(
    app,
    {
      subject: tetrisSubject,
      contexts: ["puzzle", "tetris", "advice"],
      zoom: stage.zoom,
      minimum: { ...withFooter(stage.minimum({ rules: modern })), width: 70 },
      notes: [TRAINING_NOTE],
      inputFor(event, command) {
        if (event.type !== "key") return undefined;
        if (!command || contextOf(command) === "tetris") return keyInput(app, event, command);
        return event.phase === "press" ? command : undefined;
      },
      prompts(exercise, isOver) {
        const label = hintLabel(exercise);
        const edit: Prompt[] = isOver ? [["puzzle.edit", "edit"]] : [];
        if (!label) return [["puzzle.undo", "try again"], ...edit];
        return [
          ["advice.hint", label.toLowerCase()],
          "puzzle.undo",
          ["tetris.turn_right", "turn"],
          ["tetris.hard_drop", "drop"],
          "tetris.hold",
        ];
      },
      draw: (frame, area, scene, exercise) => stage.draw(frame, area, dressed(tetrisSubject, scene, exercise)),
    },
    plan,
  );
}
