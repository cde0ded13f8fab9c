import { asInputError } from "../core/errors.ts";
import { complaintOf } from "./flags.ts";

export const BAD_USAGE = 2;

/** A command line that makes no sense, as against a file that is bad. */
export class UsageError extends Error {}

/** Makes a complaint about a combination of options, which can be judged only once all are read, one of bad usage. */
export function checkUsage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(complaintOf(asInputError(error)));
  }
}
