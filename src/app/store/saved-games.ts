// Opening stored games. This loads the replay reader, so import it only when one is wanted.

import { decodeText } from "../../core/decode.ts";
import { InputError, messageOf, within } from "../../core/errors.ts";
import type { GameTypes } from "../../core/game.ts";
import { Playthrough } from "../../core/playthrough.ts";
import type { Replay } from "../../core/replay.ts";
import { parseHeader } from "../../core/replay-reader.ts";
import { quote } from "../../core/text.ts";
import { parseMinesReplay } from "../../mines/replay.ts";
import { parseTetrisReplay } from "../../tetris/replay.ts";
import { parseVersusReplay } from "../../tetris/versus/replay.ts";
import { erased, type Recording, type Title } from "../games/kind.ts";
import { minesKind } from "../games/mines.ts";
import { tetrisKind } from "../games/tetris.ts";
import { versusKind } from "../games/versus.ts";
import { Session } from "../play/session.ts";
import type { Services } from "../services.ts";
import { type Save, saveName } from "./archive.ts";
import { type Entry, isId, readHistory, replayName } from "./history.ts";

const READERS: readonly (readonly [Title<GameTypes>, (text: string) => Replay<GameTypes>])[] = [
  [erased(minesKind), parseMinesReplay],
  [erased(tetrisKind), parseTetrisReplay],
  [erased(versusKind()), parseVersusReplay],
];

export function parseRecording(text: string): Recording {
  const { game } = parseHeader(text);
  const reader = READERS.find(([title]) => title.game.name === game);
  if (!reader) throw new InputError(`line 1: this version has no game named ${quote(game)}`);
  const [title, parse] = reader;
  return { title, playthrough: Playthrough.from(title.game, parse(text)) };
}

export function loadRecording({ host: { data } }: Services, name: string): Recording {
  const bytes = data.read(name);
  if (!bytes) throw new InputError(`${data.path(name)}: there is no such file`);
  return within(data.path(name), () => parseRecording(decodeText(bytes)));
}

export interface SavedGame<P extends GameTypes = GameTypes> extends Recording<P>, Save {}

/**
 * The program was killed while it filed this game, and opening a session on it finishes the job. It keeps its id and
 * its date, which a line already in the history may be using to find the replay.
 */
function finishFiling(services: Services, saved: SavedGame): void {
  const id = isId(saved.id) ? saved.id : services.archive.claim(saved, saved.title.game.name);
  new Session(services, saved, id, new Date(saved.modified)).close();
}

/** The unfinished games, the latest first. One that cannot be read is reported and left as it is. */
export function* savedGames(services: Services): Generator<SavedGame> {
  for (const save of services.archive.saved()) {
    try {
      const saved = { ...loadRecording(services, saveName(save.id)), ...save };
      if (saved.playthrough.outcome === "unfinished") yield saved;
      else finishFiling(services, saved);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      services.report(messageOf(error));
    }
  }
}

export function resume<P extends GameTypes>(services: Services, saved: SavedGame<P>): Session<P> {
  const session = new Session(services, saved, services.archive.claim(saved, saved.title.game.name));
  session.save();
  return session;
}

/** The game that was played last, finished or not. */
export async function lastGame(services: Services): Promise<Recording> {
  let entry: Entry | undefined;
  await readHistory(services.host.data, services.report, (next) => {
    // A brief game comes into the history some time after it was left.
    if (next.outcome !== "unfinished" || next.at >= (entry?.at ?? "")) entry = next;
  });
  const [save] = services.archive.saved();
  if (save && !(entry && Date.parse(entry.at) >= save.modified)) return loadRecording(services, saveName(save.id));
  if (entry) return loadRecording(services, replayName(entry));
  throw new InputError("no game has been played yet");
}
