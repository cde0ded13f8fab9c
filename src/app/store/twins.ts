// Finding the saves that have the same mines or pieces as a game. This loads the replay reader.
import { InputError } from "../../core/errors.ts";
import type { GameTypes } from "../../core/game.ts";
import { parseHeader } from "../../core/record/replay-reader.ts";
import { parseRecording } from "../games/all.ts";
import type { Recording } from "../games/kind.ts";
import type { Save, Store } from "./store.ts";

const seedOf = (setup: unknown): unknown => Object(setup).seed;

/** They are known by their seed and mode, so a game is found from any copy of it, or any moment. */
export async function twinsOf<P extends GameTypes>(store: Store, { kind, playthrough }: Recording<P>): Promise<Save[]> {
  const { mode } = kind.summarise(playthrough.state);
  const isTwin = (text: string) => {
    const { game, setup } = parseHeader(text);
    if (game !== kind.game.name || seedOf(setup) !== seedOf(playthrough.setup)) return false;
    const other = parseRecording(text);
    return other.kind.summarise(other.playthrough.state).mode === mode;
  };
  const twins = [];
  for (const save of await store.saves()) {
    try {
      const stored = await store.readSave(save.id);
      if (stored && isTwin(stored.text)) twins.push(save);
    } catch (error) {
      // A damaged save stays where it is, and is reported when somebody asks for it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return twins;
}
