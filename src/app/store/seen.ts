import type { GameTypes } from "../../core/game.ts";
import type { Aid } from "../../core/record/replay.ts";
import type { Recording } from "../games/kind.ts";
import type { Services } from "../services.ts";

/**
 * The player has been shown more of a game than playing it shows. If it is one of their unfinished ones, it is
 * practice from now on, in whatever window it goes on. Says whether that is new.
 */
export async function noteSeen<P extends GameTypes>(
  { archive }: Services,
  recording: Recording<P>,
  aid: Aid,
): Promise<boolean> {
  const { outcome, practice } = recording.playthrough;
  if (outcome !== "unfinished") return false;
  let isNew = false;
  await archive.write(async (store) => {
    for (const { id, aids } of await (await import("./twins.ts")).twinsOf(store, recording)) {
      await store.markSave(id, aid);
      isNew ||= aids.length === 0 && practice.size === 0;
    }
  });
  return isNew;
}
