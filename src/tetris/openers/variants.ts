import { modern } from "../rulesets/modern.ts";
import { keyOf, type Opener, type Part, type Side } from "./opener.ts";

const MIRRORED: Record<string, string> = { L: "J", J: "L", S: "Z", Z: "S" };

/** Gives each different part one place in a list. */
export class PartList {
  readonly parts: Part[] = [];
  readonly #places = new Map<string, number>();

  placeOf(part: Part): number {
    const key = `${part.piece} ${part.spin} ${keyOf(part.cells)}`;
    if (!this.#places.has(key)) this.#places.set(key, this.parts.push(part) - 1);
    return this.#places.get(key) as number;
  }
}

/** The fields of an opener that has these variants, each only once. */
export function listed(shapes: readonly (readonly Part[])[]): Pick<Opener, "parts" | "variants"> {
  const list = new PartList();
  const variants = shapes.map((parts) => parts.map((part) => list.placeOf(part)));
  return {
    parts: list.parts,
    variants: [...new Map(variants.map((variant) => [variant.toSorted().join(), variant])).values()],
  };
}

export function shapesOf({ parts, variants }: Opener): Part[][] {
  return variants.map((variant) => variant.map((part) => parts[part]));
}

function mirrored(part: Part): Part {
  const cells = part.cells.map(([x, y]) => [modern.width - 1 - x, y] as const);
  return { ...part, piece: MIRRORED[part.piece] ?? part.piece, cells };
}

/** An opener as it is drawn, its mirror or, with no side, both. One that starts on lopsided blocks cannot be both. */
export function onSide(opener: Opener, side: Side | undefined): Opener {
  const shapes = shapesOf(opener);
  const mirrors = shapes.map((parts) => parts.map(mirrored));
  const rows = opener.rows.map((row) => [...row].reverse().join(""));
  if (side === "mirror") return { ...opener, side, rows, ...listed(mirrors) };
  const isEither = side === undefined && rows.join() === opener.rows.join();
  return { ...opener, side, ...listed(isEither ? [...shapes, ...mirrors] : shapes) };
}
