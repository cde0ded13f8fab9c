// `minofield tetris pc`: the ways to a perfect clear with one queue, or how many of a pattern's queues have one.
import * as v from "valibot";
import { decodeText } from "../../../core/decode.ts";
import { grouped, listOf, plural } from "../../../core/text.ts";
import { validate } from "../../../core/validate.ts";
import { emptyField, type Field, fieldFromRows } from "../../../tetris/geometry/field.ts";
import { lengthOf, type Pattern, parsePattern, queuesOf } from "../../../tetris/perfect/pattern.ts";
import { checkQuestion, type Question, usualHeight } from "../../../tetris/perfect/question.ts";
import { usefulLength } from "../../../tetris/perfect/solver.ts";
import { modern } from "../../../tetris/rulesets/modern.ts";
import { readInput } from "../../files.ts";
import { print, printJson } from "../../output.ts";
import { checkUsage, UsageError } from "../../usage.ts";
import { answerLines } from "../json-dialogue.ts";
import { Counter } from "./pc-count.ts";

interface Options {
  readonly pattern?: string;
  readonly lines?: number;
  readonly hold: boolean;
  readonly page?: number;
  readonly solutions: number;
  readonly workers?: number;
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

const questionSchema = v.object({
  rows: v.array(v.string()),
  lines: v.optional(v.pipe(v.number(), v.integer())),
  pattern: v.string(),
  hold: v.optional(v.boolean(), true),
});

function questionOf(field: Field, pattern: Pattern, { lines, hold }: Pick<Options, "lines" | "hold">) {
  const question: Question = { field, hold, lines: lines ?? usualHeight(field, lengthOf(pattern)) };
  checkQuestion(question, lengthOf(pattern));
  return { question, ...queuesOf(pattern, usefulLength(question)) };
}

function answerEach(counter: Counter): Promise<void> {
  return answerLines(process.stdin, async (data) => {
    const { rows, pattern, ...options } = validate(questionSchema, data);
    const { question, queues, total } = questionOf(fieldFromRows(rows, modern), parsePattern(pattern), options);
    return { solved: (await counter.count(question, queues, total)).solved, total };
  });
}

/** The field on a fumen's page, and the pieces of its quiz as a pattern. */
async function positionIn(fumen: string | undefined, page = 1): Promise<{ field: Field; pieces: string }> {
  if (fumen === undefined) return { field: emptyField(modern.width, modern.height), pieces: "" };
  const { parseFumen, startAt } = await import("../../../tetris/fumen/read.ts");
  const pages = parseFumen(fumen === "-" ? decodeText(await readInput(fumen)) : fumen);
  const { rows, queue, held = "" } = startAt(pages, page);
  return { field: fieldFromRows(rows, modern), pieces: /#Q=/i.test(pages[page - 1].comment) ? held + queue : "" };
}

export async function perfectClears(fumen: string | undefined, options: Options): Promise<void> {
  const { pattern: given, lines, page, json, jsonl, workers } = options;
  const counter = new Counter(workers);
  if (jsonl && (fumen ?? given ?? lines) !== undefined)
    throw new UsageError("with --jsonl, each line has its own field, pattern and lines");
  if (jsonl) return answerEach(counter);
  if (page !== undefined && fumen === undefined) throw new UsageError("--page needs a fumen");
  const { field, pieces } = await positionIn(fumen, page);
  const text = given ?? pieces;
  if (!text && given === undefined)
    throw new UsageError(
      'give the pieces: a queue such as --pattern TILJSZO, or a set of them such as --pattern "I,*p4"',
    );
  const { question, queues, total } = questionOf(
    field,
    checkUsage(() => parsePattern(text)),
    options,
  );
  if (total === 1) return (await import("./pc-solutions.ts")).showSolutions(question, [...queues][0], options);
  const { solved, failures } = await counter.count(question, queues, total, true);
  if (json) return printJson({ solved, total, lines: question.lines, failures });
  const share = `${((100 * solved) / total).toFixed(2)}%`;
  await print(`${grouped(solved)} of ${grouped(total)} queues clear ${plural(question.lines, "line")}: ${share}.`);
  const more = total - solved - failures.length;
  if (solved < total)
    await print(`These do not: ${listOf([...failures, ...(more > 0 ? [`${grouped(more)} more`] : [])])}.`);
}
