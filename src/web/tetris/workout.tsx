import { contextOf } from "../../app/settings/bindings.ts";
import type { Plan } from "../../app/train/plans.ts";
import { tetrisSubject } from "../../app/train/tetris/subject.ts";
import { dressed, hintLabel, TRAINING_NOTE } from "../../app/words/tetris-training.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { App } from "../app.ts";
import type { Page } from "../router.ts";
import { pageOfWorkout } from "../train/workout.tsx";
import { CommandButton } from "../ui/button.tsx";
import type { NewsSource } from "../ui/hooks.ts";
import { Controls } from "./controls.tsx";
import { TetrisStage } from "./stage.tsx";

export function workoutPage(app: App, plan: Plan): Promise<Page> {
  return pageOfWorkout(
    app,
    {
      subject: tetrisSubject,
      contexts: ["puzzle", "tetris", "advice"],
      notes: [TRAINING_NOTE],
      hintLabel,
      inputFor(key) {
        if (!key.command || contextOf(key.command) === "tetris") return key;
        return key.phase === "press" ? key.command : undefined;
      },
      tools: (exercise, { run }, workout) => (
        <>
          <CommandButton
            kind="tool"
            icon="undo"
            command="puzzle.undo"
            label={hintLabel(exercise) ? "Undo" : "Try again"}
            run={run}
          />
          <CommandButton
            kind="bare"
            icon="edit"
            command="puzzle.edit"
            isDisabled={!workout.offers("puzzle.edit")}
            run={run}
          />
        </>
      ),
      stage({ workout, exercise, frame, children }) {
        const scene = dressed(tetrisSubject, workout.scene, exercise);
        return (
          <>
            <h2>{scene.title}</h2>
            <Controls press={frame.press} offers={(command) => workout.offers(command)} isLive>
              <TetrisStage scene={scene} source={workout as NewsSource<TetrisTypes>} />
            </Controls>
            <div class="under-well">{children}</div>
          </>
        );
      },
    },
    plan,
  );
}
