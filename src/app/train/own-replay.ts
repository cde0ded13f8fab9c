import { formatReplay } from "../../core/record/replay.ts";
import { parseHeader } from "../../core/record/replay-reader.ts";
import type { Services } from "../services.ts";
import type { Entry } from "../store/entry.ts";

/** The text of the game that training draws on. Of a match, that is the last round that the player was in. */
export async function ownReplay({ archive }: Services, entry: Entry): Promise<string> {
  const { text } = await archive.use((store) => store.readReplay(entry));
  if (parseHeader(text).game !== "match") return text;
  const { chosenIn, parseMatchReplay } = await import("../../net/match/replay.ts");
  const { game, replay } = chosenIn(parseMatchReplay(text), { player: entry.player });
  return formatReplay(game, replay);
}
