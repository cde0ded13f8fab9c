import * as v from "valibot";
import { InputError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { quote } from "./text.ts";

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const seedText: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(LIMITS.seedLength));

/** Checks data from outside against a schema, and complains about the first field that is wrong. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const field = path ? quote(path) : "the value";
  if (issue.input === undefined) throw new InputError(`${field} is missing`);
  const wanted = issue.expected ? `: expected ${issue.expected}` : "";
  throw new InputError(`${field} cannot be ${quote(issue.received.replaceAll('"', ""))}${wanted}`);
}
