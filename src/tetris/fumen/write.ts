import { type EncodePage, encoder, Field } from "tetris-fumen";
import { InputError } from "../../core/errors.ts";
import type { Replay } from "../../core/replay.ts";
import { namesOf } from "../engine/clear.ts";
import { EMPTY, rowsOf } from "../geometry/field.ts";
import { cellsOf } from "../geometry/piece.ts";
import { placedPieces } from "../results/placed-pieces.ts";
import { modern } from "../rulesets/modern.ts";
import type { TetrisTypes } from "../state.ts";
import { FUMEN_ROWS, ROTATIONS } from "./read.ts";

type Operation = NonNullable<EncodePage["operation"]>;

/** A page for each piece, with the name of its clear. What stands above a fumen's 23 rows is left out. */
export function formatFumen(replay: Replay<TetrisTypes>): string {
  const pages = [...placedPieces(replay)].map(({ field, piece, clear }): EncodePage => {
    if (field[0].length !== modern.width)
      throw new InputError(`a fumen is ten columns wide, and this game is ${field[0].length}`);
    const { shape, facing, x, y } = piece;
    const fits = cellsOf(piece).every((cell) => cell[1] < FUMEN_ROWS);
    return {
      field: Field.create(rowsOf(field.slice(0, FUMEN_ROWS)).join("").replaceAll(EMPTY, "_")),
      operation: fits ? { type: shape.name as Operation["type"], rotation: ROTATIONS[facing], x, y } : undefined,
      comment: namesOf(clear).join(", "),
    };
  });
  if (pages.length === 0) throw new InputError("no piece was placed in this game");
  return `${encoder.encode(pages)}\n`;
}
