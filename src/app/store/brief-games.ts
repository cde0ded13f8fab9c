// Games that were left after a few moves. This loads the replay reader, so import it only when there are several saves.
import { InputError } from "../../core/errors.ts";
import { parseHeader } from "../../core/record/replay-reader.ts";
import { parseRecording } from "../games/all.ts";
import { dailySeed } from "../games/daily.ts";
import type { Recording } from "../games/kind.ts";
import type { Services } from "../services.ts";
import { Journal } from "./journal.ts";
import { takeSave } from "./saved-games.ts";
import type { Save } from "./store.ts";

const FEW_MOVES = 10;
const BRIEF_MS = 60_000;
/** A longer save than this is not run through the rules to find out. The largest board takes a quarter of it. */
const BRIEF_LENGTH = 65_536;

/** Today's daily game can be played only once, so it is never brief. */
function isBrief({ host }: Services, { kind, playthrough: { state, time, outcome } }: Recording): boolean {
  const isShort = time < BRIEF_MS && kind.game.progress(state) < FEW_MOVES;
  return outcome === "unfinished" && isShort && kind.summarise(state).seed !== dailySeed(host);
}

/** The brief games that have a later save of the same kind, oldest first. */
async function outdated(services: Services): Promise<Save[]> {
  const kinds = new Set<string>();
  const found: Save[] = [];
  for (const save of await services.archive.saves()) {
    try {
      const text = (await services.archive.use((store) => store.readSave(save.id)))?.text ?? "";
      const { game } = parseHeader(text);
      if (kinds.has(game) && text.length < BRIEF_LENGTH && isBrief(services, parseRecording(text))) found.unshift(save);
      kinds.add(game);
    } catch (error) {
      // A damaged save stays where it is, and is reported when somebody asks for it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return found;
}

/** Moves them to the history, as unfinished, but for those that a window is playing. Says how many. */
export async function shelveBriefGames(services: Services): Promise<number> {
  let count = 0;
  for (const save of await outdated(services)) {
    const taken = await takeSave(services, save);
    if ("type" in taken) continue;
    const journal = new Journal(services, taken.recording, taken.held);
    // It may have been played on since it was read.
    if (isBrief(services, taken.recording)) {
      await journal.file(new Date(save.playedAt));
      count++;
    } else {
      journal.release();
    }
  }
  await services.archive.settled();
  return count;
}
