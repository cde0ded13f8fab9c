import type { Recording } from "../../app/games/kind.ts";
import { refuseToPlay } from "../../app/games/match.ts";
import { gamesOf } from "../../app/room/games.ts";
import { wordMatch } from "../../app/words/match.ts";
import type { MatchTypes } from "../../net/match/game.ts";
import type { App } from "../app.ts";
import type { GameViews } from "../game/views.ts";
import type { Page } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { Layout } from "../ui/layout.tsx";
import { MatchStage } from "./stage.tsx";

/** A review is of one game, so this asks which. */
async function gamesPage(app: App, recording: Recording<MatchTypes>): Promise<Page> {
  const games = gamesOf(recording);
  const title = `Review: ${wordMatch(recording.playthrough.setup)}`;
  const rounds = [...new Set(games.map(({ round }) => round))];
  return {
    title,
    view: () => (
      <Layout title={title}>
        {rounds.map((number) => (
          <section key={number} class="card" aria-labelledby={`round-${number}`}>
            <h2 id={`round-${number}`}>Round {number}</h2>
            <ol class="members games-of-round">
              {games
                .filter(({ round }) => round === number)
                .map(({ player, place, result, refusal, isOwn, open }) => (
                  <li key={player}>
                    <b>{place ? `${place}. ${player}` : player}</b>
                    <span class="dim">{refusal ? `${result}: ${refusal}` : result}</span>
                    {!refusal && (
                      <span class="row">
                        <Button
                          kind={isOwn ? "primary" : undefined}
                          label="Review"
                          onClick={() => app.open(open("review"))}
                        />
                        <Button label="Watch" onClick={() => app.open(open("replay"))} />
                      </span>
                    )}
                  </li>
                ))}
            </ol>
          </section>
        ))}
      </Layout>
    ),
  };
}

export const views: GameViews<MatchTypes> = {
  stage: ({ scene, source }) => <MatchStage {...{ scene, source }} />,
  title: ({ setup }) => wordMatch(setup),
  address: ({ setup }) => `host/${setup.terms.game}`,
  canReview: () => true,
  play: refuseToPlay,
  review: gamesPage,
};
