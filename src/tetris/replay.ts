import * as v from "valibot";
import type { Replay } from "../core/record/replay.ts";
import { parseReplay } from "../core/record/replay-reader.ts";
import { seedText, validate, wholeNumber } from "../core/validate.ts";
import { RANDOMISER_NAMES } from "./engine/randomisers.ts";
import { tetris } from "./game.ts";
import { FACINGS } from "./geometry/piece.ts";
import { dealSchema } from "./openers/schema.ts";
import { RULESET_NAMES } from "./rulesets/names.ts";
import { tetrisSetup } from "./setup.ts";
import type { TetrisSetup, TetrisTypes } from "./state.ts";
import { tetrioRulesSchema } from "./tetrio/schema.ts";

const number = v.optional(v.number());
const rows = v.array(v.string());
const pieces = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));

const setupSchema = v.object({
  mode: v.string(),
  seed: seedText,
  seeded: v.optional(v.boolean()),
  level: v.number(),
  handling: v.object({ das: v.number(), arr: v.number(), softDrop: v.number(), dcd: number }),
  lines: number,
  seconds: number,
  width: number,
  height: number,
  previews: number,
  gravity: number,
  garbage: number,
  pressure: number,
  burst: number,
  randomiser: v.optional(v.picklist(RANDOMISER_NAMES)),
  hold: v.optional(v.boolean()),
  uncapped: v.optional(v.boolean()),
  type: v.optional(v.picklist(["a", "b"])),
  start: v.optional(v.object({ rows, queue: pieces(/^[IOTLJSZ]*$/), held: v.optional(pieces(/^[IOTLJSZ]$/)) })),
  title: v.optional(v.pipe(v.string(), v.regex(/^[\w -]{1,40}$/))),
  ruleset: v.optional(v.picklist(RULESET_NAMES)),
  tetrio: v.optional(tetrioRulesSchema),
  deal: v.optional(dealSchema),
  focus: v.optional(
    v.object({ pieces: pieces(/^[IOTLJSZ]{0,7}$/), columns: v.pipe(v.array(wholeNumber(0, 9)), v.maxLength(10)) }),
  ),
  steps: v.optional(
    v.array(
      v.object({
        piece: pieces(/^[IOTLJSZ]$/),
        facing: v.picklist(FACINGS),
        x: wholeNumber(0, 9),
        y: wholeNumber(0, 39),
        rows: v.optional(rows),
      }),
    ),
  ),
});

export function parseTetrisSetup(data: unknown): TetrisSetup {
  return tetrisSetup(validate(setupSchema, data));
}

export function parseTetrisReplay(text: string): Replay<TetrisTypes> {
  return parseReplay(tetris, parseTetrisSetup, text);
}
