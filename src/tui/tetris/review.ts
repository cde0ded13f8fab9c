import type { Recording } from "../../app/games/kind.ts";
import { type Reviewed, TetrisReviewer } from "../../app/review/tetris.ts";
import { REVIEW_NOTE } from "../../app/words/tetris-advice.ts";
import type { App, Screen } from "../screen.ts";
import { ReviewScreen } from "../screens/review.ts";
import { withFooter } from "../ui/prompts.ts";
import { TetrisStage } from "./stage.ts";

export function reviewScreen(app: App, recording: Recording): Screen {
  const [stage, reviewer] = [new TetrisStage(app), new TetrisReviewer(app, recording as Recording<Reviewed>)];
  const { width, height } = withFooter(stage.minimum(reviewer.scene.state));
  return new ReviewScreen(app, {
    reviewer,
    stage,
    contexts: ["review"],
    minimum: { width: Math.max(60, width), height },
    get prompts() {
      const pauses = reviewer.offers("review.next_pause") ? [["review.next_pause", "time lost"] as const] : [];
      return [...pauses, ["review.edit", "edit"] as const];
    },
    note: REVIEW_NOTE,
  });
}
