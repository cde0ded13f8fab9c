import * as v from "valibot";
import { wholeNumber } from "../core/validate.ts";
import { HANDLING_LIMITS } from "./limits.ts";
import type { Handling } from "./state.ts";

export const handlingSchema: v.GenericSchema<Handling> = v.object({
  das: wholeNumber(0, HANDLING_LIMITS.das),
  arr: wholeNumber(0, HANDLING_LIMITS.arr),
  softDrop: wholeNumber(0, HANDLING_LIMITS.softDrop),
  dcd: v.optional(wholeNumber(0, HANDLING_LIMITS.dcd)),
});
