import type { InputError } from "../core/errors.ts";

/** How the command line gives an option of the library, where that is not by its own name. */
const FLAGS: Record<string, string> = {
  start: "--fumen",
  steps: "--opener or --fumen",
  title: "--opener",
  hold: "--no-hold",
};

/** An error's message for the command line, where options are flags. */
export function complaintOf(error: InputError): string {
  return error.describe((option, value) => [FLAGS[option] ?? `--${option}`, value].filter(Boolean).join(" "));
}
