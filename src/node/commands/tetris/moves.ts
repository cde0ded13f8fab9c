import * as v from "valibot";
import { InputError } from "../../../core/errors.ts";
import { grouped, quote } from "../../../core/text.ts";
import { validate } from "../../../core/validate.ts";
import { perft } from "../../../tetris/moves/perft.ts";
import { placements } from "../../../tetris/moves/placements.ts";
import { WIDTH } from "../../../tetris/moves/rows.ts";
import { print, printJson } from "../../output.ts";
import { checkUsage, UsageError } from "../../usage.ts";
import { answerLines } from "../json-dialogue.ts";

/** Each piece multiplies the time by about thirty, and nine take hours. */
const LONGEST_QUEUE = 9;

const questionSchema = v.object({
  piece: v.string(),
  rows: v.optional(v.array(v.string()), []),
  flips: v.optional(v.boolean()),
});

/** A field under another name would be taken for an empty one. */
function checkNames(question: Record<string, unknown>): void {
  const isField = (value: unknown) => Array.isArray(value) || (typeof value === "string" && value.length >= WIDTH);
  const other =
    "rows" in question ? undefined : Object.keys(question).find((name) => name !== "id" && isField(question[name]));
  if (other) throw new InputError(`the field goes in "rows", not in ${quote(other)}`);
}

export function moves(): Promise<void> {
  return answerLines(process.stdin, (data) => {
    const { piece, rows, flips } = validate(questionSchema, data);
    checkNames(Object(data));
    return { placements: placements(rows, piece, { flips }) };
  });
}

export function countPlacements(queue: string, { json }: { json?: boolean }): Promise<void> {
  if (queue.length > LONGEST_QUEUE)
    throw new UsageError(`a queue has at most ${LONGEST_QUEUE} pieces, since a longer one would take days`);
  const began = process.uptime();
  const nodes = checkUsage(() => perft(queue));
  const seconds = process.uptime() - began;
  const nodesPerSecond = Math.round(nodes / seconds);
  return json
    ? printJson({ nodes, seconds, nodesPerSecond })
    : print(`${grouped(nodes)} in ${seconds.toFixed(2)} s, ${grouped(nodesPerSecond)} a second`);
}
