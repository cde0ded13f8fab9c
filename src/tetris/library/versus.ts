// Versus as the library shows it: the same game, with a state whose fields are not promised.
import type { Game } from "../../core/game.ts";
import type { Replay } from "../../core/record/replay.ts";
import { versus as game, type VersusTypes } from "../versus/game.ts";
import { parseVersusReplay as parse } from "../versus/replay.ts";

declare const opaque: unique symbol;

export interface VersusParts extends Omit<VersusTypes, "state"> {
  /** Read it with `versus.view`. */
  state: { readonly [opaque]: "versus" };
}

export const versus = game as unknown as Game<VersusParts>;

export const parseVersusReplay = parse as unknown as (text: string) => Replay<VersusParts>;
