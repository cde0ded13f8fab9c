import { encode } from "uqr";

/** Rows of modules, `true` for a dark one, with a light margin. A screen is never smudged, so it corrects little. */
export function qrCode(text: string): boolean[][] {
  return encode(text, { ecc: "L", border: 2 }).data;
}
