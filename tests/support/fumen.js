import { encoder, Field } from "tetris-fumen";

/** A fumen of pages. `rows` are top first, and `piece` is such as "T reverse 4 1". */
export function fumenOf(...pages) {
  return encoder.encode(
    pages.map(({ rows, piece, ...page }) => {
      const [type, rotation, x, y] = piece?.split(" ") ?? [];
      return {
        ...page,
        field: rows && Field.create(rows.join("").replaceAll(".", "_")),
        operation: piece && { type, rotation, x: Number(x), y: Number(y) },
      };
    }),
  );
}

export const SLOT = ["LLLL......", "XXX...XXXX", "XXXX.XXXXX"];

/** A T-spin double into `SLOT`, and then an O. */
export const TWO_PAGES = fumenOf({ rows: SLOT, piece: "T reverse 4 1", comment: "Spin" }, { piece: "O spawn 8 0" });
