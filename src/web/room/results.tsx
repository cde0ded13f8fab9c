import type { MatchScene } from "../../app/room/scenes.ts";
import { resultsOf, verdictOf } from "../../app/words/match.ts";

/** Of the match, or of the round that has just ended. */
export function Results({ scene }: { scene: MatchScene }) {
  const verdict = verdictOf(scene);
  return (
    <div class="results">
      <p class={verdict?.isGood ? "good" : "bad"}>{verdict?.text ?? "Left unfinished"}</p>
      <ol>
        {resultsOf(scene.state).map(({ seat, name, result }, place) => (
          <li key={seat} class={seat === scene.seat ? "own" : undefined}>
            <span class="dim">{place + 1}</span> <bdi>{name}</bdi> <span>{result}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
