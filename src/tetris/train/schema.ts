// A puzzle as the training log has it.
import * as v from "valibot";
import { wholeNumber } from "../../core/validate.ts";
import { FACINGS } from "../geometry/piece.ts";
import { HEIGHT, SPINS, WIDTH } from "../moves/rows.ts";

const text = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const letter = text(/^[IOTLJSZ]$/);
const count = wholeNumber(1, 20);
const choice = v.object({
  piece: letter,
  facing: v.picklist(FACINGS),
  x: wholeNumber(0, WIDTH - 1),
  y: wholeNumber(0, HEIGHT - 1),
  spin: v.picklist(SPINS),
});
const choices = v.pipe(v.array(choice), v.minLength(1), v.maxLength(20));
const tagged = v.looseObject({ type: v.string() });

export const taskSchema = v.object({
  rows: v.pipe(v.array(text(/^[.XIOTLJSZ]{10}$/)), v.maxLength(HEIGHT)),
  queue: text(/^[IOTLJSZ]{1,20}$/),
  held: v.optional(letter),
  chain: v.optional(v.boolean()),
  streak: v.optional(v.number()),
  pieces: v.optional(
    v.object({
      kicks: v.picklist(["srs", "srs+"]),
      entry: v.pipe(v.array(wholeNumber(-1, 1)), v.minLength(1), v.maxLength(2)),
      wedged: v.optional(v.object({ t: v.picklist(SPINS), others: v.picklist(SPINS) })),
    }),
  ),
  chainLength: v.optional(wholeNumber(0, 10 ** 6)),
  goal: v.variant("type", [
    v.object({ type: v.picklist(["tetris", "perfect"]), pieces: count }),
    v.object({ type: v.picklist(["tspin", "dig"]), pieces: count, lines: count }),
    v.object({
      type: v.literal("move"),
      answers: choices,
      aim: v.picklist(["sprint", "dig", "score", "attack"]),
      pending: wholeNumber(0, 10_000),
    }),
  ]),
  solution: choices,
  origin: v.optional(v.object({ played: choice, harm: tagged, reason: tagged })),
});
