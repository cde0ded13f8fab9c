import type { ComponentChildren } from "preact";
import { boardScene, type MatchScene, shownSeat } from "../../app/room/scenes.ts";
import { verdictOf, wordRound, wordScore, wordStatus } from "../../app/words/match.ts";
import type { MinesTypes } from "../../mines/state.ts";
import type { StageProps } from "../game/views.ts";
import { MinesStage } from "../mines/stage.tsx";
import { useEndingSound } from "../tetris/feedback.ts";
import { Progress, useBoardNews } from "./mines.tsx";
import { Results } from "./results.tsx";
import { type GamesProps, TetrisGames } from "./tetris.tsx";

interface MatchProps extends GamesProps {
  /** Draws a Minesweeper board that is played, and not only watched. */
  board?(props: StageProps<MinesTypes>): ComponentChildren;
}

function MinesGames(props: MatchProps) {
  const { board = (own) => <MinesStage {...own} /> } = props;
  return (
    <>
      <Progress {...props} />
      {board({ scene: boardScene(props.scene), source: useBoardNews(props) })}
    </>
  );
}

/** Tetris counts down in its own wells. */
function bannerOf({ state, count }: MatchScene): string | undefined {
  if (count === 0) return wordRound(state);
  return count && state.setup.terms.game === "mines" ? String(count) : undefined;
}

/** A match of either game, live or in a replay: a line about the games, and the countdown or the result over them. */
export function MatchStage(props: MatchProps) {
  const { scene } = props;
  const status = wordStatus(scene);
  const { state } = scene;
  const [verdict, banner] = [verdictOf(scene), bannerOf(scene)];
  useEndingSound(verdict ? (verdict.isGood ? "won" : "lost") : "unfinished", state.setup.terms.game === "tetris");
  return (
    <div class="match">
      <p class={status ? "match-line proud" : "match-line"} role="status">
        {status ?? wordScore(state, shownSeat(scene))}
      </p>
      {state.setup.terms.game === "mines" ? <MinesGames {...props} /> : <TetrisGames {...props} />}
      {(banner || verdict) && (
        <div class="banner" role="status">
          {banner ?? <Results scene={scene} />}
        </div>
      )}
    </div>
  );
}
