// Putting a match into the history. Everybody keeps the same replay, and an entry that tells it from their own seat.
import { Playthrough } from "../../core/record/playthrough.ts";
import { formatReplay } from "../../core/record/replay.ts";
import { beats, type Summary } from "../../core/summary.ts";
import { type MatchTypes, match } from "../../net/match/game.ts";
import { standingsIn } from "../../net/match/ranking.ts";
import { roundsPlayed } from "../../net/match/replay.ts";
import type { LiveMatch } from "../../net/room/live-match.ts";
import type { Recording } from "../games/kind.ts";
import { gameOfMatch, matchKind } from "../games/match.ts";
import type { Services } from "../services.ts";
import { stampOf } from "../store/archive.ts";
import type { Entry } from "../store/entry.ts";

export interface FiledMatch extends Recording<MatchTypes> {
  readonly id: string;
}

/** The best of a player's rounds: a race's time or score, or in versus their attack a minute. */
function bestOf(rounds: readonly Summary[], unit: string, isKnockout: boolean): number | null {
  const results = rounds.flatMap(
    ({ result, figures }) => (isKnockout ? Math.round(figures.attackPerMinute) : result) ?? [],
  );
  return results.reduce<number | null>((best, next) => (best === null || beats(unit, next, best) ? next : best), null);
}

function ownPart(recording: Recording<MatchTypes>, seat: number): Partial<Entry> {
  const { playthrough, player } = recording;
  const { state } = playthrough;
  const { contest, seats, isClosed } = state;
  const whole = matchKind.summarise(state);
  const rounds = Array.from({ length: roundsPlayed(playthrough.toReplay(), seat) }, (_, round) => {
    const { kind, playthrough } = gameOfMatch(recording, { round: round + 1 });
    return kind.summarise(playthrough.state);
  });
  const place = standingsIn(state).indexOf(seat) + 1;
  // The first to finish the only round of a race need not wait for the rest.
  const isKnown = isClosed || (state.setup.terms.rounds === 1 && place === 1 && rounds[0]?.outcome === "won");
  const hasWon = isKnown && (contest.isShared ? seats[seat].wins > 0 : place === 1 && !seats[seat].hasLeft);
  return {
    outcome: isKnown ? (hasWon ? "won" : "lost") : "unfinished",
    result: contest.isKnockout && !hasWon ? null : bestOf(rounds, whole.unit, contest.isKnockout),
    figures: { ...rounds.at(-1)?.figures, ...whole.figures, place, roundsWon: seats[seat].wins },
    unranked: contest.isShared ? "together" : undefined,
    player,
  };
}

/** As far as it has come. A match that is filed already, as it is after a reload, is left alone. */
export function fileMatch(
  { archive, host }: Services,
  live: LiveMatch,
  seat: number | undefined,
  givenUp = false,
): FiledMatch {
  const replay = live.toReplay();
  const { seed, players } = replay.setup;
  const player = seat === undefined ? undefined : players[seat].name;
  const recording = { kind: matchKind, playthrough: Playthrough.from(match, replay), player };
  const ending = `${seed.slice(0, 8)}-${seat ?? "watched"}${live.state.isClosed ? "" : "-part"}`;
  const id = `${stampOf(new Date(live.begunAt))}-match-${ending}`;
  const entry: Entry = {
    id,
    at: host.date().toISOString(),
    ...matchKind.summarise(live.state),
    practice: [],
    givenUp: givenUp || undefined,
    ...(seat === undefined ? { outcome: "unfinished", unranked: "watched" } : ownPart(recording, seat)),
  };
  archive.write(async (store) => {
    const claim = await store.claim(id);
    try {
      const filed: Entry[] = [];
      await store.history((earlier) => filed.push(earlier), { id });
      if (filed.length === 0) await claim?.finish(entry, formatReplay(match, replay));
    } finally {
      claim?.release();
    }
  });
  return { ...recording, id };
}
