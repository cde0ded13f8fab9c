import type { Size } from "./size.ts";

/** What a cell shows when it is not an open number from 0 to 8. The last three appear only after a loss. */
export const Mark = { hidden: 9, flag: 10, question: 11, mine: 12, hit: 13, wrongFlag: 14 } as const;

/** A board as a player sees it. */
export interface Position extends Size {
  /** Row by row: 0 to 8 for an open cell, otherwise a `Mark`. */
  readonly cells: Uint8Array;
}

export function isOpen(cell: number): boolean {
  return cell <= 8;
}

export function blankPosition({ width, height, mines }: Size): Position {
  return { width, height, mines, cells: new Uint8Array(width * height).fill(Mark.hidden) };
}
