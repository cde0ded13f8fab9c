import type { Piece } from "../geometry/piece.ts";
import type { Hand } from "./lookout.ts";
import type { Standing } from "./node.ts";
import type { Choice } from "./situation.ts";
import type { Rewards } from "./weights.ts";

/** What is added to the score of a line that tops out, and of one that ends a race. */
export const DEATH = -1000;
export const WIN = 1000;

/** Says what a position is worth, in the units of the rewards. */
export interface Appraiser {
  /** It is asked only about stacks that have been written to one of these. */
  readonly stacks: readonly [Uint16Array, Uint16Array];
  worth(stack: Uint16Array, height: number, standing: Standing, hand: Hand): number;
}

/** What a search looks for, and how hard. */
export interface Beam {
  readonly rewards: Rewards;
  readonly appraiser: Appraiser;
  /** How many positions are kept after each piece, and how many pieces ahead to look. */
  readonly width: number;
  readonly depth?: number;
  /** Limits the first move. */
  allows?(choice: Choice): boolean;
  /** Moves that the line has to begin with. They are taken to be legal. */
  readonly follows?: readonly Choice[];
  /** A clear is worth its points, and not its attack. */
  readonly byScore?: boolean;
  /** The game is won by so many more lines. With `digs`, only rows of garbage count. */
  readonly race?: { readonly lines: number; readonly digs?: boolean };
  /** What is added for a piece that cannot be dropped straight into its place. */
  readonly tuck?: number;
  /** What is added for each row of garbage that is not cancelled, which will have to be dug out. */
  readonly garbage?: number;
  /** Where a piece can go, under other rules than the modern ones. */
  reach?(rows: Uint16Array, piece: string): readonly Omit<Piece, "shape">[];
}

/** What a search looks for. */
export type Goal = Omit<Beam, "width">;
