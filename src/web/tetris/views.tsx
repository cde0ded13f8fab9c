import type { ComponentChildren } from "preact";
import type { PlayOpening } from "../../app/controller.ts";
import { focused } from "../../app/games/finesse.ts";
import { newTetrisGame } from "../../app/games/tetris.ts";
import { ownBot, STRONGEST } from "../../app/play/bot-player.ts";
import { Session } from "../../app/play/session.ts";
import { TetrisPlay } from "../../app/play/tetris.ts";
import { WatchedPlay } from "../../app/play/watched.ts";
import { range } from "../../app/settings/kinds.ts";
import { titleOf } from "../../app/words/tetris-figures.ts";
import { InputError } from "../../core/errors.ts";
import { capitalise } from "../../core/text.ts";
import { TAP_HZ_LIMITS, USUAL_NES } from "../../tetris/bot/levels.ts";
import { canJudge, isNes } from "../../tetris/bot/situation.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { App } from "../app.ts";
import { playPage } from "../game/play.tsx";
import { optionIn, startGame } from "../game/start.ts";
import type { GameViews } from "../game/views.ts";
import { GAMEPAD_NOTE } from "../input/gamepad.ts";
import type { Page, Visit } from "../router.ts";
import { CommandButton } from "../ui/button.tsx";
import { addressOf, choiceIn } from "./address.ts";
import { CoachButton } from "./advice.tsx";
import { Controls } from "./controls.tsx";
import { TetrisStage } from "./stage.tsx";

function watchedPage(app: App, opening: PlayOpening<TetrisTypes>): Page | undefined {
  const { session, bots: [bot] = [], paceMs = 0, tapHz } = opening;
  return (
    bot &&
    playPage({
      play: new WatchedPlay(app, session, bot, paceMs, tapHz),
      views: { ...views, title: (state) => `The bot: ${titleOf(state.setup)}` },
      isPaused: false,
      contexts: [],
      notes: ["The bot is playing at full strength. Nothing is recorded."],
      moveFor: () => undefined,
      stage: (props) => <TetrisStage {...props} />,
    })
  );
}

export function playedPage(
  play: TetrisPlay,
  opening: PlayOpening<TetrisTypes>,
  views: GameViews<TetrisTypes>,
  aside?: () => ComponentChildren,
): Page {
  return playPage({
    play,
    views,
    isPaused: opening.isPaused,
    contexts: ["tetris"],
    notes: [`${modeNamed(play.state.setup.mode).about}. Fill a row to clear it.`, GAMEPAD_NOTE],
    moveFor: (key) => key,
    tools: ({ isCoached, state }, { run }) => (
      <>
        {play.offers("tetris.finish") && (
          <CommandButton
            kind="tool"
            icon="check"
            command="tetris.finish"
            label="Finish"
            isDisabled={!play.isLive}
            run={run}
          />
        )}
        {canJudge(state) && <CoachButton isOn={isCoached} isLive={play.isLive} run={run} />}
        <CommandButton kind="bare" icon="restart" command="game.restart" run={run} />
      </>
    ),
    stage: (props, { press }) => (
      <Controls press={press} offers={(command) => play.offers(command)} isLive={play.isLive} isOver={play.isOver}>
        <TetrisStage {...props} aside={aside?.()} />
      </Controls>
    ),
  });
}

export const views: GameViews<TetrisTypes> = {
  stage: (props) => <TetrisStage {...props} />,
  title: ({ setup }) => capitalise(titleOf(setup)).replace(/^Nes/, "NES"),
  address: ({ setup }) => addressOf(setup),
  canReview: canJudge,
  review: async (app, recording) =>
    (await import("./review.tsx")).tetrisReviewPage(app, recording, views.title(recording.playthrough.state)),
  play: (app, opening) => watchedPage(app, opening) ?? playedPage(new TetrisPlay(app, opening), opening, views),
};

export function tetrisRoute(app: App, visit: Visit): Promise<PlayOpening> {
  return startGame(app, visit, async () =>
    visit.rest === "versus"
      ? (await import("./versus.tsx")).versusIn(app, visit)
      : newTetrisGame(app.settings, await focused(app, await choiceIn(app, visit))),
  );
}

export async function botRoute(app: App, visit: Visit): Promise<PlayOpening> {
  const { level, ...chosen } = await choiceIn(app, visit);
  const game = newTetrisGame(app.settings, {
    ...chosen,
    level: level ?? (chosen.mode === "nes" ? USUAL_NES.level : 1),
  });
  const { state } = game.playthrough;
  if (!canJudge(state)) throw new InputError({ code: "cannotJudge" });
  const bot = ownBot(app.host.work, { ...STRONGEST, attacks: state.goal.dug === undefined });
  const tapHz = optionIn(visit, "tap-hz", range(USUAL_NES.tapHz, ...TAP_HZ_LIMITS).parse);
  if (tapHz !== undefined && !isNes(state)) throw new InputError("tap-hz is for nes");
  return { to: "play", session: Session.unrecorded(app, game), bots: [bot], paceMs: STRONGEST.paceMs, tapHz };
}
