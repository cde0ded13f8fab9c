import { type EncodePage, encoder, Field as FumenField } from "tetris-fumen";
import { InputError } from "../../core/errors.ts";
import type { Replay } from "../../core/record/replay.ts";
import { namesOf } from "../engine/clear.ts";
import { EMPTY, type Field, fieldFromRows, rowsOf } from "../geometry/field.ts";
import { cellsOf, type Piece } from "../geometry/piece.ts";
import { placedPieces } from "../results/placed-pieces.ts";
import { modern } from "../rulesets/modern.ts";
import type { TetrisTypes } from "../state.ts";
import { FUMEN_ROWS, ROTATIONS } from "./read.ts";

export interface FumenPage {
  /** The field before the page's piece locks, bottom row first. */
  readonly field: Field;
  readonly piece?: Piece | undefined;
  readonly comment?: string;
  /** `false` if the piece is only shown on its way. */
  readonly locks?: boolean;
}

type Operation = NonNullable<EncodePage["operation"]>;

function operationOf(piece: Piece): Operation | undefined {
  const { shape, facing, x, y } = piece;
  const cells = cellsOf(piece);
  if (cells.some(([column, row]) => column < 0 || column >= modern.width || row < 0))
    throw new InputError(`the ${shape.name} at x ${x}, y ${y} is not inside the field`);
  const fits = cells.every(([, row]) => row < FUMEN_ROWS);
  return fits ? { type: shape.name as Operation["type"], rotation: ROTATIONS[facing], x, y } : undefined;
}

function encodable({ field, piece, comment = "", locks = true }: FumenPage): EncodePage {
  const odd = field.find((row) => row.length !== modern.width);
  if (odd !== undefined) throw new InputError(`a fumen is ten columns wide, and this game is ${odd.length}`);
  const shown = fieldFromRows(field.slice(0, FUMEN_ROWS).reverse(), modern);
  return {
    field: FumenField.create(rowsOf(shown).join("").replaceAll(EMPTY, "_")),
    operation: piece && operationOf(piece),
    comment,
    flags: { lock: locks },
  };
}

/** What stands above a fumen's 23 rows is left out. */
export function encodePages(pages: readonly FumenPage[]): string {
  return encoder.encode(pages.map(encodable));
}

/** A page for each piece, with the name of its clear. */
export function pagesOf(replay: Replay<TetrisTypes>): FumenPage[] {
  const locks = [...placedPieces(replay)];
  if (locks.length === 0) throw new InputError("no piece was placed in this game");
  return locks.map(({ field, piece, clear }) => ({
    field,
    piece,
    comment: namesOf(clear, piece.shape.name).join(", "),
  }));
}

/** A game as the text of a file. */
export function formatFumen(replay: Replay<TetrisTypes>): string {
  return `${encodePages(pagesOf(replay))}\n`;
}
