import { grouped, plural } from "../../../core/text.ts";
import { type Choice, pieceOf } from "../../../tetris/bot/situation.ts";
import { encodePages, type FumenPage } from "../../../tetris/fumen/write.ts";
import { type Field, GARBAGE, placed, rowsOf, withBlocks } from "../../../tetris/geometry/field.ts";
import { outlinesOf } from "../../../tetris/geometry/outline.ts";
import type { Question } from "../../../tetris/perfect/question.ts";
import { print, printJson } from "../../output.ts";
import { createWork } from "../../work/create.ts";

/** What was there already is grey, so that the pieces stand out. */
function solutionOf(start: Field, moves: readonly Choice[]) {
  const grey = start.map((row) => row.replace(/[^.]/g, GARBAGE));
  const pieces = moves.map(pieceOf);
  const picture = outlinesOf(start, pieces).reduce((field, { cells, piece }) => withBlocks(field, cells, piece), grey);
  let field: Field = grey;
  const pages = pieces.map((piece): FumenPage => {
    const page = { field, piece };
    field = placed(field, piece).field;
    return page;
  });
  const order = moves.map(({ piece }) => piece).join("");
  return { rows: rowsOf(picture), order, moves, fumen: encodePages(pages) };
}

/** The search is on another thread, so that it can be stopped. */
export async function showSolutions(
  question: Question,
  queue: string,
  { solutions: most, json }: { readonly solutions: number; readonly json?: boolean },
): Promise<void> {
  const found = await createWork().run("clearsOf", question, queue, most + 1).result;
  const solutions = found.slice(0, most).map((moves) => solutionOf(question.field, moves));
  const hasMore = found.length > most;
  if (json) return printJson({ solved: Math.sign(found.length), total: 1, lines: question.lines, solutions, hasMore });
  const lines = plural(question.lines, "line");
  if (found.length === 0) return print(`${queue} cannot clear ${lines}.`);
  for (const { rows, order, fumen } of solutions)
    await print([...rows.map((row) => `| ${[...row].join(" ")} |`), `In the order ${order}: ${fumen}`, ""].join("\n"));
  const ways = hasMore ? `more than ${grouped(most)} ways; --solutions shows more` : plural(found.length, "way");
  return print(`${queue} clears ${lines} in ${ways}.`);
}
