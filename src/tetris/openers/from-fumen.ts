// A player's own opener, from the pages of a fumen.
import { InputError } from "../../core/errors.ts";
import { type Page, parseFumen } from "../fumen/read.ts";
import { EMPTY, fieldFromRows, fits, GARBAGE, rowsOf } from "../geometry/field.ts";
import { cellsOf } from "../geometry/piece.ts";
import { modern } from "../rulesets/modern.ts";
import type { Opener, Part } from "./opener.ts";
import { partsIn } from "./picture.ts";
import { MOST_PARTS, MOST_VARIANTS } from "./schema.ts";
import { Stack } from "./stack.ts";
import { listed } from "./variants.ts";

const BAG = modern.shapes.length;

/** What has been built by some page. */
interface Stage {
  readonly parts: readonly Part[];
  readonly stack: Stack;
  /** A later page goes on from it, so it is not a variant's end. */
  isContinued?: boolean;
}

/** A page goes on from a stack if it has all of its blocks, and no grey one besides. */
function goesOnFrom({ rows }: Page, { field }: Stack): boolean {
  return fieldFromRows(rows, modern).every((row, y) =>
    [...row].every((cell, x) => (field[y][x] === EMPTY ? cell !== GARBAGE : cell !== EMPTY)),
  );
}

/** The first page's grey blocks or, if it places a piece among colours that are not whole pieces, all its blocks. */
function startOf({ rows, piece, locks }: Page, number: number): string[] {
  const grey = rows.map((row) => row.replace(/[^X]/g, EMPTY));
  const isAll = piece !== undefined && locks && !partsIn(rows, Stack.of(grey), 0);
  const start = isAll ? rows.map((row) => row.replace(/[^.]/g, GARBAGE)) : grey;
  if (start.some((row) => !row.includes(EMPTY)))
    throw new InputError(`page ${number} starts with a full line of blocks`);
  return rowsOf(start.toReversed());
}

function withParts({ parts, stack }: Stage, added: readonly Part[]): Stage {
  if (parts.length + added.length > MOST_PARTS) throw new InputError(`an opener has at most ${MOST_PARTS} pieces`);
  return { parts: [...parts, ...added], stack: stack.with(...added) };
}

/** What a page adds to the latest stage that it goes on from: its coloured pieces, and then the one that it places. */
function stageOf(page: Page, number: number, stages: readonly Stage[]): Stage | undefined {
  const before = stages.findLast(({ stack }) => goesOnFrom(page, stack));
  if (!before) throw new InputError(`page ${number} does not go on from any page before it`);
  const drawn = partsIn(page.rows, before.stack, (before.parts.at(-1)?.bag ?? -1) + 1);
  if (!drawn) throw new InputError(`the colours on page ${number} are not whole pieces`);
  let stage = withParts(before, drawn);
  const { piece, locks } = page;
  if (piece && locks) {
    if (!fits(stage.stack.field, piece)) throw new InputError(`the piece on page ${number} overlaps other blocks`);
    const tile = { piece: piece.shape.name, cells: stage.stack.lifted(cellsOf(piece)) };
    const spin = stage.stack.spinOf(tile);
    const bag = Math.max(stage.parts.at(-1)?.bag ?? 0, Math.floor(stage.parts.length / BAG));
    stage = withParts(stage, [{ ...tile, bag, ...(spin > 0 && { spin }) }]);
  }
  if (stage.parts.length === before.parts.length) return undefined;
  before.isContinued = true;
  return stage;
}

/** A page that goes back to an earlier one, and on in another way, begins a variant. */
export function openerFrom(name: string, fumen: string): Opener {
  // A page that is all grey has nothing to build, and is often only a cover.
  const pages = [...parseFumen(fumen).entries()].filter(
    ([, { rows, piece, locks }]) => (piece && locks) || /[^.X]/.test(rows.join("")),
  );
  if (pages.length === 0) throw new InputError("this fumen has no coloured piece, so there is nothing to build");
  const rows = startOf(pages[0][1], pages[0][0] + 1);
  const stages: Stage[] = [{ parts: [], stack: Stack.of(rows) }];
  const ends = () => stages.filter(({ isContinued }) => !isContinued);
  for (const [at, page] of pages) {
    const stage = stageOf(page, at + 1, stages);
    if (stage) stages.push(stage);
    if (ends().length > MOST_VARIANTS) throw new InputError(`an opener has at most ${MOST_VARIANTS} variants`);
  }
  return { name, rows, ...listed(ends().map(({ parts }) => parts)), ending: "built" };
}
