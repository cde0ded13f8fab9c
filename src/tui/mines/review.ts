import type { Recording } from "../../app/games/kind.ts";
import { MinesReviewer } from "../../app/review/mines.ts";
import type { MinesTypes } from "../../mines/state.ts";
import type { App, Screen } from "../screen.ts";
import { ReviewScreen } from "../screens/review.ts";
import { MinesStage } from "./stage.ts";

export function reviewScreen(app: App, recording: Recording<MinesTypes>): Screen {
  const reviewer = new MinesReviewer(app, recording);
  const stage = new MinesStage(app, { isWordy: true });
  return new ReviewScreen(app, {
    reviewer,
    stage,
    contexts: ["review", "advice"],
    minimum: { width: 60, height: 14 },
    prompts: [["review.next_pause", "pauses"], "advice.hint", "advice.heat_map"],
    note: "On the timeline, ! is a mistake, ? a forced guess and ~ a long pause. Click it to go there.",
    takes: (command) => command === "advice.hint" && reviewer.scene.hint !== undefined && stage.turnPage(),
  });
}
