// From coloured cells to the pieces that they are, and back.
import { EMPTY, type Field, GARBAGE, rowsOf } from "../geometry/field.ts";
import type { Point } from "../geometry/piece.ts";
import { modern, shapeNamed } from "../rulesets/modern.ts";
import type { Opener, Part } from "./opener.ts";
import { Stack } from "./stack.ts";

type Tile = Pick<Part, "piece" | "cells">;

/** A large patch of one colour can be cut up in more ways than are worth looking at. */
const MOST_TILINGS = 16;
const MOST_STEPS = 20_000;

/** The ways to take `count` rows upwards from `y`. A row may be left out if it is full, since it can be cleared first. */
function* rowRuns(y: number, count: number, stack: Field): Generator<number[]> {
  if (count === 1) return yield [y];
  for (let next = y + 1; next < stack.length; next++) {
    for (const rest of rowRuns(next, count - 1, stack)) yield [y, ...rest];
    if (stack[next].includes(EMPTY)) return;
  }
}

/** Each way to lay a piece whose lowest row begins at this cell. */
function* layings(piece: string, [x, y]: Point, stack: Field): Generator<Point[]> {
  const outlines = shapeNamed(piece).cells.map((cells) => {
    const sorted = cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
    return sorted.map(([dx, dy]): Point => [dx - sorted[0][0], dy - sorted[0][1]]);
  });
  for (const outline of new Map(outlines.map((cells) => [cells.join(), cells])).values())
    for (const rows of rowRuns(y, outline[3][1] + 1, stack)) yield outline.map(([dx, dy]) => [x + dx, rows[dy]]);
}

/** `blocks` are single cells, in rows from the bottom. */
function tilingsOf(blocks: readonly Tile[], whole: Field): Tile[][] {
  const tilings: Tile[][] = [];
  let steps = 0;
  const extend = (left: readonly Tile[], tiles: Tile[]): void => {
    if (left.length === 0) tilings.push(tiles);
    if (left.length === 0 || tilings.length >= MOST_TILINGS || ++steps > MOST_STEPS) return;
    const [{ piece, cells: first }] = left;
    for (const cells of layings(piece, first[0], whole)) {
      const names = cells.map(String);
      const rest = left.filter((block) => block.piece !== piece || !names.includes(String(block.cells[0])));
      if (rest.length === left.length - 4) extend(rest, [...tiles, { piece, cells }]);
    }
  };
  extend(blocks, []);
  return tilings;
}

/** A T in a full row is a T-spin if it can be spun in once the other pieces are there. */
function withSpins(stack: Stack, tiles: readonly Tile[], bag: number): Part[] {
  const { rows } = stack.with(...tiles);
  let waiting = tiles.filter(({ piece, cells }) => piece === "T" && cells.some(([, y]) => !rows[y].includes(EMPTY)));
  const spins = new Map<Tile, number>();
  // Some of them may be only blocks of the stack, so each is tried as the last, and then as the one before those.
  for (let isFound = true; isFound; waiting = waiting.filter((tile) => !spins.has(tile))) {
    const spinOf = (last: Tile) =>
      stack.with(...tiles.filter((tile) => tile !== last && !spins.has(tile))).spinOf(last);
    const last = waiting.find((tile) => spinOf(tile) > 0);
    if (last) spins.set(last, spinOf(last));
    isFound = last !== undefined;
  }
  return tiles.map((tile) => ({ ...tile, bag, ...(spins.has(tile) && { spin: spins.get(tile) }) }));
}

const spinCount = (parts: readonly Part[]) => parts.filter(({ spin }) => spin).length;

/**
 * The pieces that a picture adds to a stack, or `undefined` if its colours are not whole pieces. `rows` are the field's
 * lowest, top first; grey cells, and those that the stack has already, are passed over.
 */
export function partsIn(rows: readonly string[], stack: Stack, bag: number): Part[] | undefined {
  const blocks = rows.toReversed().flatMap((row, y) =>
    [...row].flatMap((piece, x): Tile[] => {
      const isNew = piece !== EMPTY && piece !== GARBAGE && stack.field[y][x] === EMPTY;
      return isNew ? [{ piece, cells: stack.lifted([[x, y]]) }] : [];
    }),
  );
  return tilingsOf(blocks, stack.with(...blocks).rows)
    .map((tiles) => withSpins(stack, tiles, bag))
    .sort((a, b) => spinCount(b) - spinCount(a))[0];
}

/** The first variant as far as its first T-spin, with the rest of that bag: the lowest rows, top first. */
export function pictureOf({ rows, parts, variants }: Opener): string[] {
  const all = variants[0].map((part) => parts[part]);
  const last = all.find(({ spin }) => spin)?.bag ?? Infinity;
  const shown = all.filter(({ bag }) => bag <= last);
  return rowsOf(
    Stack.of(rows)
      .with(...shown)
      .rows.slice(0, modern.height),
  );
}
