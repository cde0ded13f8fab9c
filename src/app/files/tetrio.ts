// A TETR.IO file as something to watch. This loads the whole reader, so import it only when there is such a file.
import { Playthrough } from "../../core/record/playthrough.ts";
import { gamesIn, matchOf, type ReadGame } from "../../net/match/from-tetrio.ts";
import { parseTetrioFile } from "../../tetris/tetrio/file.ts";
import type { Recording } from "../games/kind.ts";
import { matchKind } from "../games/match.ts";
import { tetrisKind } from "../games/tetris.ts";

/** `undefined` for a game that cannot be shown. */
export function recordingOf({ replay, player }: ReadGame): Recording | undefined {
  return replay && { kind: tetrisKind, playthrough: Playthrough.from(tetrisKind.game, replay), player };
}

/** A whole match, or a solo game. */
export function parseTetrioRecording(text: string): Recording {
  const games = gamesIn(parseTetrioFile(text));
  const solo = games.length === 1 ? recordingOf(games[0]) : undefined;
  return solo ?? { kind: matchKind, playthrough: matchOf(games) };
}
