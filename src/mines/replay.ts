import * as v from "valibot";
import { InputError } from "../core/errors.ts";
import type { Replay } from "../core/record/replay.ts";
import { parseReplay } from "../core/record/replay-reader.ts";
import { seedText, validate } from "../core/validate.ts";
import { mines } from "./game.ts";
import { contains } from "./grid.ts";
import { FIRST_CLICKS } from "./layout.ts";
import { checkSize } from "./size.ts";
import { LEVELS, type MinesSetup, type MinesTypes } from "./state.ts";

const setupSchema = v.object({
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  seed: seedText,
  firstClick: v.picklist(FIRST_CLICKS),
  fixed: v.optional(v.boolean()),
  start: v.optional(v.strictTuple([v.number(), v.number()])),
  noGuess: v.optional(v.boolean()),
  level: v.optional(v.picklist(LEVELS)),
  fair: v.optional(v.boolean()),
  floodThroughFlags: v.optional(v.boolean()),
});

function parseSetup(data: unknown): MinesSetup {
  const setup = checkSize(validate(setupSchema, data));
  if (setup.start && !contains(setup, setup.start)) throw new InputError("the start cell is off the board");
  return setup;
}

export function parseMinesReplay(text: string): Replay<MinesTypes> {
  return parseReplay(mines, parseSetup, text);
}
