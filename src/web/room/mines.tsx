// A match of Minesweeper: one board, and above it how far everybody has come.
import { useMemo } from "preact/hooks";
import { shownSeat } from "../../app/room/scenes.ts";
import { nameIn, shareOf, wordSeat } from "../../app/words/match.ts";
import type { MinesAction, MinesEvent, MinesTypes } from "../../mines/state.ts";
import { actionIn } from "../../net/match/game.ts";
import { boardOf, seatsOf } from "../../net/match/state.ts";
import { keepFocus } from "../input/focus.ts";
import { type NewsSource, useLatest } from "../ui/hooks.ts";
import type { GamesProps } from "./tetris.tsx";

/** The news of the seat that is shown, as its board would tell it alone. */
export function useBoardNews({ scene, source }: GamesProps): NewsSource<MinesTypes> {
  const latest = useLatest(scene);
  return useMemo(
    () => ({
      subscribe: (listener) =>
        source.subscribe((news) => {
          const { state, hand } = latest.current;
          if (news.type === "jumped") listener(news);
          if (news.type !== "played" || news.action?.type !== "move") return;
          if (news.action.seat !== shownSeat(latest.current) && (hand || !state.contest.isShared)) return;
          const events = news.events.map(({ event }) => event as MinesEvent);
          listener({ type: "played", events, action: actionIn(state, news.action.move) as MinesAction });
        }),
    }),
    [source, latest],
  );
}

export function Progress({ scene, follow }: GamesProps) {
  const { state } = scene;
  return (
    <div class="racers">
      {seatsOf(state).map((seat) => {
        const outcome = state.seats[seat].hasLeft ? "lost" : state.contest.game.outcome(boardOf(state, seat));
        return (
          <button
            key={seat}
            type="button"
            class={`racer ${outcome}`}
            aria-pressed={!state.contest.isShared && seat === shownSeat(scene)}
            disabled={!follow}
            onMouseDown={keepFocus}
            onClick={() => follow?.(seat)}
          >
            <b>{nameIn(state, seat)}</b>
            <span class="dim">{wordSeat(scene, seat)}</span>
            <i style={{ width: `${100 * (shareOf(state, seat) ?? 0)}%` }} />
          </button>
        );
      })}
    </div>
  );
}
