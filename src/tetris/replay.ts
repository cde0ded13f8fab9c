import * as v from "valibot";
import type { Replay } from "../core/replay.ts";
import { parseReplay } from "../core/replay-reader.ts";
import { seedText, validate } from "../core/validate.ts";
import { tetris } from "./game.ts";
import { tetrisSetup } from "./setup.ts";
import type { TetrisParts } from "./state.ts";

const setupSchema = v.object({
  mode: v.string(),
  seed: seedText,
  seeded: v.optional(v.boolean()),
  level: v.number(),
  handling: v.object({ das: v.number(), arr: v.number(), softDrop: v.number() }),
  lines: v.optional(v.number()),
});

export function parseTetrisReplay(text: string): Replay<TetrisParts> {
  return parseReplay(tetris, (data) => tetrisSetup(validate(setupSchema, data)), text);
}
