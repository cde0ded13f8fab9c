// An opener as plain data, which is how a setup holds it. docs/formats.md has the fields.
import { EMPTY } from "../geometry/field.ts";
import type { Piece, Point } from "../geometry/piece.ts";

const WIDTH = 10;

/** One piece of an opener. Its rows are counted as if no line were ever cleared, so they hold in any order of building. */
export interface Part {
  readonly piece: string;
  readonly cells: readonly Point[];
  /** The guide shows one bag's parts at a time. From 0. */
  readonly bag: number;
  /** It has to be spun in, and clear this many lines. */
  readonly spin?: number;
}

/** What finishes an opener: its last part, its last T-spin, or any perfect clear of four lines once it is built. */
export const ENDINGS = ["built", "spin", "perfect"] as const;
export const SIDES = ["left", "mirror"] as const;
/** From the most help to the least. */
export const GUIDES = ["shape", "piece", "none"] as const;

export type Side = (typeof SIDES)[number];
export type Guide = (typeof GUIDES)[number];

export interface Opener {
  readonly name: string;
  /** The side that was asked for. With none, the variants are of both. */
  readonly side?: Side;
  /** The blocks that are there at the start: the lowest rows, top first. */
  readonly rows: readonly string[];
  readonly parts: readonly Part[];
  /** Each shape that counts, as places in `parts`. The guide prefers the earlier ones. */
  readonly variants: readonly (readonly number[])[];
  readonly ending: (typeof ENDINGS)[number];
}

/** In place of a position: the move leads nowhere, but only because of pieces that are not in the previews yet. */
export const UNSEEN = -1;

/** `detour` is 1 if another move leads to a way that the guide prefers, and else 0. */
export type Move = readonly [part: number, position: number, detour: number];

/** An opener with the pieces to build it from, and every way in which they can. */
export interface Deal extends Opener {
  readonly queue: string;
  /** The moves from each position, the guide's first. The game starts in position 0, and is won in one with no move. */
  readonly positions: readonly (readonly Move[])[];
  readonly guide: Guide;
}

/** How far a game has come through its deal. */
export interface Building {
  readonly position: number;
  /** Places in `parts`. */
  readonly placed: readonly number[];
  readonly misses: number;
  /** What was last refused, until a piece is placed. */
  readonly refusal?: { readonly type: "place" | "spin" | "hold" | "unseen"; readonly piece: Piece };
}

/** The rows that these parts have filled. */
export function clearedRows({ rows, parts }: Pick<Opener, "rows" | "parts">, placed: readonly number[]): number[] {
  const counts = rows.map((row) => row.replaceAll(EMPTY, "").length).reverse();
  for (const part of placed) for (const [, y] of parts[part].cells) counts[y] = (counts[y] ?? 0) + 1;
  return counts.flatMap((count, y) => (count === WIDTH ? [y] : []));
}

/** Where a part is on the field once those rows have gone. */
export function cellsAfter({ cells }: Pick<Part, "cells">, cleared: readonly number[]): Point[] {
  return cells.map(([x, y]) => [x, y - cleared.filter((row) => row < y).length]);
}

/** The same for any two lists of the same cells. */
export function keyOf(cells: readonly Point[]): string {
  return cells.map(String).sort().join(" ");
}
