import type { Piece } from "../geometry/piece.ts";
import type { Choice } from "./situation.ts";
import type { Weights } from "./weights.ts";

/** What is added to the score of a line that tops out, and of one that ends a race. */
export const DEATH = -1000;
export const WIN = 1000;

/** What a search looks for, and how hard. */
export interface Beam {
  readonly weights: Weights;
  /** How many positions are kept after each piece, and how many pieces ahead to look. */
  readonly width: number;
  readonly depth?: number;
  /** Limits the first move. */
  allows?(choice: Choice): boolean;
  /** Moves that the line has to begin with. They are taken to be legal. */
  readonly follows?: readonly Choice[];
  /** A clear is worth its points, and not its attack. */
  readonly byScore?: boolean;
  /** The game is won by so many more lines. With `garbage`, only that many of the lowest rows count. */
  readonly race?: { readonly lines: number; readonly garbage?: number };
  /** What is added for a piece that cannot be dropped straight into its place. */
  readonly tuck?: number;
  /** What is added for each row of garbage that is not cancelled, which will have to be dug out. */
  readonly garbage?: number;
  /** What is added for a stack, besides what the weights make of it. */
  worthOf?(rows: Uint16Array, height: number): number;
  /** Where a piece can go, under other rules than the modern ones. */
  reach?(rows: Uint16Array, piece: string): readonly Omit<Piece, "shape">[];
}
