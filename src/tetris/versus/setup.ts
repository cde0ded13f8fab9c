import * as v from "valibot";
import { seedText, validate, wholeNumber } from "../../core/validate.ts";
import { BOT_LEVELS, PACE_LIMITS } from "../bot/levels.ts";
import { handlingSchema } from "../handling-schema.ts";
import { RULESET_NAMES } from "../rulesets/names.ts";
import { DEFAULT_HANDLING } from "../state.ts";
import { MOST_ROUNDS, type VersusSetup } from "./game.ts";

const pace = v.pipe(v.number(), v.minValue(PACE_LIMITS[0]), v.maxValue(PACE_LIMITS[1]));

const player = v.variant("kind", [
  v.object({ kind: v.literal("human") }),
  v.object({ kind: v.literal("bot"), level: wholeNumber(1, BOT_LEVELS.length), pace: v.optional(pace) }),
  v.object({ kind: v.literal("outside"), name: v.pipe(v.string(), v.regex(/^[ -~]{1,40}$/)) }),
]);

const setupSchema = v.object({
  seed: seedText,
  seeded: v.optional(v.boolean()),
  rounds: wholeNumber(1, MOST_ROUNDS),
  players: v.strictTuple([player, player]),
  handling: handlingSchema,
  ruleset: v.optional(v.picklist(RULESET_NAMES)),
});

export function parseVersusSetup(data: unknown): VersusSetup {
  return validate(setupSchema, data);
}

/** Fills in the defaults, and refuses a setup that a replay could not hold. */
export function versusSetup(options: Partial<VersusSetup> & Pick<VersusSetup, "seed">): VersusSetup {
  const { rounds = 1, players = [{ kind: "human" }, { kind: "human" }], handling = DEFAULT_HANDLING } = options;
  return parseVersusSetup({ ...options, rounds, players, handling });
}
