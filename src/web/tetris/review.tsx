import type { Recording } from "../../app/games/kind.ts";
import { type Reviewed, TetrisReviewer } from "../../app/review/tetris.ts";
import { REVIEW_NOTE } from "../../app/words/tetris-advice.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { App } from "../app.ts";
import { reviewPage } from "../game/review.tsx";
import type { Page } from "../router.ts";
import { CommandButton } from "../ui/button.tsx";
import type { NewsSource } from "../ui/hooks.ts";
import { TetrisStage } from "./stage.tsx";

export function tetrisReviewPage(app: App, given: Recording, title: string): Page {
  const recording = given as Recording<Reviewed>;
  const reviewer = new TetrisReviewer(app, recording);
  return reviewPage({
    reviewer,
    recording,
    title: `Review: ${title}`,
    contexts: ["review"],
    note: REVIEW_NOTE,
    tools: (_, { run }) => <CommandButton kind="tool" icon="edit" command="review.edit" label="Edit" run={run} />,
    stage: (scene) => <TetrisStage scene={scene} source={reviewer as NewsSource<TetrisTypes>} />,
  });
}
