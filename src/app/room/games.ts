// The games in a match, from which one is chosen to review or to watch.
import type { MatchTypes } from "../../net/match/game.ts";
import { isAbsent, recordedGame } from "../../net/match/recorded.ts";
import { roundsPlayed } from "../../net/match/replay.ts";
import { type MatchState, seatsOf } from "../../net/match/state.ts";
import type { Opening } from "../controller.ts";
import type { Recording } from "../games/kind.ts";
import { gameOfMatch } from "../games/match.ts";
import { nameIn, wordHeadway } from "../words/match.ts";

export interface MatchGame {
  readonly round: number;
  readonly player: string;
  readonly isOwn: boolean;
  /** From 1; `undefined` on a shared board, and in a round that did not end. */
  readonly place: number | undefined;
  readonly result: string;
  /** Why it cannot be opened, if it is a game from TETR.IO that was left out. */
  readonly refusal?: string;
  open(to: "review" | "replay"): Opening;
}

/** By round, and in each by place. */
export function gamesOf(recording: Recording<MatchTypes>): MatchGame[] {
  const { playthrough } = recording;
  const replay = playthrough.toReplay();
  const ends = replay.actions.flatMap(({ action }, at): MatchState[] =>
    action.type === "end" ? [playthrough.after(at + 1).state] : [],
  );
  if (ends.length < playthrough.state.round) ends.push(playthrough.state);
  return ends.flatMap((state): MatchGame | MatchGame[] => {
    const { round, places, contest } = state;
    const game = (seat: number | undefined) => (to: "review" | "replay") => {
      const player = seat === undefined ? undefined : nameIn(state, seat);
      return { to, recording: gameOfMatch(recording, { round, player }), isMadeUp: true };
    };
    if (contest.isShared) {
      const result = contest.game.outcome(state.boards[0]);
      return { round, player: "Everybody", isOwn: true, place: undefined, result, open: game(undefined) };
    }
    const seats = (places ?? seatsOf(state)).filter(
      (seat) => roundsPlayed(replay, seat) >= round && !isAbsent(recordedGame(state.setup.tetrio, round, seat)),
    );
    return seats.map((seat, at) => {
      const player = nameIn(state, seat);
      const [isOwn, place] = [player === recording.player, places && at + 1];
      const refusal = recordedGame(state.setup.tetrio, round, seat)?.refusal;
      return { round, player, isOwn, place, result: wordHeadway(state, seat), refusal, open: game(seat) };
    });
  });
}
