import * as v from "valibot";
import type { Replay } from "../../core/replay.ts";
import { parseReplay } from "../../core/replay-reader.ts";
import { seedText, validate, wholeNumber } from "../../core/validate.ts";
import { BOT_LEVELS } from "../bot/levels.ts";
import { HANDLING_LIMITS } from "../setup.ts";
import { MOST_ROUNDS, type VersusTypes, versus } from "./game.ts";

const player = v.variant("kind", [
  v.object({ kind: v.literal("human") }),
  v.object({ kind: v.literal("bot"), level: wholeNumber(1, BOT_LEVELS.length) }),
  v.object({ kind: v.literal("outside"), name: v.pipe(v.string(), v.regex(/^[ -~]{1,40}$/)) }),
]);

const setupSchema = v.object({
  seed: seedText,
  seeded: v.optional(v.boolean()),
  rounds: wholeNumber(1, MOST_ROUNDS),
  players: v.strictTuple([player, player]),
  handling: v.object({
    das: wholeNumber(0, HANDLING_LIMITS.das),
    arr: wholeNumber(0, HANDLING_LIMITS.arr),
    softDrop: wholeNumber(0, HANDLING_LIMITS.softDrop),
  }),
});

export function parseVersusReplay(text: string): Replay<VersusTypes> {
  return parseReplay(versus, (data) => validate(setupSchema, data), text);
}
