import { newMinesGame } from "../../app/games/mines.ts";
import type { MinesChoice } from "../../app/games/mines-choice.ts";
import { MinesPlay } from "../../app/play/mines.ts";
import { choice } from "../../app/settings/kinds.ts";
import { titleOf } from "../../app/words/mines-figures.ts";
import { MINES_RULES } from "../../app/words/mines-rules.ts";
import { capitalise } from "../../core/text.ts";
import { FIRST_CLICKS } from "../../mines/layout.ts";
import { formatSize, parseSize } from "../../mines/size.ts";
import { LEVELS, type MinesTypes } from "../../mines/state.ts";
import type { App } from "../app.ts";
import { playPage } from "../game/play.tsx";
import { addressWith, optionIn, seedIn, startGame } from "../game/start.ts";
import type { GameViews } from "../game/views.ts";
import type { Visit } from "../router.ts";
import { moveFor, PlayedStage, POINTER_NOTES } from "./played-stage.tsx";
import { AdviceTools, MinesStage } from "./stage.tsx";
import { Viewpoint } from "./viewpoint.ts";

export const views: GameViews<MinesTypes> = {
  stage: (props) => <MinesStage {...props} />,
  title: ({ setup }) => capitalise(titleOf(setup)),
  address: ({ setup }) =>
    addressWith(`mines/${formatSize(setup)}`, { "no-guess": setup.noGuess, level: setup.level, fair: setup.fair }),
  canReview: () => true,
  review: async (app, recording) =>
    (await import("./review.tsx")).minesReviewPage(app, recording, views.title(recording.playthrough.state)),
  play(app, opening) {
    const play = new MinesPlay(app, opening);
    const view = new Viewpoint();
    return playPage({
      play,
      views,
      isPaused: opening.isPaused,
      contexts: ["mines"],
      notes: [MINES_RULES, ...POINTER_NOTES],
      moveFor: (key) => moveFor(key, view, play.scene),
      tools: (scene, frame) => <AdviceTools {...{ scene, frame }} />,
      stage: (props, frame, send) => <PlayedStage {...props} {...{ view, frame, send }} canRestart />,
    });
  },
};

export function choiceIn(app: App, visit: Visit): MinesChoice {
  const { rest, query } = visit;
  const level = optionIn(visit, "level", choice(LEVELS).parse);
  return {
    size: rest ? parseSize(rest) : undefined,
    seed: seedIn(app, visit),
    firstClick: optionIn(visit, "first-click", choice(FIRST_CLICKS).parse),
    noGuess: query.has("no-guess") || level !== undefined || undefined,
    level,
    fair: query.has("fair") || undefined,
  };
}

export function minesRoute(app: App, visit: Visit) {
  return startGame(app, visit, () => newMinesGame(app.settings, choiceIn(app, visit)));
}
