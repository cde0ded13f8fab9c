import { type Fault, type Spelling, wordFault } from "./faults.ts";

/** A fault in what the user supplied. Its message is complete, and is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly fault: Fault;
  /** Where it is, from the outside in: a file, then a line. */
  readonly places: readonly string[];
  /** Lines of plain text that show it, for a terminal. */
  declare readonly picture?: readonly string[];

  constructor(fault: Fault | string = "", options: { cause?: unknown; places?: readonly string[] } = {}) {
    super("", options);
    this.fault = typeof fault === "string" ? { code: "invalid", problem: fault } : fault;
    this.places = options.places ?? [];
    this.message = this.describe();
  }

  get code(): Fault["code"] {
    return this.fault.code;
  }

  /** The message, for a caller who spells options in another way than the library. */
  describe(spell?: Spelling): string {
    return [...this.places, wordFault(this.fault, spell)].join(": ");
  }

  /** The same fault, with one more place in front. */
  at(place: string): InputError {
    return new InputError(this.fault, { places: [place, ...this.places] });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a `catch` that handles bad input only: any other error is thrown on. */
export function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

/** Runs `work`, and puts `place` (a file, a line) in front of any complaint about its input. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw asInputError(error).at(place);
  }
}
