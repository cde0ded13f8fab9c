import type { PlayOpening } from "../../app/controller.ts";
import { type Lesson, OpenerPlay } from "../../app/openers/play.ts";
import { newOpenerGame } from "../../app/openers/start.ts";
import { choice } from "../../app/settings/kinds.ts";
import { openerTitle, wordLesson } from "../../app/words/openers.ts";
import { SIDES } from "../../tetris/openers/opener.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { App } from "../app.ts";
import { optionIn, seedIn, startGame } from "../game/start.ts";
import type { GameViews } from "../game/views.ts";
import type { Page, Visit } from "../router.ts";
import { KeySteps } from "../tetris/advice.tsx";
import { playedPage, views as tetrisViews } from "../tetris/views.tsx";

const CLASSES = { good: "good", bad: "bad", advice: undefined, plain: "dim" };

function Said({ lesson }: { lesson: Lesson }) {
  const { next, run } = lesson;
  return (
    <div class="advice lesson" aria-live="polite">
      <p class="sentences">
        {wordLesson(lesson).map(({ text, tone }) => (
          <span key={text} class={CLASSES[tone]}>
            {text}{" "}
          </span>
        ))}
      </p>
      {next && "keys" in next && <KeySteps buttons={next.keys} />}
      {run && <a href="#/openers">All openers</a>}
    </div>
  );
}

export const views: GameViews<TetrisTypes> = {
  ...tetrisViews,
  title: ({ setup }) => `Opener: ${openerTitle(setup.deal?.name ?? "")}`,
  async play(app, opening) {
    const play = await OpenerPlay.open(app, opening);
    return playedPage(play, opening, views, () => <Said lesson={play.scene.lesson} />);
  },
};

/** With no opener named, it is the list. */
export async function openerRoute(app: App, visit: Visit): Promise<Page | PlayOpening> {
  const name = visit.query.get("opener");
  if (name === null) return (await import("./list.tsx")).openersPage(app, visit);
  const side = optionIn(visit, "side", choice(SIDES).parse);
  return startGame(app, visit, () => newOpenerGame(app, { name, side, seed: seedIn(app, visit) }));
}
