import { asInputError } from "../../core/errors.ts";
import { lineBatches } from "../../core/lines.ts";
import { parseJson } from "../../core/text.ts";
import { complaintOf } from "../flags.ts";
import { printJson } from "../output.ts";

/** Answers each line of JSON at once. A bad line gets an error for its answer, and the next is read. */
export async function answerLines(
  input: AsyncIterable<Uint8Array>,
  answer: (question: unknown) => unknown,
): Promise<void> {
  for await (const lines of lineBatches(input)) {
    for (const line of lines.filter((text) => text.trim())) {
      try {
        await printJson(await answer(parseJson(line)));
      } catch (error) {
        await printJson({ error: complaintOf(asInputError(error)) });
      }
    }
  }
}
