import type { Replay } from "../../core/record/replay.ts";
import { parseReplay } from "../../core/record/replay-reader.ts";
import { type VersusTypes, versus } from "./game.ts";
import { parseVersusSetup } from "./setup.ts";

export function parseVersusReplay(text: string): Replay<VersusTypes> {
  return parseReplay(versus, parseVersusSetup, text);
}
