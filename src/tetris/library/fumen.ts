import { InputError } from "../../core/errors.ts";
import type { Replay } from "../../core/record/replay.ts";
import { parseFumen as readPages } from "../fumen/read.ts";
import { encodePages, type FumenPage, pagesOf } from "../fumen/write.ts";
import { fieldFromRows } from "../geometry/field.ts";
import { modern } from "../rulesets/modern.ts";
import type { TetrisTypes } from "../state.ts";

/** The pages of the one fumen in a text, such as a link. Each field is the standard one, as a view has it. */
export function parseFumen(text: string): (FumenPage & { readonly comment: string; readonly locks: boolean })[] {
  return readPages(text).map(({ rows, piece, comment, locks }) => ({
    field: fieldFromRows(rows, modern),
    piece,
    comment,
    locks,
  }));
}

/** A fumen of these pages, or of a game with a page for each piece. */
export function formatFumen(source: readonly FumenPage[] | Replay<TetrisTypes>): string {
  const pages = "actions" in source ? pagesOf(source) : source;
  if (pages.length === 0) throw new InputError("a fumen has at least one page");
  return encodePages(pages);
}
