// Games that were left after a few moves. This loads the replay reader, so import it only when there are several saves.
import { decodeText } from "../../core/decode.ts";
import { InputError } from "../../core/errors.ts";
import { parseHeader } from "../../core/replay-reader.ts";
import { dailySeed } from "../games/daily.ts";
import type { Services } from "../services.ts";
import { type Save, saveName } from "./archive.ts";
import type { Entry } from "./history.ts";
import { parseRecording } from "./saved-games.ts";

const FEW_MOVES = 10;
const BRIEF_MS = 60_000;
/** A save newer than this may belong to a game that is running in another window. */
const RUNNING_MS = 1500;

/** The history's record of a saved game, if it is brief. Today's daily game can be played only once, so it never is. */
function briefEntry({ host }: Services, { modified }: Save, text: string): Omit<Entry, "id"> | undefined {
  const { title, playthrough } = parseRecording(text);
  const summary = title.summarise(playthrough.state);
  const isBrief = summary.outcome === "unfinished" && title.game.progress(playthrough.state) < FEW_MOVES;
  if (!isBrief || summary.seed === dailySeed(host)) return undefined;
  return { at: new Date(modified).toISOString(), ...summary, practice: [...playthrough.practice] };
}

/**
 * Moves each brief game to the history, as unfinished, once a later game of the same kind has been left too. Says how
 * many.
 */
export function shelveBriefGames(services: Services): number {
  const { archive, host } = services;
  const kinds = new Set<string>();
  const shelved: Parameters<typeof archive.shelve>[] = [];
  for (const save of archive.saved()) {
    try {
      const text = decodeText(host.data.read(saveName(save.id)) ?? new Uint8Array());
      const { game, timeMs } = parseHeader(text);
      const isOld = kinds.has(game) && host.date().getTime() - save.modified > RUNNING_MS;
      const entry = isOld && timeMs < BRIEF_MS ? briefEntry(services, save, text) : undefined;
      if (entry) shelved.unshift([save, game, entry]);
      kinds.add(game);
    } catch (error) {
      // A damaged save stays where it is, and is reported when somebody asks for it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  for (const game of shelved) archive.shelve(...game);
  return shelved.length;
}
